// What designers' names for layers, objects and tiles say about them.

/** "enemySpawn_2" gives "enemy spawn". */
function wordsOf(name: string): string {
  return name
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .toLowerCase()
    .replace(/\P{L}+/gu, ' ');
}

export function mentions(words: string): (name: string) => boolean {
  const pattern = new RegExp(`(^| )(${words.replaceAll(' ', '|')})s?( |$)`);
  return (name) => pattern.test(wordsOf(name));
}

export const saysStart = mentions('spawn spawner spawnpoint enemyspawn start startpoint begin entry entrance');
export const saysEnd = mentions('goal end endpoint exit finish destination');
export const saysPath = mentions('waypoint wp wpt way path pathway route road lane track trail patrol checkpoint');
export const saysStep = mentions('point pt p node corner turn bend step mid middle via');
export const saysRoad = mentions('road roadway path pathway way route street track trail lane');

const PLACE = '(slot|place|placement|spot|site|pad|base|plot|position|pos|point|location|socket|foundation|platform)s?';
const TOWER_PLACE = new RegExp(`(^| )(slots?|buildables?|(tower|turret|build|building|buildable)s? ?${PLACE})( |$)`);

/** As in "no build spots", but not "slot no. 3". */
const saysNot = (name: string): boolean => /(^| )(no|non|not) \p{L}/u.test(wordsOf(name));

function saysTowerPlace(name: string): boolean {
  return TOWER_PLACE.test(wordsOf(name)) && !saysNot(name);
}

/** A bare "tower" or "pad" counts too, which "tower door" and "jump pad" do not. */
export function isTowerPlace(name: string): boolean {
  return saysTowerPlace(name) || /^ ?(tower|turret|placement|pad|plot|spot)s? ?$/.test(wordsOf(name));
}

const saysScenery = mentions(
  'tower turret slot build buildable building placement tree bush rock stone decor decoration deco prop scenery ' +
    'collision collider wall obstacle water lake zone area bound boundary camera player light torch coin chest item pickup',
);

export function isScenery(name: string): boolean {
  return saysScenery(name) && !saysPath(name);
}
