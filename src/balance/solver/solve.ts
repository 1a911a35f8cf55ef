import { clamp } from '../../level/geometry.ts';
import type { Level, Step } from '../../level/schema.ts';
import { modelOf } from '../../level/simulation.ts';
import { tunedPlanOf } from '../../level/tunedPlan.ts';
import type { Answer, BestPlan, Progress, Solution, TypeWorth, WaveMargin } from './answer.ts';
import { WORK_A_CLIMB, type Found } from './climb.ts';
import { Search, type SearchContext, type Phase } from './Search.ts';
import { marginAt, RUNG_OF_ONE } from './ladder.ts';
import { whyNothingToBuy } from './obstacles.ts';
import { stepsOf, typesBuilt } from './purchases.ts';
import { greedyPreferences } from './greedy.ts';
import type { RunTask } from './tasks.ts';

export const DEFAULT_EFFORT = 100;

/** `climbs` are at the default effort. Many climbers aim high at first, and in the end one goes rung by rung. */
const PHASES: readonly Phase[] = [
  { climbs: 32, width: 8, stride: 12, fresh: 0.7 },
  { climbs: 32, width: 4, stride: 6, fresh: 0.05 },
  { climbs: 32, width: 2, stride: 4, fresh: 0 },
  { climbs: 40, width: 1, stride: 3, fresh: 0 },
  { climbs: 24, width: 1, stride: 1, fresh: 0 },
];
/** The search with one buildable type alone. Its climbs are shared among the types. */
const ALONE: Phase = { climbs: 20, width: 1, stride: 4, fresh: 0.15 };
const IDLE: BestPlan = { steps: [], margin: 1 };
const MOST_PLANS_ADOPTED = 8;
const CARELESS = { games: 100, aTask: 10 };
const MOST_WAVE_TASKS = 16;
/** In rungs, which is about 5%. */
const NEARLY_AS_GOOD = 7;
/** In rungs, which is about 10%. */
const CLEARLY_BETTER = 14;
const MOST_FINALISTS = 4;

export interface SolveOptions {
  readonly seed?: number;
  /** The work, in hundredths of the usual. */
  readonly effort?: number;
  /** The best plan of an earlier search. The level's own plans are always tried. */
  readonly start?: BestPlan | undefined;
  /** Ends the search early. The best plan so far is still measured, and is the answer. */
  readonly stop?: AbortSignal | undefined;
  readonly onProgress?: (progress: Progress) => void;
}

export async function marginsOfWaves(level: Level, steps: readonly Step[], run: RunTask): Promise<WaveMargin[]> {
  const { waves } = modelOf(level);
  const size = Math.ceil(waves.length / MOST_WAVE_TASKS);
  const firsts = Array.from({ length: Math.ceil(waves.length / size) }, (_, i) => i * size);
  const margins = (await Promise.all(firsts.map((first) => run('waveMargins', level, steps, first, size)))).flat();
  return waves.map(({ id, groups }, i) => ({
    id,
    margin: margins[i]!,
    hasEnemies: groups.some(({ count }) => count > 0),
  }));
}

async function carelessShare(
  { space, run, stop }: SearchContext,
  seed: number,
  weight: number,
): Promise<Solution['careless']> {
  const games = CARELESS.aTask * Math.ceil((CARELESS.games * weight) / CARELESS.aTask);
  let won = 0;
  for (let first = 0; first < games && !stop?.aborted; first += CARELESS.aTask)
    won += await run('carelessWins', space, seed, first, CARELESS.aTask);
  return { games, won };
}

/** `good` are the best plan and those nearly as good. */
function worthOfTypes(
  { space, run }: SearchContext,
  good: readonly Found[],
  alone: readonly Found[],
): Promise<TypeWorth[]> {
  const built = good.map(({ plan }) => typesBuilt(space, plan));
  const nearly = { plan: good[0]!.plan, rung: Math.max(0, good[0]!.rung - NEARLY_AS_GOOD) };
  const worths = space.buildable.map(async (type, i) => ({
    id: space.towerTypes[type]!.id,
    built: built[0]!.filter((each) => each === type).length,
    // A climb keeps only what is better, so it passes over a type that is just as good.
    isUsed: built.some((types) => types.includes(type)) || (await run('canSubstitute', space, nearly, type)),
    alone: marginAt((built[0]!.every((each) => each === type) ? good[0] : alone[i])!.rung),
  }));
  return Promise.all(worths);
}

/** The best first. Of equals, the first that was found. */
function nearTheBest(finds: readonly Found[]): Found[] {
  const ranked = finds.toSorted((a, b) => b.rung - a.rung);
  return ranked.filter(({ rung }) => rung >= ranked[0]!.rung - NEARLY_AS_GOOD);
}

/** Plans that are about as good can have very different wave margins, so a tuning's plan is not dropped for a small gain. */
function isStillGood(tuned: Found, best: Found): boolean {
  const losesNeedlessly = tuned.rung < RUNG_OF_ONE && best.rung >= RUNG_OF_ONE;
  return tuned.plan.length > 0 && !losesNeedlessly && best.rung - tuned.rung <= CLEARLY_BETTER;
}

