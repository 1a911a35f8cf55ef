import {
  fullHealthOf,
  isDone,
  moveBetweenTicks,
  Overload,
  restore,
  startOf,
  step,
  takeOver,
} from '../battle/internal.ts';
import type { Checkpoint, EnemyState, Setup } from '../battle/internal.ts';
import { EPSILON, Mover, type ModelGroup, type Simulation } from '../core/internal.ts';
import { LIMITS } from '../level/limits.ts';
import { BattleView, FLASH_SECONDS, MOST_FLASHES, type BattleFrame } from './BattleView.ts';
import { addFlashes } from './flashes.ts';

export interface EnemyFacts {
  /** As in events, or -1 where nothing fights. */
  readonly id: number;
  /** Indexes in `level.enemies` and in the model's groups. */
  readonly type: number;
  readonly group: number;
  readonly x: number;
  readonly y: number;
  /** In points, like `fullHealth`. */
  readonly health: number;
  readonly fullHealth: number;
  readonly distanceToNext: number;
  /** If nothing slows or kills it from now on. Infinity on a loop. */
  readonly timeToExit: number;
}

function exitTimeOf(enemy: EnemyState, group: ModelGroup): number {
  if (enemy.route.loops) return Infinity;
  const mover = takeOver(new Mover(enemy.route, group), enemy);
  mover.setSpeed(enemy.fullSpeed);
  while (mover.leg && mover.arrival < Infinity) mover.nextLeg();
  return enemy.spawnTime + mover.ageAtNext;
}

/** A battle as it looks at any time, asked in any order: a checkpoint and a few steps, or the closed form. */
export class Replay extends BattleView {
  private readonly unopposed: () => Simulation;
  /** The first tick that is too much to play. */
  private overloadedTick = Infinity;
  private unopposedTypes = new Uint32Array(0);

  constructor(setup: Setup, unopposed: () => Simulation) {
    super(setup);
    this.unopposed = unopposed;
  }

  get fights(): boolean {
    return this.setup.fights;
  }

  /** Goes to a time, or towards it for as long as `mayGoOn` allows. Says whether it got there. */
  seek(time: number, checkpoints: readonly Checkpoint[], mayGoOn = (): boolean => true): boolean {
    this.time = time;
    if (!this.setup.fights) return true;
    const tick = Math.floor((time + EPSILON) * this.setup.model.pace.tickRate);
    const checkpoint = checkpoints.findLast((each) => each.time <= time - FLASH_SECONDS);
    const isPast = this.state.tick > tick || this.state.time > time + EPSILON;
    if (isPast || (checkpoint && checkpoint.tick > this.state.tick)) this.goBackTo(checkpoint);
    try {
      this.playUpTo(tick, time - FLASH_SECONDS, mayGoOn);
    } catch (error) {
      if (!(error instanceof Overload)) throw error;
      this.overloadedTick = this.state.tick;
      this.goBackTo(undefined);
    }
    const { state } = this;
    if (this.isBehind(tick)) this.time = state.time;
    else if (state.tick === tick && time > state.time + EPSILON) moveBetweenTicks(state, time);
    return !this.isBehind(tick);
  }

  override enemies(): BattleFrame {
    return this.setup.fights ? super.enemies() : this.unopposedEnemies();
  }

  /** That enemy or, once it is dead, the oldest of its descendants. With a `child`'s id, that descendant alone. */
  enemy(groupNumber: number, index: number, child?: number): EnemyFacts | undefined {
    const { setup, state, time } = this;
    const group = setup.model.groups[groupNumber];
    if (!group || index >= group.count) return undefined;
    const among = child === undefined ? [...state.enemies.values()] : [state.enemies.get(child)];
    const fighter = among.find((enemy) => enemy?.group === groupNumber && enemy.index === index);
    if (!fighter && (setup.fights || child !== undefined)) return undefined;
    const age = time - (fighter?.spawnTime ?? this.unopposed().groups[groupNumber]!.start + index * group.interval);
    const mover = fighter ?? new Mover(group.routeOf(index), group);
    if (age < -EPSILON || !mover.stepTo(age)) return undefined;
    mover.locate(index);
    const { x, y, distanceToNext } = mover;
    const type = fighter?.type ?? group.enemy;
    const fullHealth = fullHealthOf(setup, group, type);
    const health = Number((fighter?.health ?? fullHealth).toPrecision(15));
    const timeToExit = fighter ? exitTimeOf(fighter, group) - time : group.lifetimeOf(index) - age;
    return { id: fighter?.id ?? -1, type, group: groupNumber, x, y, health, fullHealth, distanceToNext, timeToExit };
  }

  private unopposedEnemies(): BattleFrame {
    const frame = this.unopposed().enemiesAt(this.time);
    const { count, group } = frame;
    const { groups } = this.setup.model;
    if (this.unopposedTypes.length < count) this.unopposedTypes = new Uint32Array(count * 2);
    const type = this.unopposedTypes;
    for (let i = 0; i < count; i++) type[i] = groups[group[i]!]!.enemy;
    return { ...frame, type };
  }

  private goBackTo(checkpoint: Checkpoint | undefined): void {
    this.state = checkpoint ? restore(this.setup, checkpoint) : startOf(this.setup);
    this.flashes = [];
  }

  private isBehind(tick: number): boolean {
    return this.state.tick < tick && !isDone(this.state);
  }

  private playUpTo(tick: number, since: number, mayGoOn: () => boolean): void {
    const { state, flashes } = this;
    const last = Math.min(tick, this.overloadedTick - 1);
    while (
      this.isBehind(last) &&
      state.enemies.size <= LIMITS.enemiesInATick &&
      state.shots.size <= LIMITS.shotsInFlight
    ) {
      const events = step(state);
      if (state.time > since) addFlashes(flashes, this.setup, events);
      if (!mayGoOn()) break;
    }
    // Those that are too old stay, since a small step back in the same tick may need them.
    flashes.splice(0, flashes.length - MOST_FLASHES);
  }
}
