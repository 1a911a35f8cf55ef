import type { Frame } from '../../core/frame.ts';
import { indexById } from '../../core/ids.ts';
import { waveStart, type Model } from '../../core/model.ts';
import { GUARD } from '../../core/numbers.ts';
import { simulateModel, type FullSimulation } from '../../core/simulation.ts';
import type { Level } from '../../level/schema.ts';
import type { Battle } from './battle.ts';
import { emptyWhereabouts, fullHealthOf } from './field.ts';
import { DEATH, LEAK, type Ledger } from './ledger.ts';

const MOST_EFFECTS = 200;
/** Long enough before its exit for an enemy still to be there. */
const LAST_MOMENT = 1e-6;

export interface BattleFrame extends Frame {
  /** From 0 to 1 of the enemy's full health. */
  readonly health: Float64Array;
}

export interface Effect {
  readonly kind: 'shot' | 'death' | 'leak';
  readonly time: number;
  /** Where the enemy was. */
  readonly x: number;
  readonly y: number;
  /** For a shot, the index in `level.towers`. Otherwise -1. */
  readonly tower: number;
  readonly group: number;
}

export interface EnemyState {
  readonly x: number;
  readonly y: number;
  /** In points, like `fullHealth`. */
  readonly health: number;
  readonly fullHealth: number;
  readonly distanceToNext: number;
  /** If nothing kills it. Infinity on a loop. */
  readonly timeToExit: number;
  readonly diesAt: number;
}

/** A battle as it looks at any time, asked in any order. */
export interface Playout {
  /** The living. The next call overwrites the arrays. */
  readonly enemiesAt: (time: number) => BattleFrame;
  /** What happened after `time - window`, up to `time`: the newest 200, oldest first. */
  readonly effectsAt: (time: number, window: number) => Effect[];
  /** Undefined unless that enemy is alive. */
  readonly enemyAt: (group: number, index: number, time: number) => EnemyState | undefined;
}

/** `battle` may be that of an earlier version of the level: what it knows is matched by id. */
export function createPlayout({ model }: FullSimulation, level: Level, battle: Battle): Playout {
  const { ledger } = battle.records;
  const { groups, enemiesAt: walkersAt } = simulateModel(model, waveStartsFor(model, battle));
  const foughtById = indexById(battle.groups.map(({ id }) => id));
  const histories = groups.map(({ id, start }) => {
    const fought = foughtById.get(id) ?? -1;
    const wounds = battle.records.wounds[fought];
    return wounds?.size ? { wounds, shift: start - battle.groups[fought]!.start } : undefined;
  });
  const groupById = indexById(groups.map(({ id }) => id));
  const towerById = indexById(level.towers.map(({ id }) => id));
  const anyWounds = histories.some(Boolean);
  const place = emptyWhereabouts();
  const frame = { ...walkersAt(-1), health: new Float64Array(0) };

  function healthAt(group: number, index: number, time: number): number {
    const history = histories[group];
    const shots = history?.wounds.get(index);
    return history && shots ? healthAfter(ledger, shots, time - history.shift) : 1;
  }

  function ageAt(group: number, index: number, time: number): number {
    return time - groups[group]!.start - index * model.groups[group]!.troop.interval;
  }

  function enemiesAt(time: number): BattleFrame {
    Object.assign(frame, walkersAt(time));
    if (frame.health.length < frame.x.length) frame.health = new Float64Array(frame.x.length).fill(1);
    if (!anyWounds) return frame;
    const { x, y, heading, group, index, health } = frame;
    let count = 0;
    for (let i = 0; i < frame.count; i++) {
      const left = healthAt(group[i]!, index[i]!, time);
      if (left === 0) continue;
      x[count] = x[i]!;
      y[count] = y[i]!;
      heading[count] = heading[i]!;
      group[count] = group[i]!;
      index[count] = index[i]!;
      health[count++] = left;
    }
    frame.count = count;
    return frame;
  }

  function effectOf(row: number): Effect | undefined {
    const entry = ledger.kindOf(row);
    const kind = entry >= 0 ? 'shot' : entry === DEATH ? 'death' : entry === LEAK ? 'leak' : undefined;
    if (!kind) return undefined;
    const group = groupById.get(battle.groups[ledger.groupOf(row)]!.id);
    const tower = kind === 'shot' ? towerById.get(battle.towers[entry]!.id) : -1;
    const index = ledger.indexOf(row);
    if (group === undefined || tower === undefined || index >= groups[group]!.count) return undefined;
    const { troop } = model.groups[group]!;
    const time = ledger.timeOf(row);
    const age = kind === 'leak' ? troop.lifetimeOf(index) - LAST_MOMENT : ageAt(group, index, time);
    const found = troop.locate(index, age, place);
    if (!found && kind !== 'leak') return undefined;
    const { x, y } = found ? place : troop.routeOf(index).last;
    return { kind, time, x, y, tower, group };
  }

  function effectsAt(time: number, window: number): Effect[] {
    const effects: Effect[] = [];
    const first = ledger.countBy(time - window);
    for (let row = ledger.countBy(time) - 1; row >= first && effects.length < MOST_EFFECTS; row--) {
      const effect = effectOf(row);
      if (effect) effects.push(effect);
    }
    return effects.reverse();
  }

  function enemyAt(group: number, index: number, time: number): EnemyState | undefined {
    const troop = model.groups[group]?.troop;
    if (!troop || !Number.isInteger(index) || index < 0 || index >= troop.count) return undefined;
    const age = ageAt(group, index, time);
    const left = healthAt(group, index, time);
    if (left === 0 || !troop.locate(index, age, place)) return undefined;
    const history = histories[group];
    const lastShot = history?.wounds.get(index)?.at(-1);
    const dies = history && lastShot !== undefined && ledger.healthLeftBy(lastShot) === 0;
    const fullHealth = fullHealthOf(model, level, group);
    const lifetime = troop.lifetimeOf(index);
    return {
      x: place.x,
      y: place.y,
      health: Number((left * fullHealth).toPrecision(15)),
      fullHealth,
      distanceToNext: place.distanceToNext,
      timeToExit: lifetime < Infinity ? lifetime - age : Infinity,
      diesAt: dies ? ledger.timeOf(lastShot) + history.shift : Infinity,
    };
  }

  return { enemiesAt, effectsAt, enemyAt };
}

/** The level's own triggers, with each wave that had kills taking as long as it did in the battle. */
function waveStartsFor(model: Model, battle: Battle): number[] {
  const foughtById = indexById(battle.waves.map(({ id }) => id));
  let start = 0;
  let end = 0;
  return model.waves.map(({ id, troops }, index) => {
    start = waveStart(model, index, start, end);
    const fought = battle.waves[foughtById.get(id) ?? -1];
    end = fought?.killed
      ? fought.end + (start - fought.start)
      : troops.reduce((latest, troop) => Math.max(latest, start + troop.delay + troop.duration()), start);
    return start;
  });
}

/** The part of its health that an enemy has left after those of its `shots` that came by a time. */
function healthAfter(ledger: Ledger, shots: readonly number[], time: number): number {
  let low = 0;
  let high = shots.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (ledger.timeOf(shots[middle]!) <= time + GUARD) low = middle + 1;
    else high = middle;
  }
  return low > 0 ? ledger.healthLeftBy(shots[low - 1]!) : 1;
}
