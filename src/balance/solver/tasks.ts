import { isDone, setUp } from '../../battle/internal.ts';
import type { Level, Step } from '../../level/schema.ts';
import { fight } from '../fight.ts';
import { verdictOf, verdictText } from '../verdict.ts';
import type { BestPlan, Obstacle, Solution } from './answer.ts';
import { PlanTester } from './PlanTester.ts';
import { carelessWins } from './careless.ts';
import { climb, type Found } from './climb.ts';
import { searchSpaceOf, type SearchSpace } from './searchSpace.ts';
import { FACTORS, marginAt, RUNG_OF_ONE } from './ladder.ts';
import { STURDY_PARTS } from './margin.ts';
import { neverEnds, obstacleIn, TOO_MUCH_WORK } from './obstacles.ts';
import { purchasesOf, stepsOf, type Purchases } from './purchases.ts';
import { greedyPreferences, extendGreedily, type Preferences } from './greedy.ts';
import { canSubstitute } from './substitution.ts';
import { Trial, varied } from './Trial.ts';
import { waveMargins } from './waveMargins.ts';

// The pieces of a search. Each is a plain function with plain data in and out, so that any worker can run any of them.

export interface Opening {
  readonly space: SearchSpace;
  readonly greedy: Found;
  /** What one battle costs, in range checks. */
  readonly work: number;
}

function open(level: Level, known: readonly (readonly Step[])[]): Opening | Obstacle {
  const obstacle = obstacleIn(level, setUp(level));
  if (obstacle) return obstacle;
  const space = searchSpaceOf(level, known);
  const tester = new PlanTester(space);
  const plan = extendGreedily(space, [], greedyPreferences(space)[0]);
  function playedAt(factor: number): Trial {
    const played = new Trial(varied(tester.setup, stepsOf(space, plan), factor));
    while (!played.isOver) played.step();
    return played;
  }
  const trial = playedAt(1);
  if (trial.isTooLarge) return TOO_MUCH_WORK;
  if (!isDone(trial.state) && !isDone(playedAt(marginAt(0)).state)) return neverEnds(trial.isLost);
  const finder = tester.marginFinderOf(plan);
  finder.note(1, trial.holds);
  return { space, greedy: { plan, rung: finder.highest(RUNG_OF_ONE) }, work: trial.work };
}

/** A plan from elsewhere, with a guess at its margin. */
function adopt(space: SearchSpace, { steps, margin }: BestPlan): Found {
  const tester = new PlanTester(space);
  const plan = purchasesOf(space, tester.setup, steps);
  return { plan, rung: tester.marginFinderOf(plan).edge(FACTORS.indexOf(margin)) };
}

/** The plan of a greedy player with these preferences. */
function greedyPlan(space: SearchSpace, preferences: Preferences): Found {
  const plan = extendGreedily(space, [], preferences);
  return { plan, rung: new PlanTester(space).marginFinderOf(plan).highest(RUNG_OF_ONE) };
}

/** A plan's margin to the last rung, and the plan without the purchases that none of its battles makes. */
function finish(space: SearchSpace, found: Found): Found {
  const tester = new PlanTester(space);
  const rung = tester.marginFinderOf(found.plan).highestFrom(found.rung);
  const factors = [1, ...(rung < 0 ? [] : STURDY_PARTS.map((part) => part * marginAt(rung)))];
  const plan: Purchases = found.plan.slice(
    0,
    Math.max(...factors.map((factor) => tester.play(found.plan, factor).made)),
  );
  return { plan, rung };
}

/** What `report` says of a plan. */
function confirm(level: Level, steps: readonly Step[]): Pick<Solution, 'verdict' | 'cause'> {
  const played = { ...level, plans: [{ id: '', name: '', steps: [...steps] }] };
  const outcome = fight(played);
  return { verdict: verdictOf(played, outcome), cause: verdictText(played, outcome).cause };
}

export const TASKS = { open, adopt, greedyPlan, climb, finish, confirm, canSubstitute, waveMargins, carelessWins };

type Tasks = typeof TASKS;
export type TaskName = keyof Tasks;

export type RunTask = <Name extends TaskName>(
  name: Name,
  ...args: Parameters<Tasks[Name]>
) => Promise<ReturnType<Tasks[Name]>>;

export function runTask(name: TaskName, args: unknown[]): unknown {
  return (TASKS[name] as (...given: unknown[]) => unknown)(...args);
}

/** Runs each task at once, on the caller's own thread. */
export const runHere = (async (name, ...args) => runTask(name, args)) as RunTask;
