import { newPath } from '../create.ts';
import { samePlace, translate } from '../geometry.ts';
import type { Point } from '../geometry.ts';
import { findItem, findItems, itemsOf, newIds } from '../items.ts';
import type { Items, Kind } from '../items.ts';
import type { Group, Level, Path, Wave } from '../schema.ts';
import { freeName, nameOf } from '../wording.ts';
import { addPath, patchItems } from './items.ts';

/** Some items lifted out of a level, as a small level that also holds the enemies and tower types they need. */
export interface Fragment {
  kind: Kind;
  level: Level;
}

export interface Pasted {
  level: Level;
  kind: Kind;
  ids: string[];
}

function pathsWith(level: Level, waypointIds: ReadonlySet<string>): Path[] {
  return level.paths
    .map((path) => ({
      ...path,
      waypoints: path.waypoints
        .filter(({ id }) => waypointIds.has(id))
        .map((waypoint) => ({ ...waypoint, links: waypoint.links.filter(({ to }) => waypointIds.has(to)) })),
    }))
    .filter((path) => path.waypoints.length > 0);
}

export function copyItems(level: Level, kind: Kind, ids: readonly string[]): Fragment {
  const wanted = new Set(ids);
  const chosen = <K extends Kind>(other: K): Items[K][] => (kind === other ? findItems(level, other, ids) : []);
  const waypoints = [...chosen('waypoint'), ...chosen('path').flatMap((path) => path.waypoints)];
  const partWaves = level.waves.map((wave) => ({
    ...wave,
    groups: wave.groups.filter(({ id }) => kind === 'group' && wanted.has(id)),
  }));
  const waves = [...chosen('wave'), ...partWaves.filter((wave) => wave.groups.length > 0)];
  const towers = chosen('tower');
  const { tiles: _tiles, background: _background, ...settings } = level;
  return {
    kind,
    level: {
      ...settings,
      paths: pathsWith(level, new Set(waypoints.map(({ id }) => id))),
      enemies: [
        ...chosen('enemy'),
        ...findItems(
          level,
          'enemy',
          waves.flatMap((wave) => wave.groups.map((group) => group.enemy)),
        ),
      ],
      waves,
      towerTypes: [
        ...chosen('towerType'),
        ...findItems(
          level,
          'towerType',
          towers.map((tower) => tower.type),
        ),
      ],
      towers,
    },
  };
}

/** The least diagonal shift that keeps a copy from hiding exactly under what is there. */
function clearShift(first: Point | undefined, existing: readonly Point[]): Point {
  const by = { x: 0, y: 0 };
  while (first && by.x < 100 && existing.some((point) => samePlace(point, translate(first, by)))) by.y = ++by.x;
  return by;
}

function pastePaths(level: Level, paths: Path[]): Pasted {
  const nextId = newIds(level, 'waypoint');
  const renamed = new Map(paths.flatMap((path) => path.waypoints.map(({ id }) => [id, nextId()] as const)));
  const by = clearShift(paths[0]?.waypoints[0], itemsOf(level, 'waypoint'));
  const pasted: Pasted = { level, kind: 'path', ids: [] };
  for (const { hidden: _hidden, locked: _locked, ...path } of paths) {
    const waypoints = path.waypoints.map((waypoint) => ({
      ...waypoint,
      ...translate(waypoint, by),
      id: renamed.get(waypoint.id)!,
      links: waypoint.links.flatMap((link) => (renamed.has(link.to) ? { ...link, to: renamed.get(link.to)! } : [])),
    }));
    const fresh = newPath(pasted.level, waypoints, nameOf(path));
    const colorIsFree = path.color !== undefined && pasted.level.paths.every((other) => other.color !== path.color);
    pasted.level = addPath(pasted.level, {
      ...path,
      ...fresh,
      smooth: path.smooth,
      color: colorIsFree ? path.color : fresh.color,
    });
    pasted.ids.push(fresh.id);
  }
  return pasted;
}

/** Adds a fragment's enemies or tower types. With `reuse`, one that the level has under the same name stands in. */
function bring(
  level: Level,
  from: Level,
  kind: 'enemy' | 'towerType',
  reuse: boolean,
): { level: Level; idOf: Map<string, string> } {
  const idOf = new Map<string, string>();
  const nextId = newIds(level, kind);
  const copies = <Item extends Level['enemies' | 'towerTypes'][number]>(own: Item[], brought: Item[]): Item[] =>
    brought.reduce((all, item) => {
      const alike = reuse ? own.filter((other) => nameOf(other) === nameOf(item)) : [];
      const same = alike.find((other) => other.id === item.id) ?? alike[0];
      idOf.set(item.id, same?.id ?? nextId());
      return same ? all : [...all, { ...item, id: idOf.get(item.id)!, name: freeName(nameOf(item), all) }];
    }, own);
  const lists =
    kind === 'enemy'
      ? { enemies: copies(level.enemies, from.enemies) }
      : { towerTypes: copies(level.towerTypes, from.towerTypes) };
  return { level: { ...level, ...lists }, idOf };
}

function pasteWaves(target: Level, { kind, level: from }: Fragment, beside: Wave | undefined): Pasted {
  const { level, idOf } = bring(target, from, 'enemy', true);
  const [nextGroup, nextWave] = [newIds(level, 'group'), newIds(level, 'wave')];
  const adopt = (group: Group): Group => ({
    ...group,
    id: nextGroup(),
    enemy: idOf.get(group.enemy) ?? '',
    path: (findItem(level, 'path', group.path) ?? level.paths[0])?.id ?? '',
  });
  const host = beside ?? level.waves.at(-1);
  if (kind === 'group' && host) {
    const groups = itemsOf(from, 'group').map(adopt);
    return {
      kind,
      ids: groups.map(({ id }) => id),
      level: patchItems(level, 'wave', [host.id], { groups: [...host.groups, ...groups] }),
    };
  }
  const waves = from.waves.map((wave) => ({
    ...wave,
    id: nextWave(),
    name: wave.name && freeName(wave.name, level.waves),
    groups: wave.groups.map(adopt),
  }));
  const place = host ? level.waves.indexOf(host) + 1 : 0;
  return {
    kind: 'wave',
    ids: waves.map(({ id }) => id),
    level: { ...level, waves: level.waves.toSpliced(place, 0, ...waves) },
  };
}

function pasteTowers(target: Level, from: Level): Pasted {
  const { level, idOf } = bring(target, from, 'towerType', true);
  const nextId = newIds(level, 'tower');
  const by = clearShift(from.towers[0], level.towers);
  const towers = from.towers.flatMap((tower) =>
    idOf.has(tower.type) ? { ...tower, ...translate(tower, by), id: nextId(), type: idOf.get(tower.type)! } : [],
  );
  return { kind: 'tower', ids: towers.map(({ id }) => id), level: { ...level, towers: [...level.towers, ...towers] } };
}

/** Adds a fragment under fresh ids. Groups go into the wave `beside`, and waves after it. */
export function pasteItems(level: Level, fragment: Fragment, beside?: Wave): Pasted {
  switch (fragment.kind) {
    case 'path':
    case 'waypoint':
      return pastePaths(level, fragment.level.paths);
    case 'wave':
    case 'group':
      return pasteWaves(level, fragment, beside);
    case 'tower':
      return pasteTowers(level, fragment.level);
    default: {
      const brought = bring(level, fragment.level, fragment.kind, false);
      return { level: brought.level, kind: fragment.kind, ids: [...brought.idOf.values()] };
    }
  }
}
