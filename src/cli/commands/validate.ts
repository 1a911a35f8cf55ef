import { fight } from '../../balance/fight.ts';
import { unpaidStepOf } from '../../balance/unpaidStep.ts';
import type { Message } from '../../formats/index.ts';
import { itemsOf } from '../../level/items.ts';
import { LIMITS } from '../../level/limits.ts';
import { findProblems, stepNeverPaid, type Problem } from '../../level/problems/index.ts';
import type { Level } from '../../level/schema.ts';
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
  const problems = level ? [...findProblems(level), ...problemsInPlay(level)] : [];
  const messages = fromReading.concat(
    problems.map(({ severity, text, place }) => ({ severity, text, ...locate(place) })),
  );
  return { file, valid: messages.every(({ severity }) => severity !== 'error'), messages };
}

/** Plays each plan, until together they have taken the work that one battle may. */
function problemsInPlay(level: Level): Pick<Problem, 'severity' | 'text' | 'place'>[] {
  const plans = itemsOf(level, 'plan');
  const problems = [];
  let work = 0;
  for (const [index, plan] of plans.entries()) {
    if (plan.steps.length === 0) continue;
    if (work > LIMITS.rangeChecks) {
      const text = `Play reached the limit of ${LIMITS.rangeChecks} range checks, so gold is not checked in the last ${counted(plans.length - index, 'plan')}. Run report with --plan for each.`;
      return [...problems, { severity: 'warning', text, place: ['plans', index] }];
    }
    const outcome = fight({ ...level, plans: [plan] });
    const unpaid = unpaidStepOf(level, plan, outcome);
    if (unpaid) problems.push(stepNeverPaid(level, index, unpaid));
    work += outcome.work;
  }
  return problems;
}

function tally(messages: Message[]): string {
  const counts = ['error', 'warning'].flatMap((kind) => {
    const count = messages.filter(({ severity }) => severity === kind).length;
    return count === 0 ? [] : counted(count, kind);
  });
  return counts.join(', ') || 'ok';
}
