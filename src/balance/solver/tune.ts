import { patchItems } from '../../level/edits/items.ts';
import { clamp } from '../../level/geometry.ts';
import type { Level, Wave } from '../../level/schema.ts';
import { withTunedPlan } from '../../level/tunedPlan.ts';
import type { Answer, Obstacle, Solution, WaveMargin } from './answer.ts';
import { marginText } from './findings.ts';
import { LARGEST_MARGIN } from './ladder.ts';
import { marginsOfWaves, solve, type SolveOptions } from './solve.ts';
import type { RunTask } from './tasks.ts';

/** A wave has reached its target when its margin is within this part of it. */
export const TOLERANCE = 0.15;
export const MOST_ROUNDS = 4;
export const PLAN_MOVES = 'Each change of health leads to another best plan, which moves this wave’s margin again.';
/** A wave's health moves the others' margins too, so it is set several times against one plan. */
const FITTINGS = 3;
const CLOSE_ENOUGH = 0.04;
const SCALES = { least: 0.001, most: 1000 };

export interface TunedWave {
  readonly id: string;
  /** Undefined for a wave that was to be left alone. */
  readonly target: number | undefined;
  /** Its margins. */
  readonly before: number;
  readonly after: number;
  /** What its health was multiplied by. */
  readonly scale: number;
  /** Why it is not within the tolerance of its target, if it is not. */
  readonly miss?: string;
}

export interface Tuning {
  /** By group id, the new `healthFactor` of each group whose changed. */
  readonly healthFactors: ReadonlyMap<string, number>;
  readonly waves: readonly TunedWave[];
  readonly before: Solution;
  /** From a search of the tuned level. */
  readonly after: Solution;
}

export interface TuneOptions extends Pick<SolveOptions, 'seed' | 'effort' | 'stop'> {
  /** The answer for this very level, if there is one. */
  readonly before?: Solution | undefined;
  /** Whether the best plan is to be stored with the result, by `withTunedPlan`. Each search then has it too. */
  readonly keepsPlan?: boolean;
  /** `round` counts the searches of a tuned level from 1, and `part` is of that search. */
  readonly onProgress?: (round: number, part: number) => void;
}

export function withHealthFactors(level: Level, factors: Tuning['healthFactors']): Level {
  return patchItems(level, 'group', factors.keys(), ({ id }) => ({ healthFactor: factors.get(id)! }));
}

/** Two digits, and a last 5 where two would be coarser than 5%: 0.85, 1.15, 2.3, 12.5. */
export function roundFactor(factor: number): number {
  const [digits, exponent] = factor.toExponential().split('e').map(Number) as [number, number];
  const steps = digits < 2 ? 20 : 10;
  return Number(`${Math.round(digits * steps) / steps}e${exponent}`);
}

function factorsFor(level: Level, scales: readonly number[]): Map<string, number> {
  const all = level.waves.flatMap(({ groups }, i) =>
    groups.flatMap(({ id, healthFactor }) => {
      const factor = scales[i] === 1 ? healthFactor : roundFactor(healthFactor * scales[i]!);
      return factor === healthFactor ? [] : [[id, factor] as const];
    }),
  );
  return new Map(all);
}

function totalFactorOf({ groups }: Wave): number {
  return groups.reduce((sum, { healthFactor }) => sum + healthFactor, 0);
}

/** The factor on health that should bring a margin to its target. The largest margin may stand for far more. */
function stepTowards(margin: number, target: number): number {
  return Math.max(margin / target, margin >= LARGEST_MARGIN ? Math.sqrt(SCALES.most) : 0);
}

function offBy(margin: number, target: number | undefined): number {
  return target === undefined ? 0 : Math.abs(margin / target - 1);
}

function whyMissed({ margin, hasEnemies }: WaveMargin, target: number | undefined, scale: number): string | undefined {
  if (offBy(margin, target) <= TOLERANCE) return undefined;
  if (!hasEnemies) return 'It sends no enemy.';
  if (margin === 0) return 'Some of it gets past the best plan even at a hundredth of its health.';
  if (margin >= LARGEST_MARGIN) return `None of it gets through, even with ${LARGEST_MARGIN} times its health.`;
  if (scale === SCALES.least || scale === SCALES.most)
    return `One tuning changes a wave’s health by at most ${SCALES.most.toLocaleString('en-US')} times. Tune it again.`;
  return `Its margin came out at ${marginText(margin)}. ${PLAN_MOVES}`;
}

