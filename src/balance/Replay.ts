import { fullHealthOf, isDone, judge, locate, moveBetweenTicks, Overload, restore } from '../battle/internal.ts';
import { shotsInFlight, startOf, step, takeOver } from '../battle/internal.ts';
import type { BattleShot, Checkpoint, Command, EnemyState, Setup } from '../battle/internal.ts';
import type { State, TowerState } from '../battle/internal.ts';
import {
  createFrame,
  EPSILON,
  indexById,
  Mover,
  type Frame,
  type ModelGroup,
  type Simulation,
} from '../core/internal.ts';
import { LIMITS } from '../level/limits.ts';
import { addFlashes, type Flash } from './flashes.ts';

/** How long something that is over in an instant stays in `flashes`. */
export const FLASH_SECONDS = 0.4;
const MOST_FLASHES = 300;

/** Where nothing fights these are left out: all are then whole, and none is a child. */
interface Condition {
  /** From 0 to 1 of each enemy's full health. */
  readonly health: Float64Array;
  /** As in events. */
  readonly id: Uint32Array;
}

interface Typed {
  /** Index in `level.enemies`. A child has its parent's group and index, and a type of its own. */
  readonly type: Uint32Array;
}

export type BattleFrame = Frame & Typed & Partial<Condition>;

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

function createBattleFrame(size: number): ReturnType<typeof createFrame> & Typed & Condition {
  const condition = { health: new Float64Array(size), type: new Uint32Array(size), id: new Uint32Array(size) };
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
  /** The newest, oldest first. */
  flashes: Flash[] = [];
  readonly setup: Setup;
  private readonly unopposed: () => Simulation;
  private readonly enemyTypeById: ReadonlyMap<string, number>;
  private state: State;
  /** The first tick that is too much to play. */
  private overloadedTick = Infinity;
  private frame = createBattleFrame(0);
  private unopposedTypes = new Uint32Array(0);

  constructor(setup: Setup, unopposed: () => Simulation) {
    this.setup = setup;
    this.unopposed = unopposed;
    this.enemyTypeById = indexById(setup.enemyTypes.map(({ id }) => id));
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

  /** Where an enemy is while it lives, by the id that events give it. */
  placeOfEnemy(id: number): { readonly x: number; readonly y: number } | undefined {
    const enemy = this.state.enemies.get(id);
    if (enemy) locate(this.state, enemy);
    return enemy;
  }

  /** The index in `level.enemies` of the type that an event names. */
  enemyTypeOf(id: string): number {
    return this.enemyTypeById.get(id)!;
  }

  /** The ids of the tower types whose slow and burn are the strongest on an enemy. */
  effectsOn(id: number): { slow?: string; burn?: string } {
    const { enemies, slows, burns } = this.state;
    const enemy = enemies.get(id);
    if (!enemy) return {};
    const slow = slows.get(enemy)?.reduce((a, b) => (b.strength < a.strength ? b : a));
    const burn = burns.get(enemy)?.reduce((a, b) => (b.strength > a.strength ? b : a));
    const { towerTypes } = this.setup;
    return { slow: slow && towerTypes[slow.kind]!.id, burn: burn && towerTypes[burn.kind]!.id };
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
    if (!setup.fights) return this.unopposedEnemies();
    const size = state.enemies.size;
    if (this.frame.x.length < size) this.frame = createBattleFrame(size * 2);
    const { x, y, heading, group, index, health, type, id } = this.frame;
    let i = 0;
    state.enemies.forEach((enemy) => {
      locate(state, enemy);
      x[i] = enemy.x;
      y[i] = enemy.y;
      heading[i] = enemy.heading;
      group[i] = enemy.group;
      index[i] = enemy.index;
      type[i] = enemy.type;
      id[i] = enemy.id;
      health[i++] = enemy.health > 0 ? enemy.health / enemy.fullHealth : 1;
    });
    this.frame.count = size;
    return this.frame;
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
