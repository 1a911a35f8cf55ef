import type { Enemy, Group, Level } from './schema.ts';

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

export function enemyLook(enemy: Enemy, index: number): EnemyLook {
  const shapes = [...ENEMY_SHAPES.keys()];
  return {
    color: enemy.color ?? ENEMY_COLORS[index % ENEMY_COLORS.length]!,
    shape: enemy.shape !== undefined && ENEMY_SHAPES.has(enemy.shape) ? enemy.shape : shapes[index % shapes.length]!,
    size: enemy.size ?? DEFAULT_ENEMY_SIZE,
    sprite: enemy.sprite,
  };
}

/** The first of `choices` that is not in use, going round again once all are. */
export function firstUnused(choices: readonly string[], used: readonly string[]): string {
  return choices.find((choice) => !used.includes(choice)) ?? choices[used.length % choices.length]!;
}

const NO_ENEMY: EnemyLook = { color: DEFAULT_TILE_COLOR, shape: 'circle', size: DEFAULT_ENEMY_SIZE, sprite: undefined };

export function groupLook(level: Level, group: Group): EnemyLook {
  const index = level.enemies.findIndex((enemy) => enemy.id === group.enemy);
  return index < 0 ? NO_ENEMY : enemyLook(level.enemies[index]!, index);
}

const TOWER_LOOKS = [
  { color: '#7fe3ff', emblem: 'M0-10L9 7H-9Z' },
  { color: '#ffa05c', emblem: 'M8 0A8 8 0 0 1-8 0A8 8 0 0 1 8 0Z' },
  { color: '#e2a6ff', emblem: 'M0-11L3-3L11 0L3 3L0 11L-3 3L-11 0L-3-3Z' },
  { color: '#b6f06a', emblem: 'M-7-7H7V7H-7Z' },
  { color: '#ffe66b', emblem: 'M3-11L-7 2H-1L-3 11L7-2H1Z' },
  { color: '#ff9db4', emblem: 'M-3-9H3V-3H9V3H3V9H-3V3H-9V-3H-3Z' },
];

/** A type that the level does not list yet looks as it will once it is added. */
export function towerLook({ towerTypes }: Level, typeId: string): { color: string; emblem: string } {
  const index = towerTypes.findIndex(({ id }) => id === typeId);
  return TOWER_LOOKS[(index < 0 ? towerTypes.length : index) % TOWER_LOOKS.length]!;
}
