import { Mover, TimeQueue, WaveQueue, type ModelGroup, type WaveProgress } from '../core/internal.ts';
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

  constructor(group: ModelGroup, index: number) {
    super(group.routeOf(index), group);
    this.group = group.number;
    this.index = index;
  }

  /** When it reaches its next waypoint, or is gone. */
  get arrivalTime(): number {
    return this.spawnTime + this.ageAtNext;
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
  /** By id, oldest first. */
  readonly enemies: Map<number, Enemy>;
  // These two say who needs attention when, and are worked out from the enemies.
  readonly arrivals: TimeQueue;
  readonly lookout: Lookout<Enemy>;
  // The rest is of the tick in play.
  commands: readonly Command[];
  events: BattleEvent[];
  /** The range checks so far, and what else cost as much: a measure of cost that is the same on every machine. */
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
  const { model, lives, gold, towers } = setup;
  return stateOf(setup, { tick: -1, time: 0, lives, gold, spawned: 0 }, new WaveQueue(model), towers);
}

export function checkpointOf({ tick, time, lives, gold, spawned, waves, towers, enemies }: State): Checkpoint {
  const living = [...enemies.values()];
  const enemyFields = Object.keys(living[0] ?? {});
  const packed = new Float64Array(living.length * enemyFields.length);
  enemyFields.forEach((field, column) => {
    living.forEach((enemy, row) => (packed[row * enemyFields.length + column] = Reflect.get(enemy, field) as number));
  });
  const copies = { waves: copyOf(waves.progress), towers: towers.map(towerState) };
  return { tick, time, lives, gold, spawned, ...copies, enemies: packed, enemyFields };
}

export function restore(setup: Setup, checkpoint: Checkpoint): State {
  const { model } = setup;
  const { enemies: packed, enemyFields: fields, waves, towers } = checkpoint;
  const state = stateOf(setup, checkpoint, new WaveQueue(model, copyOf(waves)), towers);
  const [group, index] = [fields.indexOf('group'), fields.indexOf('index')];
  for (let at = 0; at < packed.length; at += fields.length) {
    const enemy = new Enemy(model.groups[packed[at + group]!]!, packed[at + index]!);
    fields.forEach((field, i) => Reflect.set(enemy, field, packed[at + i]));
    enemy.goTo(enemy.runIndex, enemy.legIndex);
    state.enemies.set(enemy.id, enemy);
    track(state, enemy);
  }
  return state;
}

/** Notes when an enemy next needs moving, and which towers it may meet before then. */
export function track({ arrivals, lookout }: State, enemy: Enemy): void {
  arrivals.add(enemy.arrivalTime, enemy.id);
  lookout.add(enemy);
}

/** Spelt out, because objects made by spreading each get a layout of their own, which slows every tick. */
function towerState(tower: Tower & Partial<TowerState>): TowerState {
  const { id, type, x, y, range, damage, rate, readyTick = 0, burstTick = 0, burstShots = 0 } = tower;
  return { id, type, x, y, range, damage, rate, readyTick, burstTick, burstShots };
}

function stateOf(
  setup: Setup,
  { tick, time, lives, gold, spawned }: Counters,
  waves: WaveQueue,
  placed: readonly Tower[],
): State {
  const [towers, enemies, arrivals] = [placed.map(towerState), new Map<number, Enemy>(), new TimeQueue()];
  const lookout = new Lookout<Enemy>(setup.reach, towers.length);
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
    arrivals,
    lookout,
    commands: [],
    events: [],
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
