import { ID_PREFIX, idMaker } from './ids.ts';
import { derived } from './derived.ts';
import type { Enemy, Group, Level, Path, Tower, TowerType, Wave, Waypoint } from './schema.ts';

/** Everything in a level that has an id, by kind. */
export interface Items {
  path: Path;
  waypoint: Waypoint;
  enemy: Enemy;
  wave: Wave;
  group: Group;
  towerType: TowerType;
  tower: Tower;
}
export type Kind = keyof Items;

type ListChange<Item> = (list: Item[]) => Item[];

interface Lists<Item> {
  all: (level: Level) => Item[];
  change: (level: Level, change: ListChange<Item>) => Level;
}

/** Like `map`, but gives the same list back when no member changed. */
export function mapShared<Item>(list: Item[], change: (item: Item, index: number) => Item): Item[] {
  const changed = list.map(change);
  return changed.every((item, i) => item === list[i]) ? list : changed;
}

function withKey<Owner, Key extends keyof Owner>(owner: Owner, key: Key, value: Owner[Key]): Owner {
  return owner[key] === value ? owner : { ...owner, [key]: value };
}

const allWaypoints = derived(
  ({ paths }) => [paths],
  ({ paths }) => ([] as Waypoint[]).concat(...paths.map((path) => path.waypoints)),
);
const allGroups = derived(
  ({ waves }) => [waves],
  ({ waves }) => waves.flatMap((wave) => wave.groups),
);

const LISTS: { [K in Kind]: Lists<Items[K]> } = {
  path: { all: (level) => level.paths, change: (level, change) => withKey(level, 'paths', change(level.paths)) },
  enemy: { all: (level) => level.enemies, change: (level, change) => withKey(level, 'enemies', change(level.enemies)) },
  wave: { all: (level) => level.waves, change: (level, change) => withKey(level, 'waves', change(level.waves)) },
  tower: { all: (level) => level.towers, change: (level, change) => withKey(level, 'towers', change(level.towers)) },
  towerType: {
    all: (level) => level.towerTypes,
    change: (level, change) => withKey(level, 'towerTypes', change(level.towerTypes)),
  },
  waypoint: {
    all: allWaypoints,
    change: (level, change) => mapItems(level, 'path', (path) => withKey(path, 'waypoints', change(path.waypoints))),
  },
  group: {
    all: allGroups,
    change: (level, change) => mapItems(level, 'wave', (wave) => withKey(wave, 'groups', change(wave.groups))),
  },
};

export function itemsOf<K extends Kind>(level: Level, kind: K): Items[K][] {
  return LISTS[kind].all(level);
}

export function findItem<K extends Kind>(level: Level, kind: K, id: string | undefined): Items[K] | undefined {
  return itemsOf(level, kind).find((item) => item.id === id);
}

export function findItems<K extends Kind>(level: Level, kind: K, ids: Iterable<string>): Items[K][] {
  const wanted = new Set(ids);
  return wanted.size === 0 ? [] : itemsOf(level, kind).filter((item) => wanted.has(item.id));
}

/** Changes every list that holds this kind: one for most kinds, one a path for waypoints, one a wave for groups. */
export function changeLists<K extends Kind>(level: Level, kind: K, change: ListChange<Items[K]>): Level {
  return LISTS[kind].change(level, change);
}

export function mapItems<K extends Kind>(level: Level, kind: K, change: (item: Items[K]) => Items[K]): Level {
  return changeLists(level, kind, (list) => mapShared(list, change));
}

/** Makes unused ids. One that something still refers to counts as used, so a new item never inherits a broken reference. */
export function newIds(level: Level, kind: Kind): () => string {
  const taken = itemsOf(level, kind).map((item) => item.id);
  return idMaker(ID_PREFIX[kind], taken.concat(referencesTo(level, kind)));
}

/** Every reference to an item of this kind, whether the item exists or not. */
export function referencesTo(level: Level, kind: Kind): string[] {
  if (kind === 'waypoint') return itemsOf(level, kind).flatMap(({ links }) => links.map((link) => link.to));
  if (kind === 'path' || kind === 'enemy') return itemsOf(level, 'group').map((group) => group[kind]);
  return kind === 'towerType' ? level.towers.map((tower) => tower.type) : [];
}

export interface WaypointPlace {
  path: Path;
  pathIndex: number;
  waypoint: Waypoint;
  order: number;
}

export function placeOf(level: Level, waypointId: string): WaypointPlace | undefined {
  for (const [pathIndex, path] of level.paths.entries()) {
    const order = path.waypoints.findIndex((waypoint) => waypoint.id === waypointId);
    if (order >= 0) return { path, pathIndex, order, waypoint: path.waypoints[order]! };
  }
  return undefined;
}

export function waveOf(level: Level, groupId: string | undefined): Wave | undefined {
  return level.waves.find((wave) => wave.groups.some((group) => group.id === groupId));
}
