import type { Level } from './schema.ts';

export type IdKind = 'path' | 'waypoint' | 'enemy' | 'wave' | 'group' | 'towerType' | 'tower';

export const ID_PREFIX: Record<IdKind, string> = {
  path: 'path',
  waypoint: 'p',
  enemy: 'enemy',
  wave: 'w',
  group: 'g',
  towerType: 'towerType',
  tower: 't',
};

/** Each call of the result gives the prefix and the next free number, counting from 1. */
export function idMaker(prefix: string, taken: Iterable<string>): () => string {
  const used = new Set(taken);
  let number = 0;
  return () => {
    do number++;
    while (used.has(prefix + number));
    return prefix + number;
  };
}

/** Gives an id to everything that lacks one, in file order. Changes the level in place. */
export function fillMissingIds(level: Level): void {
  const fill = (kind: IdKind, items: { id: string }[]): void => {
    const taken = items.map(({ id }) => id);
    const nextId = idMaker(ID_PREFIX[kind], taken);
    for (const item of items) item.id ||= nextId();
  };
  const waypoints = level.paths.flatMap((path) => path.waypoints);
  const groups = level.waves.flatMap((wave) => wave.groups);
  fill('path', level.paths);
  fill('waypoint', waypoints);
  fill('enemy', level.enemies);
  fill('wave', level.waves);
  fill('group', groups);
  fill('towerType', level.towerTypes);
  fill('tower', level.towers);
}
