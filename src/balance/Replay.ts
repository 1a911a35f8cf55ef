import { fullHealthOf, isDone, judge, locate, moveBetweenTicks, Overload, restore } from '../battle/internal.ts';
import { shotsInFlight, startOf, step, takeOver } from '../battle/internal.ts';
import type { BattleEvent, BattleShot, Checkpoint, Command, EnemyState, Setup } from '../battle/internal.ts';
import type { State, TowerState } from '../battle/internal.ts';
import { createFrame, EPSILON, Mover, type Frame, type ModelGroup, type Simulation } from '../core/internal.ts';
import { LIMITS } from '../level/limits.ts';

/** How long something that is over in an instant stays in `flashes`. */
export const FLASH_SECONDS = 0.3;
const MOST_FLASHES = 300;
const FLASHING = new Set<BattleEvent['type']>(['shot', 'splash', 'chain']);

export type Flash = BattleEvent<'shot' | 'splash' | 'chain'>;

/** The bits of a frame's `effects`. */
export const [SLOWED, BURNING] = [1, 2];

/** Where nothing fights these are left out: all are then whole, and of their group's type. */
interface Condition {
  /** From 0 to 1 of each enemy's full health. */
  readonly health: Float64Array;
  /** Index in `level.enemies`. A child has its parent's group and index, and a type of its own. */
  readonly type: Uint32Array;
  readonly effects: Uint8Array;
}

export type BattleFrame = Frame & Partial<Condition>;

export interface EnemyFacts {
  /** Index in `level.enemies`. */
  readonly type: number;
  readonly x: number;
  readonly y: number;
  /** In points, like `fullHealth`. */
  readonly health: number;
  readonly fullHealth: number;
  readonly distanceToNext: number;
  /** If nothing slows or kills it from now on. Infinity on a loop. */
  readonly timeToExit: number;
}

function createBattleFrame(size: number): ReturnType<typeof createFrame> & Condition {
  const condition = { health: new Float64Array(size), type: new Uint32Array(size), effects: new Uint8Array(size) };
  return { ...createFrame(size), ...condition };
}

function exitTimeOf(enemy: EnemyState, group: ModelGroup): number {
  if (enemy.route.loops) return Infinity;
  const mover = takeOver(new Mover(enemy.route, group), enemy);
  mover.setSpeed(enemy.fullSpeed);
  while (mover.leg && mover.arrival < Infinity) mover.nextLeg();
  return enemy.spawnTime + mover.ageAtNext;
}

/** A battle as it looks at any time, asked in any order: a checkpoint and a few steps, or the closed form. */
export class Replay {
  /** The moment that it shows. */
  time = 0;
  /** The newest shots, splashes and jumps, oldest first. */
  flashes: Flash[] = [];
  readonly setup: Setup;
  private readonly unopposed: () => Simulation;
  private state: State;
  /** The first tick that is too much to play. */
  private overloadedTick = Infinity;
  private frame = createBattleFrame(0);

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

  get gold(): number {
    return this.state.gold;
  }

  /** Those that stand. They change with the next seek. */
  towers(): readonly Readonly<TowerState>[] {
    return this.state.towers.filter(({ sold }) => sold === Infinity);
  }

  /** Where a tower stands or stood, by the number that events give it. */
  placeOfTower(number: number): { readonly x: number; readonly y: number } {
    return this.state.towers[number]!;
  }

  /** Why a command would be illegal now, gold aside. */
  refusalOf(command: Command): string | undefined {
    const action = judge(this.state, command);
    return typeof action === 'string' ? action : undefined;
  }

  shotsInFlight(): BattleShot[] {
    return isDone(this.state) ? [] : shotsInFlight(this.state, MOST_FLASHES);
  }

  /** The living. The next call overwrites the arrays. */
  enemies(): BattleFrame {
    const { setup, state } = this;
    if (!setup.fights) return this.unopposed().enemiesAt(this.time);
    const size = state.enemies.size;
    if (this.frame.x.length < size) this.frame = createBattleFrame(size * 2);
    const { x, y, heading, group, index, health, type, effects } = this.frame;
    const { slows, burns } = state;
    const hasEffects = slows.size + burns.size > 0;
    let i = 0;
    state.enemies.forEach((enemy) => {
      locate(state, enemy);
      x[i] = enemy.x;
      y[i] = enemy.y;
      heading[i] = enemy.heading;
      group[i] = enemy.group;
      index[i] = enemy.index;
      type[i] = enemy.type;
      effects[i] = hasEffects ? (slows.has(enemy) ? SLOWED : 0) + (burns.has(enemy) ? BURNING : 0) : 0;
      health[i++] = enemy.health > 0 ? enemy.health / enemy.fullHealth : 1;
    });
    this.frame.count = size;
    return this.frame;
  }

  /** That enemy or, once it is dead, the oldest of its descendants. Undefined unless one is alive. */
  enemy(groupNumber: number, index: number): EnemyFacts | undefined {
    const { setup, state, time } = this;
    const group = setup.model.groups[groupNumber];
    if (!group || index >= group.count) return undefined;
    const fighter = [...state.enemies.values()].find((enemy) => enemy.group === groupNumber && enemy.index === index);
    if (setup.fights && !fighter) return undefined;
    const age = time - (fighter?.spawnTime ?? this.unopposed().groups[groupNumber]!.start + index * group.interval);
    const mover = fighter ?? new Mover(group.routeOf(index), group);
    if (age < -EPSILON || !mover.stepTo(age)) return undefined;
    mover.locate(index);
    const { x, y, distanceToNext } = mover;
    const type = fighter?.type ?? group.enemy;
    const fullHealth = fullHealthOf(setup, group, type);
    const health = Number((fighter?.health ?? fullHealth).toPrecision(15));
    const timeToExit = fighter ? exitTimeOf(fighter, group) - time : group.lifetimeOf(index) - age;
    return { type, x, y, health, fullHealth, distanceToNext, timeToExit };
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
      for (const event of step(state)) if (event.time > since && FLASHING.has(event.type)) flashes.push(event as Flash);
      if (!mayGoOn()) break;
    }
    // Those that are too old stay, since a small step back in the same tick may need them.
    flashes.splice(0, flashes.length - MOST_FLASHES);
  }
}
