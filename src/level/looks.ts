import { derived } from './derived.ts';
import type { Enemy, Group, Level, TowerType } from './schema.ts';
import { upgradeTree } from './upgrades.ts';

// How things look when the level does not say.

export const PATH_COLORS = ['#ffb648', '#58c7ff', '#ff85b8', '#c3a0ff', '#4fe0c0', '#ff8a65', '#b6e35c', '#f4f1e8'];
export const ENEMY_COLORS = ['#f2545b', '#ffd23f', '#9b7bff', '#35c9e8', '#ff8f3d', '#7ddc6a', '#ff6fcf', '#e8e6df'];
const DEFAULT_ENEMY_SIZE = 0.65;
export const DEFAULT_TILE_COLOR = '#8a8f98';

/** SVG outlines in a box from -10 to 10, facing right. */
export const ENEMY_SHAPES: ReadonlyMap<string, string> = new Map([
  ['drop', 'M10 0C7 5 3 8.2-1.5 8.2A8.2 8.2 0 0 1-1.5-8.2C3-8.2 7-5 10 0Z'],
  ['arrow', 'M10 0L-8.5 8.5L-4.5 0L-8.5-8.5Z'],
  ['circle', 'M9 0A9 9 0 0 1-9 0A9 9 0 0 1 9 0Z'],
  ['square', 'M5-8Q8-8 8-5V5Q8 8 5 8H-5Q-8 8-8 5V-5Q-8-8-5-8Z'],
  ['triangle', 'M10 0L-7 9V-9Z'],
  ['diamond', 'M10 0L0 8L-10 0L0-8Z'],
  ['hexagon', 'M10 0L5 8.7H-5L-10 0L-5-8.7H5Z'],
  [
    'star',
    'M10 0L6.2 3L6.2 7.8L1.5 6.7L-2.2 9.7L-4.3 5.4L-9 4.3L-6.9 0L-9-4.3L-4.3-5.4L-2.2-9.7L1.5-6.7L6.2-7.8L6.2-3Z',
  ],
]);

export interface EnemyLook {
  color: string;
  shape: string;
  size: number;
  sprite: string | undefined;
}

export function pathColor(level: Level, index: number): string {
  return level.paths[index]?.color ?? PATH_COLORS[index % PATH_COLORS.length]!;
}

type Pair = Pick<EnemyLook, 'color' | 'shape'>;

/** Every colour with every shape. Each round of the colours starts one shape further on. */
const PAIRS: Pair[] = [...ENEMY_SHAPES.keys()].flatMap((_, round, shapes) =>
  ENEMY_COLORS.map((color, at) => ({ color, shape: shapes[(at + round) % shapes.length]! })),
);

export function enemyLook(enemy: Enemy, index: number): EnemyLook {
  const usual = PAIRS[index % PAIRS.length]!;
  return {
    color: enemy.color ?? usual.color,
    shape: enemy.shape !== undefined && ENEMY_SHAPES.has(enemy.shape) ? enemy.shape : usual.shape,
    size: enemy.size ?? DEFAULT_ENEMY_SIZE,
    sprite: enemy.sprite,
  };
}

/** The first of `choices` that is not in use, going round again once all are. */
export function firstUnused(choices: readonly string[], used: readonly string[]): string {
  return choices.find((choice) => !used.includes(choice)) ?? choices[used.length % choices.length]!;
}

const isAmong = (looks: readonly Pair[], { color, shape }: Pair): boolean =>
  looks.some((look) => look.color === color && look.shape === shape);

/** A colour and a shape that none of these looks has or, failing that, has together. */
export function unusedLook(looks: readonly Pair[]): Pair {
  const used = (key: keyof Pair): string[] => looks.map((look) => look[key]);
  const first = {
    color: firstUnused(ENEMY_COLORS, used('color')),
    shape: firstUnused([...ENEMY_SHAPES.keys()], used('shape')),
  };
  return [first, ...PAIRS].find((pair) => !isAmong(looks, pair)) ?? first;
}

/** Dresses each of these enemies that has no look of its own and would be taken for another. */
export function withDistinctLooks(level: Level, ids: ReadonlySet<string>): Level {
  if (level.enemies.length > PAIRS.length) return level;
  const looks: Pair[] = level.enemies.map(enemyLook);
  const enemies = level.enemies.map((enemy, index) => {
    const isBare = ids.has(enemy.id) && enemy.color === undefined && enemy.shape === undefined;
    if (!isBare || !isAmong(looks.toSpliced(index, 1), looks[index]!)) return enemy;
    looks[index] = unusedLook(looks);
    return { ...enemy, ...looks[index] };
  });
  return enemies.some((enemy, index) => enemy !== level.enemies[index]) ? { ...level, enemies } : level;
}

/** Writes down the looks that came from an enemy's place in the list, where an edit has changed that place. */
export function keepEnemyLooks(before: Level, after: Level): Level {
  if (after.enemies === before.enemies) return after;
  const looks = new Map(before.enemies.map((enemy, index) => [enemy.id, enemyLook(enemy, index)]));
  const enemies = after.enemies.map((enemy, index) => {
    const now = enemyLook(enemy, index);
    const { color, shape } = looks.get(enemy.id) ?? now;
    return color === now.color && shape === now.shape ? enemy : { ...enemy, color, shape: enemy.shape ?? shape };
  });
  return { ...after, enemies };
}

