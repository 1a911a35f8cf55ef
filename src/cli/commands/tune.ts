import { TARGETS, targetsThrough, withinTargets } from '../../balance/solver/curves.ts';
import { marginText } from '../../balance/solver/findings.ts';
import { tuningSummary } from '../../balance/solver/tuningSummary.ts';
import {
  MOST_ROUNDS,
  PLAN_MOVES,
  TOLERANCE,
  tune as tuneLevel,
  withHealthFactors,
  type Tuning,
} from '../../balance/solver/tune.ts';
import { quote, warning } from '../../formats/message.ts';
import type { Level } from '../../level/schema.ts';
import { withTunedPlan } from '../../level/tunedPlan.ts';
import { counted, figure, waveName } from '../../level/wording.ts';
import type { Command } from '../command.ts';
import { EXIT, UsageError } from '../failure.ts';
import { levelOutput, reportTerminal, writeOutput } from '../output.ts';
import { loadForSearch, SEARCH_OPTIONS, withSearcher } from '../searching.ts';
import { table } from '../table.ts';
import { line, printError, printJson, printMessages } from '../terminal.ts';

function parseMargins(list: string | undefined): number[] {
  if (list === undefined) throw new UsageError('--margin is missing.');
  return list.split(',').map((text) => {
    if (/^(\d+(\.\d*)?|\.\d+)$/.test(text.trim()) && withinTargets(Number(text)) === Number(text)) return Number(text);
    throw new UsageError(
      `--margin takes numbers from ${TARGETS.least} to ${TARGETS.most}, such as 2.5,1.2, not ${quote(text)}.`,
    );
  });
}

function tuningText(level: Level, { waves, before, after }: Tuning): string {
  const rows = waves.map((wave, i) => [
    waveName(level, level.waves[i]!),
    `×${figure(wave.scale, wave.scale < 0.1 ? 4 : 2)}`,
    ...[wave.before, wave.target!, wave.after].map(marginText),
  ]);
  const missed = waves.filter(({ miss }) => miss).length;
  const reached = missed > 0 ? `${counted(missed, 'wave is', 'waves are')} not` : 'Every wave is';
  const summary = `${reached} within ${TOLERANCE * 100}% of the target. ${tuningSummary(before, after).join(' ')}`;
  return [table([['Wave', 'Health', 'Margin before', 'Target', 'Margin after'], ...rows]), line(summary)].join('\n');
}

export const tune: Command = {
  name: 'tune',
  usage: 'tune FILE OUT --margin M[,M...] [OPTION...]',
  summary: "Set the waves' health to give them these margins.",
  operands: { least: 2, most: 2 },
  options: {
    margin: { value: 'M[,M...]', help: 'The margins run evenly through these, from the first wave to the last.' },
    'keep-plan': { help: 'Also store the best plan, which later searches keep to.' },
    ...SEARCH_OPTIONS,
  },
  run: (invocation, terminal) =>
    withSearcher(invocation, terminal, async ({ run, show, ...options }) => {
      const [file = '', out = ''] = invocation.operands;
      const [margins, output] = [parseMargins(invocation.options.get('margin')), levelOutput(out)];
      const loaded = await loadForSearch(file, output, terminal);
      if (!loaded?.level) return EXIT.failure;
      const { level } = loaded;

      const keepsPlan = invocation.options.has('keep-plan');
      const tuning = await tuneLevel(level, targetsThrough(margins, level.waves.length), run, {
        ...options,
        keepsPlan,
        onProgress: (round, part) =>
          show(`Search ${round + 1} of up to ${MOST_ROUNDS + 1}: ${Math.floor(part * 100)}%. Ctrl+C stops.`),
      });
      show('');
      if ('obstacle' in tuning) {
        printError(terminal, file, tuning.obstacle);
        return EXIT.failure;
      }
      const { waves, after, healthFactors } = tuning;
      const misses = waves.flatMap(({ miss }, i) =>
        miss ? warning(`${waveName(level, level.waves[i]!)} misses its target. ${miss}`) : [],
      );
      printMessages(terminal, file, [
        ...(options.stop.aborted ? [warning('Tuning was stopped early.')] : []),
        ...(margins.length > Math.max(2, waves.length)
          ? [
              warning(
                `--margin has ${margins.length} values for ${counted(waves.length, 'wave')}, so some are passed over.`,
              ),
            ]
          : []),
        ...misses,
        ...(!keepsPlan && waves.some(({ miss }) => miss?.endsWith(PLAN_MOVES))
          ? [warning('--keep-plan holds the waves to one plan, and so comes closer.')]
          : []),
      ]);
      const report = reportTerminal(out, terminal);
      if (invocation.options.has('json')) printJson(report, { margin: after.margin, waves });
      else report.stdout.write(tuningText(level, tuning));
      const tuned = withHealthFactors(level, healthFactors);
      const isWritten = await writeOutput(
        keepsPlan ? withTunedPlan(tuned, after.steps) : tuned,
        output,
        file,
        loaded,
        terminal,
      );
      return isWritten ? EXIT.success : EXIT.failure;
    }),
};
