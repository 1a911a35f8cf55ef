import { amount, GUARD } from '../../core/numbers.ts';
import type { Tower, TowerType } from '../../level/schema.ts';
import { emptyWhereabouts, type Field } from './field.ts';
import { Table } from './table.ts';

export const NOBODY = -1;
const LOOKS_PER_AIM = 500;
const [ENEMY, UNTIL] = [0, 1];

/** A tower in play: who is near it, whom it picks, and when it is ready. */
export class Gun {
  /** Its place in `level.towers`. */
  readonly number: number;
  readonly x: number;
  readonly y: number;
  readonly range: number;
  readonly damage: number;
  /** The first tick on which it can fire. */
  readyTick = 0;
  /** What the last finished `aim` found. */
  target = NOBODY;
  kills = 0;
  dealt = 0;
  /** How many enemies may be in range: the rows of `near` that are in use. */
  nearCount = 0;
  private readonly near = new Table(2);
  private readonly ticksPerShot: number;
  // Shots are timed from the first of an unbroken burst, so that rounding up to ticks never adds up.
  private burstTick = -Infinity;
  private burstShots = 0;
  private looked = 0;
  private leastWay = Infinity;
  private readonly place = emptyWhereabouts();

  constructor(number: number, { x, y }: Tower, type: TowerType, tickRate: number) {
    this.number = number;
    this.x = x;
    this.y = y;
    this.range = amount(type.range, 0);
    this.damage = amount(type.damage, 0);
    this.ticksPerShot = Math.min(tickRate / amount(type.rate, 0), Number.MAX_SAFE_INTEGER);
  }

  watch(enemy: number, until: number): void {
    if (this.nearCount === this.near.length) this.near.add();
    this.near.set(this.nearCount, ENEMY, enemy);
    this.near.set(this.nearCount++, UNTIL, until);
  }

  /** How many enemies the next call of `aim` will look at. */
  looksAhead(): number {
    return Math.min(this.nearCount - this.looked, LOOKS_PER_AIM);
  }

  /** Looks for the enemy in range with the least way left. In a crowd it returns false, and must be called again. */
  aim(field: Field, time: number): boolean {
    const { near, place } = this;
    const reach = (this.range + GUARD) ** 2;
    if (this.looked === 0) this.target = NOBODY;
    for (let looks = this.looksAhead(); looks > 0; looks--) {
      const enemy = near.get(this.looked, ENEMY) | 0;
      if (near.get(this.looked, UNTIL) < time || !field.isAlive(enemy)) {
        near.set(this.looked, ENEMY, near.get(--this.nearCount, ENEMY));
        near.set(this.looked, UNTIL, near.get(this.nearCount, UNTIL));
        continue;
      }
      this.looked++;
      if (!field.locate(enemy, time, place) || (place.x - this.x) ** 2 + (place.y - this.y) ** 2 > reach) continue;
      const way = place.distanceToExit;
      const isBetter =
        this.target === NOBODY ||
        way < this.leastWay - GUARD ||
        (way <= this.leastWay + GUARD && field.spawnedBefore(enemy, this.target));
      if (!isBetter) continue;
      this.target = enemy;
      this.leastWay = way;
    }
    if (this.looked < this.nearCount) return false;
    this.looked = 0;
    return true;
  }

  /** Fires up to `wanted` of the shots that are due on a tick, and returns how many. It must be ready. */
  fire(tick: number, wanted: number): number {
    if (this.burstShots === 0 || tick > this.readyTick) {
      this.burstTick = tick;
      this.burstShots = 0;
    }
    const ticks = tick - this.burstTick;
    const due = ticks > 0 ? Math.floor((ticks + GUARD) / this.ticksPerShot) + 1 - this.burstShots : 1;
    const shots = Math.max(1, Math.min(wanted, due));
    this.burstShots += shots;
    const next = this.burstTick + Math.ceil(this.burstShots * this.ticksPerShot - GUARD);
    this.readyTick = shots < due ? tick : Math.max(tick + 1, next);
    return shots;
  }
}
