import { PlanTester, type PlanResult } from './PlanTester.ts';
import { anyChanges } from './changes.ts';
import { SeededRandom } from './SeededRandom.ts';
import type { SearchSpace } from './searchSpace.ts';
import { FACTORS, TOP_RUNG } from './ladder.ts';
import { changed, MOST_PURCHASES, type Change, type Purchases } from './purchases.ts';
import { randomPreferences, extendGreedily } from './greedy.ts';

/** In range checks: a few battles of a usual level. */
export const WORK_A_CLIMB = 900_000;
const TRIES = { least: 2, most: 16 };
/** Where battles are short enough for many tries, the later ones make several changes at once to get out of a rut. */
const TRIES_TO_GROW_BOLDER = 4;

/** A plan, and a rung at which it is known to be sturdy. */
export interface Found {
  readonly plan: Purchases;
  readonly rung: number;
}

/** With the best battle so far at a factor that it has yet to master. The less harm there, the nearer it is. */
export interface Climber extends Found {
  readonly result?: PlanResult;
}

export interface ClimbOptions {
  readonly seeds: readonly number[];
  readonly buildable: readonly number[];
  /** It aims at the next rung that is a multiple of this. */
  readonly stride: number;
  /** The part of its tries that are wholly new plans. */
  readonly fresh: number;
  /** What helped another climber, which it tries first. */
  readonly hints: readonly Change[];
}

export interface Climbed {
  readonly climber: Climber;
  readonly helped: readonly Change[];
  readonly battles: number;
}

function aimOf(rung: number, stride: number): number {
  return Math.min(TOP_RUNG, (Math.floor(rung / stride) + 1) * stride);
}

/** Whether the first is further up. */
export function isAhead({ result: a }: Climber, { result: b }: Climber): boolean {
  return !b || (a !== undefined && (a.factor > b.factor || (a.factor === b.factor && a.harm < b.harm)));
}

/** Tries changes to a plan at a little more health than it can bear, and keeps each that lets less through. */
export function climb(
  space: SearchSpace,
  start: Climber,
  { seeds, buildable, stride, fresh, hints }: ClimbOptions,
): Climbed {
  const tester = new PlanTester(space);
  const random = new SeededRandom(...seeds);
  const helped: Change[] = [];
  let found: Found = { plan: start.plan, rung: start.rung };
  const aim = (): number => FACTORS[aimOf(found.rung, stride)]!;
  let result = start.result?.factor === aim() ? start.result : tester.play((start.result ?? start).plan, aim());

  /** Says whether a plan that held did so by more than luck, and then aims higher. */
  function moveUp({ plan, factor }: PlanResult): boolean {
    const finder = tester.marginFinderOf(plan);
    finder.note(factor, true);
    const mastered = aimOf(found.rung, stride);
    if (!finder.isSturdyAt(mastered)) return false;
    found = { plan, rung: mastered };
    result = tester.play(plan, aim());
    if (!result.holds || mastered === TOP_RUNG) return true;
    finder.note(result.factor, true);
    found = { plan, rung: Math.max(mastered, finder.edge(aimOf(mastered, stride), stride)) };
    if (result.factor !== aim()) result = tester.play(plan, aim());
    return true;
  }

  function attempt(plan: Purchases): boolean {
    const rival = tester.playIfBetter(result, plan.slice(0, MOST_PURCHASES));
    if (rival?.holds) return moveUp(rival);
    if (rival) result = rival;
    return rival !== undefined;
  }

  function attemptChanges(changes: readonly Change[]): void {
    const plan = changes.reduce(changed, result.plan);
    if (attempt(random.next() < 0.9 ? extendGreedily(space, plan, randomPreferences(space, buildable, random)) : plan))
      helped.push(...changes);
  }

  if (result.holds) moveUp(result);
  for (let tries = 0; tries < TRIES.most && (tester.work < WORK_A_CLIMB || tries < TRIES.least); tries++) {
    if (found.rung === TOP_RUNG) break;
    const { plan, made } = result;
    const chance = random.next();
    if (hints[tries]) attemptChanges([hints[tries]!]);
    else if (chance < fresh + 0.1) {
      const kept = chance < fresh ? 0 : random.below(made + 1);
      attempt(extendGreedily(space, plan.slice(0, kept), randomPreferences(space, buildable, random)));
    } else {
      const changes = anyChanges(
        { space, plan, made, buildable, random },
        1 + Math.floor(tries / TRIES_TO_GROW_BOLDER),
      );
      if (changes.length > 0) attemptChanges(changes);
    }
  }
  return { climber: { ...found, result }, helped, battles: tester.battles };
}
