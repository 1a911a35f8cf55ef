import { checkpointOf, isDone, Overload, restore, startOf, step } from '../../battle/internal.ts';
import type { BattleEvent, Checkpoint, Command, Setup, State } from '../../battle/internal.ts';
import { fullHealthOf } from '../../battle/internal.ts';
import { EPSILON } from '../../core/internal.ts';
import { LIMITS } from '../../level/limits.ts';

/** A shot or a hit, with its event, costs about as much as this many range checks. */
const WORK_AN_EVENT = 12;
/** A leak that was all but dead weighs this part of one that was untouched. */
const NEAR_MISS = 0.3;

/** A trial at one moment, as plain data. */
export interface Moment {
  readonly checkpoint: Checkpoint;
  readonly harm: number;
  readonly isLost: boolean;
  readonly work: number;
}

/** One of a search's many battles. It keeps only what tells a better plan from a worse. */
export class Trial {
  readonly state: State;
  /** The lives that leaks have cost, each weighed by the health that it had left. */
  harm: number;
  isLost: boolean;
  /** In range checks, from the battle's start. */
  work: number;
  private readonly workAtStart: number;
  private isOverloaded = false;

  constructor(setup: Setup, from?: Moment) {
    this.state = from ? restore(setup, from.checkpoint) : startOf(setup);
    this.harm = from?.harm ?? 0;
    this.isLost = from?.isLost ?? setup.lives <= 0;
    this.work = this.workAtStart = from?.work ?? 0;
  }

  /** The work that was not taken over from a moment. */
  get spent(): number {
    return this.work - this.workAtStart;
  }

  get isTooLarge(): boolean {
    return this.isOverloaded || this.work > LIMITS.searchedRangeChecks || this.state.shots.size > LIMITS.shotsInFlight;
  }

  get isOver(): boolean {
    return isDone(this.state) || this.state.time >= LIMITS.timelineSeconds || this.isTooLarge;
  }

  get holds(): boolean {
    return !this.isLost && isDone(this.state) && !this.isTooLarge;
  }

  get moment(): Moment {
    return { checkpoint: checkpointOf(this.state), harm: this.harm, isLost: this.isLost, work: this.work };
  }

  step(commands?: readonly Command[]): readonly BattleEvent[] {
    const { state } = this;
    const { work, lives } = state;
    try {
      step(state, commands);
    } catch (error) {
      if (!(error instanceof Overload)) throw error;
      this.isOverloaded = true;
    }
    this.work += state.work - work + state.events.length * WORK_AN_EVENT;
    if (state.lives < lives) this.countLeaks(lives);
    return state.events;
  }

  private countLeaks(lives: number): void {
    const { setup, events } = this.state;
    for (const event of events) {
      if (event.type !== 'leak') continue;
      const type = setup.enemyTypes.findIndex(({ id }) => id === event.enemyType);
      const left = event.health / fullHealthOf(setup, setup.model.groups[event.group]!, type) || 0;
      this.harm += Math.max(0, event.livesCost) * (NEAR_MISS + (1 - NEAR_MISS) * left);
      this.isLost ||= (lives -= event.livesCost) < EPSILON;
    }
  }
}

/** The same battle with other steps, and with the health of every wave, or of one, multiplied. */
export function varied(setup: Setup, steps: Setup['steps'], factor: number, wave?: number): Setup {
  const { groups } = setup.model;
  const healthFactors = setup.healthFactors.map((own, i) =>
    wave === undefined || groups[i]!.wave === wave ? own * factor : own,
  );
  // Spelt out, because each spread would give the engine another layout to be compiled for.
  const { model, lives, gold, refund, enemyTypes, towerTypes, towerTypeById, waveById } = setup;
  const { towers, towerIds, reach, places, fights, largestFamily } = setup;
  // prettier-ignore
  return { model, lives, gold, refund, enemyTypes, healthFactors, towerTypes, towerTypeById, waveById, towers, towerIds, reach, places, steps, fights, largestFamily };
}
