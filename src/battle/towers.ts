import type { TowerType } from './unitTypes.ts';

/** A tower that stands, or once stood. */
export interface TowerState {
  /** Its place among all that ever stood, oldest first. */
  readonly number: number;
  readonly id: string;
  readonly x: number;
  readonly y: number;
  /** The index of the step that built it, or -1. */
  readonly step: number;
  /** Its type's id, and that type's place in the setup's list. */
  type: string;
  typeIndex: number;
  /** How often it has been upgraded, and all that was paid for it. */
  rank: number;
  paid: number;
  /** In seconds. `sold` is Infinity while it stands. */
  readonly built: number;
  sold: number;
  kills: number;
  /** The health that it has taken. */
  damage: number;
  /** The first tick on which it can fire. */
  readyTick: number;
  /**
   * Shots are timed from the first of an unbroken burst, so that rounding up to ticks never adds up. After an upgrade
   * they are counted afresh, from `burstOffset` ticks into the burst.
   */
  burstTick: number;
  burstOffset: number;
  burstShots: number;
}

type Placing = Pick<TowerState, 'number' | 'id' | 'type' | 'x' | 'y'> & Partial<TowerState>;

export function newTower(placing: Placing, { number, cost }: TowerType): TowerState {
  return copyOfTower({ ...placing, typeIndex: number, paid: cost });
}

/** Spelt out, because objects made by spreading each get a layout of their own, which slows every tick. */
export function copyOfTower(tower: Placing): TowerState {
  const { number, id, x, y, step = -1, type, typeIndex = 0, rank = 0, paid = 0, built = 0, sold = Infinity } = tower;
  const { kills = 0, damage = 0, readyTick = -1, burstTick = 0, burstOffset = 0, burstShots = 0 } = tower;
  // prettier-ignore
  return { number, id, x, y, step, type, typeIndex, rank, paid, built, sold, kills, damage, readyTick, burstTick, burstOffset, burstShots };
}
