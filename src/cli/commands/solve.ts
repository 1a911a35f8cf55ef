import type { Obstacle, Solution } from '../../balance/solver/answer.ts';
import { findingsOf, marginText, planText } from '../../balance/solver/findings.ts';
import { solve as search } from '../../balance/solver/solve.ts';
import { warning } from '../../formats/message.ts';
import { itemsOf } from '../../level/items.ts';
import { newPlanOf } from '../../level/newPlan.ts';
import { sameData } from '../../level/sameData.ts';
import type { Level, Plan } from '../../level/schema.ts';
import { stepText } from '../../level/stepWording.ts';
import { waveName } from '../../level/wording.ts';
import type { Command } from '../command.ts';
import { EXIT } from '../failure.ts';
import { levelOutput, reportTerminal, writeOutput } from '../output.ts';
import { loadForSearch, SEARCH_OPTIONS, withSearcher } from '../searching.ts';
import { table } from '../table.ts';
import { line, printError, printJson, printMessages, type Terminal } from '../terminal.ts';

function solutionText(level: Level, solution: Solution, plan: Plan): string {
  const findings = findingsOf(level, solution).map(({ title, text }) => line(`${title}. ${text}`));
  const waves = solution.waves.map(({ margin, hasEnemies }, i) => [
    waveName(level, level.waves[i]!),
    hasEnemies ? marginText(margin) : 'no enemies',
  ]);
  const steps = plan.steps.map((_, i) => line(`${String(i + 1).padStart(3)}. ${stepText(level, plan, i)}`));
  const list =
    steps.length > 0
      ? [line(`The steps of ${planText(level, solution)}, each as soon as there is gold for it:`) + steps.join('')]
      : [];
  return [findings.join(''), table([['Wave', 'Margin'], ...waves]), ...list].join('\n');
}

function printObstacle({ obstacle, result }: Obstacle, file: string, asJson: boolean, terminal: Terminal): void {
  printError(terminal, file, obstacle);
  if (asJson)
    printJson(terminal, {
      verdict: { result, lives: null, wave: null },
      plan: null,
      margin: null,
      waves: [],
      obstacle,
    });
}

export const solve: Command = {
  name: 'solve',
  usage: 'solve FILE [OUT] [OPTION...]',
  summary: 'Search for the best plan, and say how hard the level is.',
  operands: { least: 1, most: 2 },
  options: SEARCH_OPTIONS,
  run: (invocation, terminal) =>
    withSearcher(invocation, terminal, async ({ run, show, ...options }) => {
      const [file = '', out] = invocation.operands;
      const output = out === undefined ? undefined : levelOutput(out);

      const report = reportTerminal(out, terminal);
      const asJson = invocation.options.has('json');
      const loaded = await loadForSearch(file, output, terminal);
      if (!loaded?.level) return EXIT.failure;
      const { level } = loaded;

      const answer = await search(level, run, {
        ...options,
        onProgress: ({ part, best }) =>
          show(`${Math.floor(part * 100)}%, best margin ${marginText(best.margin)}. Ctrl+C stops.`),
      });
      show('');
      if ('obstacle' in answer) {
        printObstacle(answer, file, asJson, report);
        return EXIT.failure;
      }
      const { verdict, margin, waves, steps, careless, types, wasStopped } = answer;
      const plans = itemsOf(level, 'plan');
      const plan = plans.find((own) => sameData(own.steps, steps)) ?? newPlanOf(level, 'Best plan', steps);
      if (wasStopped) printMessages(terminal, file, [warning('The search was stopped early.')]);
      if (asJson) {
        const findings = findingsOf(level, answer).map(({ topic, title, text }) => ({ topic, title, text }));
        const margins = waves.map((wave) => ({ id: wave.id, margin: wave.margin }));
        printJson(report, { verdict, plan, margin, waves: margins, careless, towerTypes: types, findings });
      } else report.stdout.write(solutionText(level, answer, plan));
      const solved = { ...level, plans: [plan, ...plans.filter((own) => own !== plan)] };
      return !output || (await writeOutput(solved, output, file, loaded, terminal)) ? EXIT.success : EXIT.failure;
    }),
};
