import type { Properties } from '../../level/schema.ts';

// What designers' names for layers, objects and tiles say about them.

/** A layer's name is judged again for each of its objects, so only its start counts. */
export const LONGEST_NAME = 200;

/** "enemySpawn_2" gives enemy, spawn. */
export function wordsIn(name: string): string[] {
  const spaced = name.slice(0, LONGEST_NAME).replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2');
  return spaced.toLowerCase().match(/\p{L}+/gu) ?? [];
}

export const phraseOf = (name: string): string => wordsIn(name).join(' ');

export function mentions(words: string): (name: string) => boolean {
  const pattern = new RegExp(`(^| )(${words.replaceAll(' ', '|')})s?( |$)`);
  return (name) => pattern.test(phraseOf(name));
}

export const saysStart = mentions('spawn spawner spawnpoint enemyspawn start startpoint begin entry entrance');
export const saysEnd = mentions('goal end endpoint exit finish destination');
export const saysPath = mentions(
  'waypoint wp wpt way path pathway route road lane track trail patrol checkpoint ' +
    'enemypath pathnode pathpoint navpoint turningpoint',
);
export const saysStep = mentions('point pt p node corner turn bend step mid middle via');
export const saysRoad = mentions('road roadway path pathway way route street track trail lane');

const mentionsNext = mentions('next nxt nextid successor following branch fork alt alternative');
const mentionsPrevious = mentions('prev previous previd predecessor from');
/** A door's `nextLevel` or a sign's `nextText` leads nowhere on this map. */
const saysElsewhere = mentions('level map room scene stage wave dialog dialogue text page frame time delay');

// Of a property that refers to another object.
export const saysNext = (name: string): boolean => mentionsNext(name) && !saysElsewhere(name);
export const saysPrevious = (name: string): boolean => mentionsPrevious(name) && !saysElsewhere(name);
export const saysNeighbour = (name: string): boolean => saysNext(name) || saysPrevious(name);
export const saysOnward = mentions('to goto target link connection destination dest exit out child children first');

const SIDE = /^(\p{L}{0,2}|north|south|east|west|left|right|top|bottom|upper|lower|main|side|air|red|blue)$/u;

/** Whether a name could be that of a lane and of no thing: none at all, a letter or two, or a side of the map. */
export const saysSide = (name: string): boolean => SIDE.test(phraseOf(name));

const PLACE = '(slot|place|placement|spot|site|pad|base|plot|position|pos|point|location|socket|foundation|platform)s?';
const TOWER_PLACE = new RegExp(`(^| )(slots?|buildables?|(tower|turret|build|building|buildable)s? ?${PLACE})( |$)`);

/** As in "no build spots", but not "slot no. 3". */
const saysNot = (name: string): boolean => /(^| )(no|non|not) \p{L}/u.test(phraseOf(name));

function saysTowerPlace(name: string): boolean {
  return TOWER_PLACE.test(phraseOf(name)) && !saysNot(name);
}

/** A bare "tower" or "pad" counts too, which "tower door" and "jump pad" do not. */
export function isTowerPlace(name: string): boolean {
  return saysTowerPlace(name) || /^(tower|turret|placement|pad|plot|spot)s?$/.test(phraseOf(name));
}

const saysScenery = mentions(
  'tower turret slot build buildable building placement tree bush rock stone decor decoration deco prop scenery ' +
    'wall obstacle barrier fence cliff solid water lake river zone area region trigger camera player light shadow ' +
    'torch coin chest item pickup',
);
/** A "water path" is a path, but "path collision" is none. */
const saysOutline = mentions(
  'collision collisionlayer collider collide collidable hitbox physic blocker blocking blocked impassable ' +
    'bound boundary boundarie border outline navmesh occluder',
);

export type Purpose = 'path' | 'scenery';

export function purposeOf(name: string): Purpose | undefined {
  if (saysOutline(name)) return 'scenery';
  return saysPath(name) ? 'path' : saysScenery(name) ? 'scenery' : undefined;
}

export function isScenery(name: string): boolean {
  return purposeOf(name) === 'scenery';
}

const KIND_KEY = /^(type|kind|class|category|tag|role)$/i;
export const isOn = (value: unknown): boolean => /^(true|yes|1)$/i.test(String(value));

/** By a name, and else by a property such as `collides: true` or `type: wall`. */
export function purposeFrom(name: string, properties: Properties): Purpose | undefined {
  const stated = Object.entries(properties).map(([key, value]) => {
    if (KIND_KEY.test(key)) return purposeOf(String(value));
    return isOn(value) && (saysOutline(key) || /^(is_?)?(solid|wall|obstacle)$/i.test(key)) ? 'scenery' : undefined;
  });
  return purposeOf(name) ?? stated.find(Boolean);
}

/** Lower case, with no punctuation and no unit in brackets. */
export function bare(name: string): string {
  return name
    .slice(0, LONGEST_NAME)
    .toLowerCase()
    .replace(/[([].*|[^\p{L}\p{N}#]/gu, '');
}

/** "point12" gives "point", so that numbered names fall into one list. */
export function withoutNumber(name: string): string {
  let end = name.length;
  while (end > 0 && /[\d_ -]/.test(name.charAt(end - 1))) end--;
  return name.slice(0, end);
}