const NO_ENEMY: EnemyLook = { color: DEFAULT_TILE_COLOR, shape: 'circle', size: DEFAULT_ENEMY_SIZE, sprite: undefined };

export function groupLook(level: Level, group: Group): EnemyLook {
  const index = level.enemies.findIndex((enemy) => enemy.id === group.enemy);
  return index < 0 ? NO_ENEMY : enemyLook(level.enemies[index]!, index);
}

export const TOWER_COLORS = ['#7fe3ff', '#ffa05c', '#e2a6ff', '#b6f06a', '#ffe66b', '#ff9db4'];

/** SVG outlines in a box from -11 to 11. Types with no shape go round the first ones, one for each colour. */
export const TOWER_SHAPES: ReadonlyMap<string, string> = new Map([
  ['triangle', 'M0-10L9 7H-9Z'],
  ['circle', 'M8 0A8 8 0 0 1-8 0A8 8 0 0 1 8 0Z'],
  ['spark', 'M0-11L3-3L11 0L3 3L0 11L-3 3L-11 0L-3-3Z'],
  ['square', 'M-7-7H7V7H-7Z'],
  ['bolt', 'M3-11L-7 2H-1L-3 11L7-2H1Z'],
  ['cross', 'M-3-9H3V-3H9V3H3V9H-3V3H-9V-3H-3Z'],
  ['arrow', 'M9-9L7 4L3.3 0.3L-6 9.6L-9.6 6L-0.3-3.3L-4-7Z'],
  [
    'snowflake',
    'M-1.8-10.5H1.8V-3.1L8.2-6.8L10-3.7L3.6 0L10 3.7L8.2 6.8L1.8 3.1V10.5H-1.8V3.1L-8.2 6.8L-10 3.7L-3.6 0L-10-3.7L-8.2-6.8L-1.8-3.1Z',
  ],
  ['drop', 'M0-11C3-6 7.5-2 7.5 2.5A7.5 7.5 0 0 1-7.5 2.5C-7.5-2-3-6 0-11Z'],
  ['chevrons', 'M0-10.5L9-3V2L0-5.5L-9 2V-3ZM0-2L9 5.5V10.5L0 3L-9 10.5V5.5Z'],
]);

export interface TowerLook {
  color: string;
  shape: string;
  /** The outline of the shape. */
  emblem: string;
  /** How many upgrades lead up to it. */
  rank: number;
}

function towerLookInTurn(turn: number): TowerLook {
  const index = turn % TOWER_COLORS.length;
  const [shape, emblem] = [...TOWER_SHAPES][index]!;
  return { color: TOWER_COLORS[index]!, shape, emblem, rank: 0 };
}

/** The turn that an id such as `towerType3` stands for. It stays the same whatever happens to the rest of the list. */
function turnInId(id: string): number | undefined {
  const number = /^towerType([1-9]\d{0,8})$/.exec(id)?.[1];
  return number === undefined ? undefined : Number(number) - 1;
}

const towerLooks = derived(
  (level) => [level.towerTypes],
  (level) => {
    const byId = new Map<string, TowerLook>();
    const taken = new Set<number>();
    let place = 0;
    const defaultLook = ({ id, color }: TowerType): TowerLook => {
      const own = turnInId(id);
      const turn = own === undefined || taken.has(own) ? place : own;
      if (color === undefined) taken.add(turn);
      place++;
      return towerLookInTurn(turn);
    };
    for (const { type, from, depth } of upgradeTree(level)) {
      const given = from ? byId.get(from.id)! : defaultLook(type);
      const shape = type.shape !== undefined && TOWER_SHAPES.has(type.shape) ? type.shape : given.shape;
      const look = { color: type.color ?? given.color, shape, emblem: TOWER_SHAPES.get(shape)!, rank: depth };
      if (!byId.has(type.id)) byId.set(type.id, look);
    }
    return { byId, nextPlace: place };
  },
);

/**
 * An upgrade with no look of its own looks like what it comes from. A type that the level does not list yet looks as it
 * will once it is added.
 */
export function towerLook(level: Level, typeId: string): TowerLook {
  const { byId, nextPlace } = towerLooks(level);
  return byId.get(typeId) ?? towerLookInTurn(turnInId(typeId) ?? nextPlace);
}

/**
 * Writes down the looks that an edit would change. Looks are version 2 fields, so this is done only where the types
 * have a look or an upgrade already.
 */
export function keepTowerLooks(before: Level, after: Level, idBefore = (id: string): string => id): Level {
  const isVersion2 = after.towerTypes.some(
    ({ color, shape, upgrades, buildable }) => color || shape || upgrades?.length || buildable === false,
  );
  if (!isVersion2) return after;
  const roots = new Set(upgradeTree(after).map(({ root }) => root));
  const towerTypes = after.towerTypes.map((type) => {
    const [{ color, shape }, now] = [towerLook(before, idBefore(type.id)), towerLook(after, type.id)];
    return roots.has(type) && (color !== now.color || shape !== now.shape) ? { ...type, color, shape } : type;
  });
  return { ...after, towerTypes };
}
