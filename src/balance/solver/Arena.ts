import { setUp, type Setup } from '../../battle/internal.ts';
import type { Field } from './field.ts';
import { Gauge } from './margin.ts';
import { commonStart, stepsOf, type Purchases } from './purchases.ts';
import { Trial, varied, type Moment } from './Trial.ts';

const MOST_MOMENTS = 16;

/** A plan's battle at one factor on health. */
export interface Bout {
  readonly plan: Purchases;
  readonly factor: number;
  readonly holds: boolean;
  readonly harm: number;
  /** How many purchases were paid for. */
  readonly made: number;
  /** Each just after a purchase. A plan that starts alike is played on from one of them. */
  readonly moments: readonly Moment[];
}

/** Plays plans on one level, and counts the work. */
export class Arena {
  readonly field: Field;
  readonly setup: Setup;
  work = 0;
  battles = 0;

  constructor(field: Field) {
    this.field = field;
    this.setup = setUp(field.level);
  }

  /** To its end, however badly it goes. */
  play(plan: Purchases, factor: number): Bout {
    return this.playOn(plan, factor, [], Infinity);
  }

  /** The same battle with another plan, if that does better. It is dropped as soon as it cannot. */
  challenge(champion: Bout, plan: Purchases): Bout | undefined {
    const shared = commonStart(plan, champion.plan);
    if (shared > champion.made || shared === Math.max(plan.length, champion.plan.length)) return undefined;
    const moments = champion.moments.filter(({ checkpoint }) => checkpoint.nextStep < shared);
    const bout = this.playOn(plan, champion.factor, moments, champion.harm);
    return bout.holds || bout.harm < champion.harm ? bout : undefined;
  }

  gaugeOf(plan: Purchases): Gauge {
    const steps = stepsOf(this.field, plan);
    return new Gauge((factor) => {
      const trial = new Trial(varied(this.setup, steps, factor));
      while (!trial.isOver && !trial.isLost) trial.step();
      return this.count(trial).holds;
    }, true);
  }

  private playOn(plan: Purchases, factor: number, earlier: readonly Moment[], mostHarm: number): Bout {
    const trial = new Trial(varied(this.setup, stepsOf(this.field, plan), factor), earlier.at(-1));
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