/** Searches for the plan with the largest margin. The answer depends on the level, the seed, the effort and the start alone. */
export async function solve(given: Level, run: RunTask, options: SolveOptions = {}): Promise<Answer> {
  const { seed = 0, effort = DEFAULT_EFFORT, start, stop, onProgress } = options;
  const level = { ...given, plans: [] };
  const tuned = tunedPlanOf(given);
  const own = (given.plans ?? []).filter((plan) => plan !== tuned).slice(0, MOST_PLANS_ADOPTED);
  const known = [start, ...own, tuned].flatMap((plan) => (plan ? { margin: 1, ...plan } : []));
  const opening = await run(
    'open',
    level,
    known.map(({ steps }) => steps),
  );
  if ('obstacle' in opening) return opening;

  const { space, greedy, work } = opening;
  const nothingToBuy = whyNothingToBuy(space);
  // A climb plays a few battles however long they are, so a large level gets fewer.
  const weight = clamp(WORK_A_CLIMB / (3 * work), 0.2, 1);
  const scaled = (phase: Phase, sharers = 1): Phase => ({
    ...phase,
    climbs: Math.ceil((phase.climbs * weight * effort) / DEFAULT_EFFORT / sharers),
  });
  const phases = PHASES.map((phase) => scaled(phase));
  const specialists = space.buildable.length > 1 ? space.buildable : [];
  const alonePhase = scaled(ALONE, specialists.length || 1);
  const allClimbs = phases.reduce((sum, { climbs }) => sum + climbs, alonePhase.climbs * specialists.length);
  const planOf = ({ plan, rung }: Found): BestPlan => ({ steps: stepsOf(space, plan), margin: marginAt(rung) });

  let [leader, climbs, battles] = [greedy, 0, 0];
  let held: Found | undefined;
  const answerGiven = (best: Found): BestPlan => planOf(held && isStillGood(held, best) ? held : best);
  // It tells what the answer would be now, so that the margin on show never falls.
  function tell(...finds: Found[]): void {
    for (const found of finds) if (found.rung > leader.rung) leader = found;
    onProgress?.({ part: (0.95 * climbs) / allClimbs, best: answerGiven(leader) });
  }
  const context: SearchContext = {
    space,
    run,
    stop,
    onClimbed(climbed) {
      climbs++;
      battles += climbed.battles;
      tell(climbed.climber);
    },
  };
  if (!start && !tuned) tell(greedy);
  const [preferences, ...otherPreferences] = greedyPreferences(space);
  const otherStarts = (): Promise<Found>[] => [
    ...known.map((plan) => run('adopt', space, plan)),
    ...otherPreferences.map((other) => run('greedyPlan', space, other)),
    run('adopt', space, IDLE),
  ];
  // The first wins among equals. Where any plan holds, one that spends its gold says most of the waves.
  const starts = [greedy, ...(nothingToBuy ? [] : await Promise.all(otherStarts()))];
  if (tuned && !nothingToBuy) held = await run('finish', space, starts[known.length]!);
  tell(...starts);
  const main = new Search(context, starts, space.buildable, [seed]);

  async function searchAlone(type: number): Promise<Found> {
    const first = await run('greedyPlan', space, { ...preferences, buildable: [type] });
    const search = new Search(context, [first], [type], [seed, type + 1]);
    await search.runPhase(alonePhase);
    return search.best;
  }
  async function searchAll(): Promise<Found[]> {
    const [alone] = await Promise.all([Promise.all(specialists.map(searchAlone)), main.runPhase(phases[0]!)]);
    main.join(alone);
    for (const phase of phases.slice(1)) await main.runPhase(phase);
    return alone;
  }
  const [alone, careless] = nothingToBuy ? [] : await Promise.all([searchAll(), carelessShare(context, seed, weight)]);
  const wasStopped = stop?.aborted ?? false;

  const good = nearTheBest(main.finds);
  const chosen = good.splice(0, wasStopped ? 1 : MOST_FINALISTS);
  const finalists = await Promise.all(chosen.map((found) => run('finish', space, found)));
  const ranked = nearTheBest([...finalists, ...good]);
  const best = answerGiven(ranked[0]!);
  const better = planOf(ranked[0]!);
  onProgress?.({ part: 0.95, best });
  const [confirmed, waves, types] = await Promise.all([
    run('confirm', level, best.steps),
    marginsOfWaves(level, best.steps, run),
    alone && !wasStopped ? worthOfTypes(context, ranked, alone) : undefined,
  ]);
  return {
    ...best,
    ...confirmed,
    ...(better.margin > best.margin && { better }),
    holdsUnaided: starts.at(-1)!.rung >= RUNG_OF_ONE,
    waves,
    ...(nothingToBuy && { nothingToBuy }),
    ...(types && { careless: careless!, types }),
    wasStopped,
    battles,
  };
}
