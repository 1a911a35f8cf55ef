import type { Model } from '../../core/model.ts';
import { amount, GUARD } from '../../core/numbers.ts';
import type { Troop, Whereabouts } from '../../core/troop.ts';
import type { Level } from '../../level/schema.ts';
import { Table } from './table.ts';

const [GROUP, INDEX, HEALTH, PASSES] = [0, 1, 2, 3];
const GONE = -1;

/** A group in play. */
export interface Squad {
  /** Its place among the level's groups. */
  readonly number: number;
  readonly wave: number;
  readonly troop: Troop;
  readonly fullHealth: number;
  readonly bounty: number;
  readonly livesCost: number;
  readonly wounds: Map<number, number[]>;
  start: number;
  lastGone: number;
  spawned: number;
  killed: number;
  leaked: number;
}

export function fullHealthOf(model: Model, level: Level, group: number): number {
  const { troop, enemy } = model.groups[group]!;
  return amount(level.enemies[enemy]?.health, 0) * amount(troop.data.healthFactor, 1);
}

export function emptyWhereabouts(): Whereabouts {
  return { x: 0, y: 0, heading: 0, distanceToNext: 0, distanceToExit: 0 };
}

/** Every enemy that has spawned, each known by a number. */
export class Field {
  readonly squads: readonly Squad[];
  private readonly enemies = new Table(4);

  constructor(model: Model, level: Level) {
    this.squads = model.groups.map(({ troop, wave, enemy }, number) => ({
      number,
      wave,
      troop,
      fullHealth: fullHealthOf(model, level, number),
      bounty: level.enemies[enemy]?.bounty ?? 0,
      livesCost: level.enemies[enemy]?.livesCost ?? 0,
      wounds: new Map<number, number[]>(),
      start: Infinity,
      lastGone: 0,
      spawned: 0,
      killed: 0,
      leaked: 0,
    }));
  }

  get spawned(): number {
    return this.enemies.length;
  }

  spawn(squad: Squad): number {
    const enemy = this.enemies.add();
    this.enemies.set(enemy, GROUP, squad.number);
    this.enemies.set(enemy, INDEX, squad.spawned++);
    this.setHealth(enemy, squad.fullHealth);
    return enemy;
  }

  remove(enemy: number): void {
    this.setHealth(enemy, GONE);
  }

  isAlive(enemy: number): boolean {
    return this.healthOf(enemy) !== GONE;
  }

  squadOf(enemy: number): Squad {
    return this.squads[this.enemies.get(enemy, GROUP)]!;
  }

  indexOf(enemy: number): number {
    return this.enemies.get(enemy, INDEX);
  }

  healthOf(enemy: number): number {
    return this.enemies.get(enemy, HEALTH);
  }

  setHealth(enemy: number, health: number): void {
    this.enemies.set(enemy, HEALTH, health);
  }

  /** How many times it has come near a tower. */
  passesOf(enemy: number): number {
    return this.enemies.get(enemy, PASSES);
  }

  countPass(enemy: number): void {
    this.enemies.set(enemy, PASSES, this.passesOf(enemy) + 1);
  }

  spawnTimeOf(enemy: number): number {
    const { start, troop } = this.squadOf(enemy);
    return start + this.indexOf(enemy) * troop.interval;
  }

  /** Summed in the core's order, so that the two agree to the last bit. */
  exitTimeOf(enemy: number): number {
    const { start, troop } = this.squadOf(enemy);
    const index = this.indexOf(enemy);
    return start + (index * troop.interval + troop.lifetimeOf(index));
  }

  locate(enemy: number, time: number, into: Whereabouts): boolean {
    const { start, troop } = this.squadOf(enemy);
    const index = this.indexOf(enemy);
    return troop.locate(index, time - start - index * troop.interval, into);
  }

  /** Of two who spawned together, the one first in the file counts as the earlier. */
  spawnedBefore(a: number, b: number): boolean {
    const gap = this.spawnTimeOf(a) - this.spawnTimeOf(b);
    if (Math.abs(gap) > GUARD) return gap < 0;
    return (this.squadOf(a).number - this.squadOf(b).number || a - b) < 0;
  }
}
