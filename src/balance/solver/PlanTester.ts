import { setUp, type Setup } from '../../battle/internal.ts';
import type { SearchSpace } from './searchSpace.ts';
import { MarginFinder } from './margin.ts';
import { commonStart, stepsOf, type Purchases } from './purchases.ts';
import { Trial, varied, type Moment } from './Trial.ts';

const MOST_MOMENTS = 16;

/** A plan's battle at one factor on health. */
export interface PlanResult {
  readonly plan: Purchases;
  readonly factor: number;
  readonly holds: boolean;
  /** As in `Trial`, plus the enemies that never leave. The less, the better the plan. */
  readonly harm: number;
  /** How many purchases were paid for. */
  readonly made: number;
  /** Each just after a purchase. A plan that starts alike is played on from one of them. */
  readonly moments: readonly Moment[];
}

/** Plays plans on one level, and counts the work. */
export class PlanTester {
  readonly space: SearchSpace;
  readonly setup: Setup;
  work = 0;
  battles = 0;

  constructor(space: SearchSpace) {
    this.space = space;
    this.setup = setUp(space.level);
  }

  /** To its end, however badly it goes. */
  play(plan: Purchases, factor: number): PlanResult {
    return this.playOn(plan, factor, [], Infinity);
  }

  /** The same battle with another plan, if that does better. It is dropped as soon as it cannot. */
  playIfBetter(incumbent: PlanResult, plan: Purchases): PlanResult | undefined {
    const shared = commonStart(plan, incumbent.plan);
    if (shared > incumbent.made || shared === Math.max(plan.length, incumbent.plan.length)) return undefined;
    const moments = incumbent.moments.filter(({ checkpoint }) => checkpoint.nextStep < shared);
    const result = this.playOn(plan, incumbent.factor, moments, incumbent.harm);
    return result.holds || result.harm < incumbent.harm ? result : undefined;
  }

  marginFinderOf(plan: Purchases): MarginFinder {
    const steps = stepsOf(this.space, plan);
    return new MarginFinder((factor) => {
      const trial = new Trial(varied(this.setup, steps, factor));
      while (!trial.isOver && !trial.isLost) trial.step();
      return this.count(trial).holds;
    }, true);
  }

  private playOn(plan: Purchases, factor: number, earlier: readonly Moment[], mostHarm: number): PlanResult {
    const trial = new Trial(varied(this.setup, stepsOf(this.space, plan), factor), earlier.at(-1));
    const { state } = trial;
    const moments = [...earlier];
    const gap = Math.ceil(plan.length / MOST_MOMENTS);
    let keptAt = state.nextStep;
    let made = state.nextStep;
    while (!trial.isOver && !(trial.isLost && trial.harm >= mostHarm)) {
      // What is bought on the last tick makes no difference.
      made = state.nextStep;
      trial.step();
      if (state.nextStep < keptAt + gap || state.nextStep === keptAt) continue;
      moments.push(trial.moment);
      keptAt = state.nextStep;
    }
    this.count(trial);
    // Whoever never dies and never leaves is worse than a leak.
    const stuck = trial.isOver
      ? [...state.enemies.values()].reduce((sum, each) => sum + 1 + (each.health / each.fullHealth || 0), 0)
      : 0;
    return { plan, factor, holds: trial.holds, harm: trial.harm + stuck, made, moments };
  }

  private count(trial: Trial): Trial {
    this.work += trial.spent;
    this.battles++;
    return trial;
  }
}
