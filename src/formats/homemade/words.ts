import { bare, LONGEST_NAME, mentions, wordsIn } from '../import/vocabulary.ts';

// What the names in a home-made file say about the values under them.

export type Axis = 'x' | 'y' | 'z';

const AXIS = /^(?:pos|position|tile|cell|grid|world|point|pixel|coord)?([xyz])(?:pos|position|coord|coordinate|px)?$/;
const saysPath = mentions('path route waypoint checkpoint lane road track trail way polyline');
const saysOther = mentions(
  'tower turret tree rock bush bushes decor decoration prop obstacle wall block blocked build buildable slot spot ' +
    'spawn spawner exit goal base enemy enemies wave light coin pickup color colour camera bound size scale ' +
    'entities water tile',
);
/** "pathColours" holds no path. */
const TRAIT = /^(colou?r|size|width)s?$/;
const CONTAINER = /^(points?|waypoints?|nodes?|coords|coordinates|positions|vertices|path|items?|asset|data|)$/;
export const START = /^(start|spawn(er)?|entry|entrance|begin)(point|pos|position)?$/;
export const EXIT = /^(end|exit|goal|finish|base|castle|core|home|destination)(point|pos|position)?$/;
const LEVELS = /(levels|maps|stages|missions|(level|map)s?_?(data|list|configs?|defs|definitions))$/i;

export function axisOf(name: string): Axis | undefined {
  const word = bare(name);
  if (word === 'col' || word === 'column') return 'x';
  if (word === 'row') return 'y';
  const axis = AXIS.exec(word)?.[1];
  return axis === 'x' || axis === 'y' || axis === 'z' ? axis : undefined;
}

/** Where each axis is among these names, or -1. A plain `x` wins over `tileX` or `column`. */
export function axisPlaces(names: readonly string[]): Record<Axis, number> {
  const places = { x: -1, y: -1, z: -1 };
  names.forEach((name, index) => {
    const axis = axisOf(name);
    if (axis && (places[axis] < 0 || (bare(name) === axis && bare(names[places[axis]] ?? '') !== axis)))
      places[axis] = index;
  });
  return places;
}

export type Meaning = 'path' | 'other' | 'unknown';

export function meaningOf(name: string, otherwise: Meaning = 'unknown'): Meaning {
  if (TRAIT.test(wordsIn(name).at(-1) ?? '')) return 'other';
  if (saysPath(name)) return 'path';
  return saysOther(name) ? 'other' : otherwise;
}

/** Which end of a path the whole name stands for: `spawnPoint` does, and `baseSize` does not. */
export function endNamed(name: string): 'start' | 'exit' | undefined {
  if (START.test(bare(name))) return 'start';
  return EXIT.test(bare(name)) ? 'exit' : undefined;
}

/** Whether a name says only "here are the points", so that the object around them names the list. */
export const isContainer = (name: string): boolean => name !== '' && CONTAINER.test(bare(name));

export const namesLanes = (name: string): boolean => /(path|route|lane|road|track)s$/i.test(name);

export function namesMap(name: string): boolean {
  return /map|grid|tile|cell|level|layout|board|terrain/i.test(name.slice(0, LONGEST_NAME));
}

/** The level that a value stands for, if it is called `level2` or is a member of `levels`. */
export function levelOf(key: string, parentKey: string, index: number, title?: string): string | undefined {
  const isMember =
    LEVELS.test(parentKey.slice(-LONGEST_NAME)) && meaningOf(key) === 'unknown' && !/^(map|grid|data)$/i.test(key);
  if (isMember) return title || key || `Level ${index + 1}`;
  const number = /(?:level|map|stage)_?(\d+)/i.exec(key.slice(0, LONGEST_NAME))?.[1];
  return number && `Level ${Number(number)}`;
}

const NUMBER = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i;

/** A finite number written with a decimal point. */
export function numberIn(value: unknown): number | undefined {
  const text = typeof value === 'string' ? value.trim().replace('−', '-') : '';
  const number = NUMBER.test(text) ? Number(text) : value;
  return typeof number === 'number' && Number.isFinite(number) ? number : undefined;
}

/** The value that a piece of text stands for. Text such as "007" stays text, since a number would lose part of it. */
export function typed(text: string): string | number | boolean {
  if (/^(true|false)$/i.test(text)) return text.toLowerCase() === 'true';
  return /^0\d|^\d{16}/.test(text) ? text : (numberIn(text) ?? text);
}
