import { enemiesWithChildren, SLOT, type Setup } from '../../battle/internal.ts';
import { LIMITS } from '../../level/limits.ts';
import type { Level } from '../../level/schema.ts';
import { isOverspent, towerCostOf } from '../../level/towerCost.ts';
import { figure, waveName } from '../../level/wording.ts';
import type { Obstacle } from './answer.ts';
import type { SearchSpace } from './searchSpace.ts';
import { linesOf, offersAfter } from './purchases.ts';

function tooLarge(most: number, what: string): Obstacle {
  const limit = `${most.toLocaleString('en-US')} ${what}`;
  return { result: 'unfinished', obstacle: `The level is too large to search: it is past the limit of ${limit}.` };
}

export const TOO_MUCH_WORK = tooLarge(LIMITS.searchedRangeChecks, 'range checks in one battle');

/** For a level that a first plan cannot bring to an end, however weak the enemies. Every battle of it would last an hour. */
export function neverEnds(isLost: boolean): Obstacle {
  const obstacle =
    'The level does not end within the hour: some enemies never reach an exit, and the towers tried do not kill them even at a hundredth of their health. Give them a way out, or a tower that can hit them.';
  return { result: isLost ? 'lost' : 'unfinished', obstacle };
}

/** When the last enemy spawns, if each dies as it does. */
function shortestSeconds({ model }: Setup): number {
  let [start, last] = [0, 0];
  model.waves.forEach(({ data, spawning }, i) => {
    start += Math.max(0, data.delay ?? 0) + (i > 0 && data.after !== 'started' ? model.waves[i - 1]!.spawning : 0);
    last = Math.max(last, start + spawning);
  });
  return last;
}

/** What rules a search out, of all that is known without playing. */
export function obstacleIn(level: Level, setup: Setup): Obstacle | undefined {
  if (isOverspent(level)) {
    const obstacle = `No plan can hold: the starting towers cost ${figure(towerCostOf(level))} gold, and the level starts with ${figure(level.gold)}.`;
    return { result: 'overspent', obstacle };
  }
  if (level.lives <= 0) return { result: 'lost', obstacle: 'No plan can hold: the level starts with no lives.' };
  const endless = setup.model.groups.find(({ count }) => count === Infinity);
  if (endless) {
    const name = waveName(level, level.waves[endless.wave]!);
    const obstacle = `${name} has an endless group, so the level never ends and cannot be won. Give the group a count to find out how hard it is.`;
    return { result: 'unfinished', obstacle };
  }
  const enemies = enemiesWithChildren(setup);
  if (enemies === 0) {
    const obstacle = 'No wave sends an enemy, so there is nothing to hold against. A group needs an enemy and a path.';
    return { result: 'holds', obstacle };
  }
  if (enemies > LIMITS.searchedEnemies) return tooLarge(LIMITS.searchedEnemies, 'enemies, children included');
  if (level.waves.length > LIMITS.searchedWaves) return tooLarge(LIMITS.searchedWaves, 'waves');
  if (level.towerTypes.length > LIMITS.searchedTowerTypes) return tooLarge(LIMITS.searchedTowerTypes, 'tower types');
  if (shortestSeconds(setup) <= LIMITS.timelineSeconds) return undefined;
  return {
    result: 'unfinished',
    obstacle: "The waves go on past the timeline's limit of one hour, so no plan can hold.",
  };
}

/** Why no plan can have a step, if none can. */
export function whyNothingToBuy(space: SearchSpace): string | undefined {
  const { towerTypes, buildable, sites, gold, earnings, level } = space;
  const rewards = (level.waves ?? []).reduce((sum, { reward = 0 }) => sum + Math.max(0, reward), 0);
  // There is no bounty before there is a tower.
  const mostGold = level.towers?.length ? earnings.at(-1)! : gold + rewards;
  const offers = linesOf(space, []).flatMap((line) => offersAfter(space, line, buildable));
  if (offers.some((type) => towerTypes[type]!.cost <= Math.max(0, mostGold))) return undefined;
  if (towerTypes.length === 0) return 'The level has no tower types.';
  if (buildable.length === 0) return 'No tower type is buildable.';
  if (sites.some(({ standing }) => standing === undefined)) return 'There is never enough gold for a tower.';
  return level.markers?.some((marker) => marker.kind === SLOT)
    ? 'There is no place to build: no free slot is in reach of a road.'
    : 'There is no place to build: no free, buildable cell is in reach of a road.';
}
