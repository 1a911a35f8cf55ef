import { parseArgs } from 'node:util';
import { quote } from '../formats/message.ts';
import type { Command, Invocation } from './command.ts';
import { UsageError } from './failure.ts';

export function parseInvocation(command: Command, args: string[]): Invocation {
  const known = new Map(Object.entries(command.options));
  const types = [...known].map(([name, { value }]) => [name, { type: value ? 'string' : 'boolean' }] as const);
  // Not strict, so that the messages are ours.
  const { tokens, positionals } = parseArgs({ args, options: Object.fromEntries(types), strict: false, tokens: true });

  const options = new Map<string, string>();
  const lists = new Map<string, string[]>();
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const option = known.get(token.name);
    if (!option) throw new UsageError(`Unknown option ${quote(token.rawName)}.`);
    if (option.value && token.value === undefined) throw new UsageError(`${token.rawName} needs a value.`);
    if (!option.value && token.value !== undefined) throw new UsageError(`${token.rawName} takes no value.`);
    if (option.repeatable) lists.set(token.name, [...(lists.get(token.name) ?? []), token.value ?? '']);
    else if (options.has(token.name)) throw new UsageError(`${token.rawName} is given more than once.`);
    options.set(token.name, token.value ?? '');
  }

  const extra = positionals[command.operands.most];
  if (extra !== undefined) throw new UsageError(`Unexpected argument ${quote(extra)}.`);
  if (positionals.length < command.operands.least) throw new UsageError('A file name is missing.');
  return { operands: positionals, options, lists };
}
