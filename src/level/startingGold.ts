import type { Level, Roster } from './schema.ts';

const STARTING_TOWERS = 2;

/** Undefined where no tower type can be built. */
function cheapestCost({ towerTypes }: Pick<Roster, 'towerTypes'>): number | undefined {
  const costs = towerTypes.filter(({ buildable }) => buildable !== false).map(({ cost }) => cost);
  return costs.length > 0 ? Math.min(...costs) : undefined;
}

/** A level that is new to a project gets gold for two of the roster's cheapest tower, unless it has some. */
export function withStartingGold(level: Level, roster: Roster): Level {
  return level.gold === 0 ? { ...level, gold: STARTING_TOWERS * Math.max(0, cheapestCost(roster) ?? 0) } : level;
}

/** Says so where a level starts with no tower, and with too little gold to build one. */
export function whyNoFirstTower(level: Level): string | undefined {
  const cost = cheapestCost(level) ?? 0;
  if (level.towers.length > 0 || cost <= Math.max(0, level.gold)) return undefined;
  return `The level starts with ${level.gold} gold, and the cheapest tower costs ${cost}. Raise the level’s Gold.`;
}
