import { fullHealthOf, isDone, locate, moveBetweenTicks, restore, startOf, step } from '../battle/internal.ts';
import type { BattleEvent, Checkpoint, Setup, State } from '../battle/internal.ts';
import { createFrame, EPSILON, Mover, type Frame, type Simulation } from '../core/internal.ts';
import { LIMITS } from '../level/limits.ts';

/** How long a shot stays in `shots`. */
export const SHOT_SECONDS = 0.16;
const MOST_SHOTS = 200;

export interface BattleFrame extends Frame {
  /** From 0 to 1 of each enemy's full health. Left out where nothing fights. */
  readonly health?: Float64Array;
}

export interface EnemyFacts {
  readonly x: number;
  readonly y: number;
  /** In points, like `fullHealth`. */
  readonly health: number;
  readonly fullHealth: number;
  readonly distanceToNext: number;
  /** If nothing kills it. Infinity on a loop. */
  readonly timeToExit: number;
}

/** A battle as it looks at any time, asked in any order: a checkpoint and a few steps, or the closed form. */
export class Replay {
  /** The moment that it shows. */
  time = 0;
  /** The newest shots, oldest first. */
  shots: BattleEvent<'shot'>[] = [];
  private readonly setup: Setup;
  private readonly unopposed: () => Simulation;
  private state: State;
  private frame = { ...createFrame(0), health: new Float64Array(0) };

  constructor(setup: Setup, unopposed: () => Simulation) {
    this.setup = setup;
    this.unopposed = unopposed;
    this.state = startOf(setup);
  }

  get fights(): boolean {
    return this.setup.fights;
  }

  /** Goes to a time, or towards it for as long as `mayGoOn` allows. Says whether it got there. */
  seek(time: number, checkpoints: readonly Checkpoint[], mayGoOn = (): boolean => true): boolean {
    this.time = time;
    if (!this.setup.fights) return true;
    const tick = Math.floor((time + EPSILON) * this.setup.model.pace.tickRate);
    const checkpoint = checkpoints.findLast((each) => each.time <= time - SHOT_SECONDS);
    const isPast = this.state.tick > tick || this.state.time > time + EPSILON;
    if (isPast || (checkpoint && checkpoint.tick > this.state.tick)) {
      this.state = checkpoint ? restore(this.setup, checkpoint) : startOf(this.setup);
      this.shots = [];
    }
    const { state } = this;
    const since = time - SHOT_SECONDS;
    const isBehind = (): boolean => state.tick < tick && !isDone(state);
    while (isBehind() && state.enemies.size <= LIMITS.enemiesInATick) {
      for (const event of step(state)) if (event.type === 'shot' && event.time > since) this.shots.push(event);
      if (!mayGoOn()) break;
    }
    // Those that are too old stay, since a small step back in the same tick may need them.
    if (this.shots.length > MOST_SHOTS) this.shots = this.shots.slice(-MOST_SHOTS);
    if (isBehind()) this.time = state.time;
    else if (state.tick === tick && time > state.time + EPSILON) moveBetweenTicks(state, time);
    return !isBehind();
  }

  /** The living. The next call overwrites the arrays. */
  enemies(): BattleFrame {
    const { setup, state } = this;
    if (!setup.fights) return this.unopposed().enemiesAt(this.time);
    const size = state.enemies.size;
    if (this.frame.x.length < size) this.frame = { ...createFrame(size * 2), health: new Float64Array(size * 2) };
    const { x, y, heading, group, index, health } = this.frame;
    const fullHealths = setup.model.groups.map((each) => fullHealthOf(setup, each));
    let i = 0;
    state.enemies.forEach((enemy) => {
      locate(state, enemy);
      x[i] = enemy.x;
      y[i] = enemy.y;
      heading[i] = enemy.heading;
      group[i] = enemy.group;
      index[i] = enemy.index;
      health[i++] = enemy.health > 0 ? enemy.health / fullHealths[enemy.group]! : 1;
    });
    this.frame.count = size;
    return this.frame;
  }

  /** Undefined unless that enemy is alive. */
  enemy(groupNumber: number, index: number): EnemyFacts | undefined {
    const { setup, state, time } = this;
    const group = setup.model.groups[groupNumber];
    if (!group || index >= group.count) return undefined;
    const fullHealth = fullHealthOf(setup, group);
    const fighter = [...state.enemies.values()].find((enemy) => enemy.group === groupNumber && enemy.index === index);
    if (setup.fights && !fighter) return undefined;
    const age = time - (fighter?.spawnTime ?? this.unopposed().groups[groupNumber]!.start + index * group.interval);
    const mover = fighter ?? new Mover(group.routeOf(index), group);
    if (age < -EPSILON || !mover.stepTo(age)) return undefined;
    mover.locate(index);
    const { x, y, distanceToNext } = mover;
    const health = Number((fighter?.health ?? fullHealth).toPrecision(15));
    return { x, y, health, fullHealth, distanceToNext, timeToExit: group.lifetimeOf(index) - age };
  }
}
