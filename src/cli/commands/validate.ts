import type { Message } from '../../formats/index.ts';
import { findProblems } from '../../level/problems/index.ts';
import { counted } from '../../level/wording.ts';
import type { Command } from '../command.ts';
import { EXIT } from '../failure.ts';
import { readLevelFile } from '../load.ts';
import { line, printJson, printMessages, type Terminal } from '../terminal.ts';

interface Verdict {
  file: string;
  valid: boolean;
  messages: Message[];
}

export const validate: Command = {
  name: 'validate',
  usage: 'validate FILE... [--json]',
  summary: 'List the problems of level files, each with its place.',
  operands: { least: 1, most: Infinity },
  options: { json: { help: 'Print the result as JSON.' } },
  async run({ operands, options }, terminal) {
    const verdicts: Verdict[] = [];
    for (const file of operands) {
      const verdict = await check(file, terminal);
      verdicts.push(verdict);
      if (options.has('json')) continue;
      printMessages(terminal, file, verdict.messages);
      terminal.stdout.write(line(`${file}: ${tally(verdict.messages)}`));
    }
    if (options.has('json')) printJson(terminal, verdicts);
    return verdicts.every(({ valid }) => valid) ? EXIT.success : EXIT.failure;
  },
};

async function check(file: string, terminal: Terminal): Promise<Verdict> {
  const { level, locate, messages: fromReading } = await readLevelFile(file, terminal);
  const problems = level ? findProblems(level) : [];
  const messages = fromReading.concat(
    problems.map(({ severity, text, place }) => ({ severity, text, ...locate(place) })),
  );
  return { file, valid: messages.every(({ severity }) => severity !== 'error'), messages };
}

function tally(messages: Message[]): string {
  const counts = ['error', 'warning'].flatMap((kind) => {
    const count = messages.filter(({ severity }) => severity === kind).length;
    return count === 0 ? [] : counted(count, kind);
  });
  return counts.join(', ') || 'ok';
}
