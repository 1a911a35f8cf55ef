import { derived } from '../derived.ts';
import { distance } from '../geometry.ts';
import { movedHandles } from '../handles.ts';
import type { Level, Path, Waypoint } from '../schema.ts';
import { nameOf } from '../wording.ts';
import { AT_A_POINT, type MapDefinition } from './definition.ts';
import { WAYPOINT_IDS, copyWaypoints, pastePaths } from './path.ts';
import { removeWaypoints } from './removeWaypoints.ts';
import { idsOf } from './lists.ts';

export function isPickable(path: Path): boolean {
  return !path.hidden && !path.locked;
}

export const waypointKind: MapDefinition<Waypoint> = {
  ...WAYPOINT_IDS,
  ...AT_A_POINT,
  move: (waypoint, to) => ({ ...waypoint, ...to(waypoint), ...movedHandles(waypoint, to) }),
  nouns: ['waypoint'],
  locked: ({ paths }) => new Set(paths.flatMap((path) => (path.locked ? idsOf(path.waypoints) : []))),
  pickable: derived(
    ({ paths }) => [paths],
    (level) => waypointKind.all({ ...level, paths: level.paths.filter(isPickable) }),
  ),
  hit: (waypoints, pointer, reach) =>
    waypoints
      .filter((waypoint) => distance(waypoint, pointer) <= reach)
      .toSorted((a, b) => distance(a, pointer) - distance(b, pointer)),
  copy: copyWaypoints,
  paste: pastePaths,
  remove: removeWaypoints,
};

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

export function waypointName(level: Level, id: string): string {
  const place = placeOf(level, id);
  return place ? `${nameOf(place.path)} · ${place.order + 1}` : id;
}
