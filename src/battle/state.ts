import { Mover, WaveQueue, type ModelGroup, type WaveProgress } from '../core/internal.ts';
import type { BattleEvent, Command } from './events.ts';
import { Lookout } from './lookout.ts';
import type { Setup, Tower } from './setup.ts';

/** An enemy on the map. Its public fields are all its state, and must be numbers, for a checkpoint packs them. */
export class Enemy extends Mover {
  id = 0;
  readonly group: number;
  readonly index: number;
  spawnTime = 0;
  health = 0;
  /** It reaches no waypoint before this tick, so moving passes it by. A rule that speeds it up must lower this. */
  wakeTick = 0;

  constructor(group: ModelGroup, index: number) {
    super(group.routeOf(index), group);
    this.group = group.number;
    this.index = index;
  }
}

export interface TowerState extends Tower {
  /** The first tick on which it can fire. */
  readyTick: number;
  /** Shots are timed from the first of an unbroken burst, so that rounding up to ticks never adds up. */
  burstTick: number;
  burstShots: number;
}

interface Counters {
  /** The last tick played, from 0. */
  tick: number;
  time: number;
  lives: number;
  gold: number;
  /** How many enemies have spawned, which gives each its id. */
  spawned: number;
}

/** A battle at one moment. Rules change it in place. */
export interface State extends Counters {
  readonly setup: Setup;
  readonly waves: WaveQueue;
  readonly towers: TowerState[];
  enemies: Enemy[];
  readonly lookout: Lookout<Enemy>;
  // The rest is of the tick in play.
  commands: readonly Command[];
  events: BattleEvent[];
  /** The enemy ticks and range checks so far: a measure of cost that is the same on every machine. */
  work: number;
}

/** One step of a tick. */
export type Rule = (state: State) => void;

/** A state as plain data, which can be posted from a worker. */
export interface Checkpoint extends Counters {
  readonly waves: WaveProgress;
  readonly towers: readonly TowerState[];
  /** The values of `enemyFields` for each enemy in turn. */
  readonly enemies: Float64Array;
  readonly enemyFields: readonly string[];
}

export function startOf(setup: Setup): State {
  const { model, lives, gold } = setup;
  const towers = setup.towers.map(towerState);
  return stateOf(setup, { tick: -1, time: 0, lives, gold, spawned: 0 }, new WaveQueue(model), towers, []);
}

export function checkpointOf({ tick, time, lives, gold, spawned, waves, towers, enemies }: State): Checkpoint {
  const enemyFields = Object.keys(enemies[0] ?? {});
  const packed = new Float64Array(enemies.length * enemyFields.length);
  enemyFields.forEach((field, column) => {
    enemies.forEach((enemy, row) => (packed[row * enemyFields.length + column] = Reflect.get(enemy, field) as number));
  });
  const copies = { waves: copyOf(waves.progress), towers: towers.map(towerState) };
  return { tick, time, lives, gold, spawned, ...copies, enemies: packed, enemyFields };
}

export function restore(setup: Setup, checkpoint: Checkpoint): State {
  const { model } = setup;
  const { enemies: packed, enemyFields: fields } = checkpoint;
  const enemies: Enemy[] = [];
  for (let at = 0; at < packed.length; at += fields.length) {
    const enemy = new Enemy(
      model.groups[packed[at + fields.indexOf('group')]!]!,
      packed[at + fields.indexOf('index')]!,
    );
    fields.forEach((field, i) => Reflect.set(enemy, field, packed[at + i]));
    enemy.goTo(enemy.runIndex, enemy.legIndex);
    enemies.push(enemy);
  }
  const towers = checkpoint.towers.map(towerState);
  return stateOf(setup, checkpoint, new WaveQueue(model, copyOf(checkpoint.waves)), towers, enemies);
}

/** Spelt out, because objects made by spreading each get a layout of their own, which slows every tick. */
function towerState(tower: Tower & Partial<TowerState>): TowerState {
  const { id, type, x, y, range, damage, rate, readyTick = 0, burstTick = 0, burstShots = 0 } = tower;
  return { id, type, x, y, range, damage, rate, readyTick, burstTick, burstShots };
}

function stateOf(setup: Setup, counters: Counters, waves: WaveQueue, towers: TowerState[], enemies: Enemy[]): State {
  const { tick, time, lives, gold, spawned } = counters;
  const lookout = new Lookout<Enemy>(setup.reach, towers.length);
  for (const enemy of enemies) lookout.add(enemy);
  return {
    tick,
    time,
    lives,
    gold,
    spawned,
    setup,
    waves,
    towers,
    enemies,
    commands: [],
    events: [],
    lookout,
    work: 0,
  };
}

function copyOf(progress: WaveProgress): WaveProgress {
  const copies = Object.entries(progress).map(([key, value]) => [key, Array.isArray(value) ? [...value] : value]);
  return Object.fromEntries(copies) as WaveProgress;
}

/** Brings an enemy's place up to date, which a tick does only for those that a tower aims at. */
export function locate({ time }: State, enemy: Enemy): void {
  enemy.stepTo(time - enemy.spawnTime);
  enemy.locate(enemy.index);
}