/** Why no health could change this level's margins, if none could. */
export function whyNotTunable(level: Level, answer: Answer): string | undefined {
  if ('obstacle' in answer) return answer.obstacle;
  const { nothingToBuy } = answer;
  return nothingToBuy && level.towers.length === 0
    ? `${nothingToBuy} With no tower, every enemy gets through whatever its health.`
    : undefined;
}

/** Sets the waves' health so that their margins meet the targets, and searches the result to see whether they do. */
export async function tune(
  level: Level,
  targets: readonly (number | undefined)[],
  run: RunTask,
  { before: known, keepsPlan = false, onProgress, ...options }: TuneOptions = {},
): Promise<Tuning | Obstacle> {
  const search = (searched: Level, round: number): ReturnType<typeof solve> =>
    solve(searched, run, { ...options, onProgress: ({ part }) => onProgress?.(round, part) });
  const before = known ?? (await search(level, 0));
  if ('obstacle' in before) return before;
  const obstacle = whyNotTunable(level, before);
  if (obstacle) return { result: before.verdict.result, obstacle };

  const tuningOf = (scales: readonly number[], after: Solution): Tuning => ({
    healthFactors: factorsFor(level, scales),
    waves: after.waves.map((wave, i) => {
      const miss = whyMissed(wave, targets[i], scales[i]!);
      return {
        id: wave.id,
        target: targets[i],
        before: before.waves[i]!.margin,
        after: wave.margin,
        scale: scales[i]!,
        ...(miss && { miss }),
      };
    }),
    before,
    after,
  });

  /** The scales at which one plan has the wanted margins. A wave that health has no hold on is left as it was. */
  async function fitted(start: readonly number[], { steps, waves: first }: Solution): Promise<number[]> {
    let [scales, waves] = [[...start], first];
    for (let fitting = 1; ; fitting++) {
      const isSettled = (i: number): boolean =>
        !waves[i]!.hasEnemies || waves[i]!.margin === 0 || offBy(waves[i]!.margin, targets[i]) <= CLOSE_ENOUGH;
      if (scales.every((_, i) => isSettled(i))) return scales;
      scales = scales.map((scale, i) =>
        isSettled(i) ? scale : clamp(scale * stepTowards(waves[i]!.margin, targets[i]!), SCALES.least, SCALES.most),
      );
      if (fitting === FITTINGS) return scales.map((scale, i) => (waves[i]!.margin >= LARGEST_MARGIN ? 1 : scale));
      waves = await marginsOfWaves(withHealthFactors(level, factorsFor(level, scales)), steps, run);
    }
  }

  const missesOf = ({ waves }: Tuning): number =>
    waves.reduce(
      (sum, { miss, after, target }) => sum + (miss ? 1 + Math.min(1, offBy(after, target)) / waves.length : 0),
      0,
    );
  let latest = tuningOf(
    level.waves.map(() => 1),
    before,
  );
  let best = latest;
  for (let round = 1; round <= MOST_ROUNDS && (round === 1 || missesOf(best) > 0) && !options.stop?.aborted; round++) {
    const last = latest.waves.map(({ scale }) => scale);
    const wanted = await fitted(last, latest.after);
    // Each search finds a somewhat different plan, so later rounds go only part of the way to what the last one asks.
    const scales = wanted.map((scale, i) => (round <= 2 || keepsPlan ? scale : Math.sqrt(scale * last[i]!)));
    if (scales.every((scale, i) => scale === last[i])) break;
    const fittedLevel = withHealthFactors(level, factorsFor(level, scales));
    const after = await search(keepsPlan ? withTunedPlan(fittedLevel, latest.after.steps) : fittedLevel, round);
    if ('obstacle' in after) return after;
    if (after.wasStopped && round > 1) break;
    latest = tuningOf(scales, after);
    if (missesOf(latest) <= missesOf(best)) best = latest;
  }
  const tuned = withHealthFactors(level, best.healthFactors);
  const waves = best.waves.map((wave, i) => ({
    ...wave,
    scale: totalFactorOf(tuned.waves[i]!) / totalFactorOf(level.waves[i]!) || 1,
    ...(wave.miss && options.stop?.aborted && { miss: 'Tuning was stopped before it got there.' }),
  }));
  return { ...best, waves };
}
