import { derived } from '../derived.ts';
import { translate } from '../geometry.ts';
import { PATH_COLORS, firstUnused, pathColor } from '../looks.ts';
import type { Level, Path, Waypoint } from '../schema.ts';
import { freeName, nameOf } from '../wording.ts';
import type { Definition, Pasted, Selected, Selection } from './definition.ts';
import { GROUPS, PATHS, WAYPOINTS, freeIds, idsOf, mapIn, withIds } from './lists.ts';
import { clearShift } from './pasting.ts';
import { removeWaypoints } from './removeWaypoints.ts';

export const WAYPOINT_IDS = {
  ...WAYPOINTS,
  idPrefix: 'p',
  references: (level: Level) => WAYPOINTS.all(level).flatMap(({ links }) => links.map((link) => link.to)),
};

export function newPath(level: Level, waypoints: Waypoint[], name = 'Path 1'): Path {
  const used = level.paths.map((_, i) => pathColor(level, i));
  return {
    id: freeIds(pathKind, level)(),
    name: freeName(name, level.paths),
    color: firstUnused(PATH_COLORS, used),
    smooth: false,
    waypoints,
  };
}

/** The fields that make a new path turn as this one does. */
export function cornersLike({ smooth, cornerRadius }: Path): Pick<Path, 'smooth' | 'cornerRadius'> {
  return { smooth, ...(cornerRadius !== undefined && { cornerRadius }) };
}

/** Adds a path. Groups that have no path yet take it, so a first or redrawn path is walked at once. */
export function addPath(level: Level, path: Path): Level {
  const added = { ...level, paths: [...level.paths, path] };
  return mapIn(GROUPS, added, (group) => (group.path === '' ? { ...group, path: path.id } : group));
}

// Many commands and panels ask on every change, and a level may have 100,000 waypoints.
const pathsOf = derived(
  ({ paths }, selection: Selection) => [paths, selection],
  ({ paths }, [{ kind, ids }]): Path[] => {
    if (kind !== 'waypoint') return kind === 'path' ? withIds(paths, ids) : [];
    const wanted = new Set(ids);
    return paths.filter((path) => path.waypoints.some(({ id }) => wanted.has(id)));
  },
);

/** The selected paths, or the paths of the selected waypoints. */
export function selectedPaths({ level, selection }: Selected): Path[] {
  return pathsOf(level, selection);
}

function waypointIds(level: Level, pathIds: Iterable<string>): string[] {
  return withIds(level.paths, pathIds).flatMap((path) => idsOf(path.waypoints));
}

/** The paths of these waypoints, cut down to them and the links between them. */
export function copyWaypoints(level: Level, ids: readonly string[]): Partial<Level> {
  const wanted = new Set(ids);
  const paths = level.paths.flatMap((path) => {
    const waypoints = path.waypoints
      .filter(({ id }) => wanted.has(id))
      .map((waypoint) => ({ ...waypoint, links: waypoint.links.filter(({ to }) => wanted.has(to)) }));
    return waypoints.length > 0 ? { ...path, waypoints } : [];
  });
  return { paths };
}

export function pastePaths({ level }: Selected, { paths }: Level): Pasted {
  const nextId = freeIds(WAYPOINT_IDS, level);
  const renamed = new Map(paths.flatMap((path) => path.waypoints.map(({ id }) => [id, nextId()] as const)));
  const by = clearShift(paths[0]?.waypoints[0], WAYPOINTS.all(level));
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

export const pathKind: Definition<Path> = {
  ...PATHS,
  nouns: ['path'],
  idPrefix: 'path',
  reorderable: true,
  references: (level) => GROUPS.all(level).map((group) => group.path),
  parts: (level, ids) => ({ kind: 'waypoint', ids: waypointIds(level, ids) }),
  copy: (level, ids) => copyWaypoints(level, waypointIds(level, ids)),
  paste: pastePaths,
  remove: (level, ids) => removeWaypoints(level, new Set(waypointIds(level, ids)), ids),
};
