import { fight } from '../../balance/fight.ts';
import { unpaidStepOf } from '../../balance/unpaidStep.ts';
import type { Message } from '../../formats/index.ts';
import { itemsOf } from '../../level/items.ts';
import { LIMITS } from '../../level/limits.ts';
import { findProblems, stepNeverPaid, type Problem } from '../../level/problems/index.ts';
import { PROJECT_FILE } from '../../level/project/schema.ts';
import type { Level } from '../../level/schema.ts';
import { counted } from '../../level/wording.ts';
import type { Command } from '../command.ts';
import { EXIT } from '../failure.ts';
import { readLevelFile, type Loaded } from '../load.ts';
import { planExports, refusalOf } from '../project/exports.ts';
import { loadListed } from '../project/listedLevel.ts';
import { namesProject, readProjectAt } from '../project/openProject.ts';
import { line, printJson, printMessages, type Terminal } from '../terminal.ts';

interface FileResult {
  file: string;
  valid: boolean;
  messages: Message[];
}

export const validate: Command = {
  name: 'validate',
  usage: 'validate FILE|DIR... [--json]',
  summary: 'List the problems of level files or of a project, each with its place.',
  operands: { least: 1, most: Infinity },
  options: { json: { help: 'Print the result as JSON.' } },
  async run({ operands, options }, terminal) {
    const results: FileResult[] = [];
    for await (const result of checkAll(operands, terminal)) {
      results.push(result);
      if (options.has('json')) continue;
      printMessages(terminal, result.file, result.messages);
      terminal.stdout.write(line(`${result.file}: ${tally(result.messages)}`));
    }
    if (options.has('json')) printJson(terminal, results);
    return results.every(({ valid }) => valid) ? EXIT.success : EXIT.failure;
  },
};

async function* checkAll(operands: string[], terminal: Terminal): AsyncGenerator<FileResult> {
  for (const file of operands) {
    if (await namesProject(file)) yield* checkProject(file);
    else yield check(file, await readLevelFile(file, terminal));
  }
}

/** The project's own file has a result only where there is something to say of it. */
async function* checkProject(path: string): AsyncGenerator<FileResult> {
  const { files, stored } = await readProjectAt(path);
  const targets = stored.value ? await planExports(files.folder, stored.value) : [];
  const refusals = targets.flatMap((target): Message[] => {
    const place = stored.locate(['exports', stored.value!.exports.indexOf(target.settings)]);
    return target.refusal ? [{ severity: 'error', text: refusalOf(target, target.refusal).text, ...place }] : [];
  });
  const messages = [...stored.messages, ...refusals];
  if (messages.length > 0) yield resultOf(files.folder.shown(PROJECT_FILE), messages);
  for (const file of stored.value?.levels ?? [])
    yield check(files.folder.shown(file), await loadListed({ files, stored, file }));
}

function check(file: string, { level, locate, locateShared, messages }: Loaded): FileResult {
  const problems = level ? [...findProblems(level), ...problemsInPlay(level)] : [];
  const placed = problems.map(({ severity, text, place }): Message => {
    const inRoster = locateShared?.(place);
    return { severity, text: inRoster ? `${text} It is the project's, at ${inRoster}.` : text, ...locate(place) };
  });
  return resultOf(file, messages.concat(placed));
}

function resultOf(file: string, messages: Message[]): FileResult {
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
