import { MOST_AT_ONCE, mostAtOnce } from '../../balance/cuts.ts';
import { enemiesWithChildren, type Setup } from '../../battle/internal.ts';
import { formatCount } from '../../formats/message.ts';
import { LIMITS } from '../../level/limits.ts';
import { slotsOf } from '../../level/planTowers.ts';
import type { Level } from '../../level/schema.ts';
import { tileIndexes } from '../../level/tiles.ts';
import { isOverspent, towerCostOf } from '../../level/towerCost.ts';
import { figure, waveName } from '../../level/wording.ts';

// What a player is told before a game, of all that is known without playing.

export interface Remark {
  readonly title: string;
  readonly text: string;
}

function tooLarge(most: number, what: string): Remark {
  const text = `It is past the limit of ${formatCount(most)} ${what}. Send fewer, and try again.`;
  return { title: 'This level is too large to play', text };
}

/** Why a level cannot be played at all, if it cannot. */
export function whyUnplayable(level: Level, setup: Setup): Remark | undefined {
  const enemies = enemiesWithChildren(setup);
  const title = 'There is nothing to hold against';
  if (level.waves.length === 0) return { title, text: 'The level has no waves. Add one, and try again.' };
  if (enemies === 0) return { title, text: 'No wave sends an enemy. A group needs an enemy type and a path to walk.' };
  if (level.lives <= 0)
    return { title: 'This level is lost at the start', text: 'It starts with no lives. Give it some, and try again.' };
  if (enemies > LIMITS.enemies) return tooLarge(LIMITS.enemies, 'enemies, children included');
  return mostAtOnce(setup) > MOST_AT_ONCE ? tooLarge(MOST_AT_ONCE, 'enemies that appear at once') : undefined;
}

export function whyNoPlace(level: Level, { places, towers }: Setup): string | undefined {
  const taken = new Set(towers.map((tower) => places.siteOf(tower).key));
  const slots = slotsOf(level);
  if (slots.length > 0)
    return slots.every((slot) => taken.has(places.siteOf(slot).key))
      ? 'Every slot has a tower. You can upgrade those, or sell one to make room.'
      : undefined;
  const { width } = level.grid;
  const hasRoom = tileIndexes(level).some((index, i) => {
    const tile = level.tiles?.types[index];
    const cell = { x: i % width, y: Math.floor(i / width) };
    return (tile ? tile.buildable : !places.isOnRoad(cell)) && !taken.has(places.siteOf(cell).key);
  });
  return hasRoom
    ? undefined
    : 'Every cell is road, is taken or has a tile that is not buildable, and there are no slots.';
}

/** What is odd about a level that can be played. */
export function remarksOn(level: Level, setup: Setup): Remark[] {
  const remarks: Remark[] = [];
  const noPlace = whyNoPlace(level, setup);
  if (noPlace) remarks.push({ title: 'There is no place to build', text: noPlace });
  const { groups, waves } = setup.model;
  const endless = groups.find(({ count }) => count === Infinity);
  if (endless) {
    const text = `${waveName(level, level.waves[endless.wave]!)} has an endless group, so the level cannot be won. Hold out for as long as you can, up to an hour.`;
    remarks.push({ title: 'This level never ends', text });
  } else if (waves.some(({ spawning }) => spawning > LIMITS.timelineSeconds)) {
    const text = 'A game stops at the limit of one hour, and a wave goes on for longer than that.';
    remarks.push({ title: 'This level is too long to finish', text });
  }
  if (isOverspent(level)) {
    const text = `The starting towers cost ${figure(towerCostOf(level))} gold, and the level starts with ${figure(level.gold)}. No plan can hold it, however the game goes.`;
    remarks.push({ title: 'You start in debt', text });
  }
  return remarks;
}
