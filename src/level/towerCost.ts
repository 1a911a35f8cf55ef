import { EPSILON } from '../core/internal.ts';
import type { Level } from './schema.ts';

export function towerCostOf({ towers, towerTypes }: Level): number {
  const costs = new Map(towerTypes.map(({ id, cost }) => [id, cost]));
  return towers.reduce((sum, { type }) => sum + (costs.get(type) ?? 0), 0);
}

/** Whether the towers that stand from the start cost more than the level's gold. */
export function isOverspent(level: Level): boolean {
  return towerCostOf(level) > Math.max(0, level.gold) + EPSILON;
}
