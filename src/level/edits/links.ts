import { cornersLike, newPath } from '../kinds/path.ts';
import { newWaypoint } from '../create.ts';
import type { Point } from '../geometry.ts';
import { newIds } from '../items.ts';
import { placeOf } from '../kinds/waypoint.ts';
import type { Level } from '../schema.ts';
import { patchItems } from './items.ts';
import type { Added } from './waypoints.ts';

export function leadsStraightTo(level: Level, from: string, to: string): boolean {
  const { path, order, waypoint } = placeOf(level, from)!;
  return path.waypoints[order + 1]?.id === to || waypoint.links.some((link) => link.to === to);
}

/** Adds a way out, unless the waypoint already has that one. */
export function addLink(level: Level, from: string, to: string): Level {
  if (from === to || leadsStraightTo(level, from, to)) return level;
  return patchItems(level, 'waypoint', [from], ({ links, weight }) => ({
    links: [...links, { to, weight: 1 }],
    // A new fork starts even, whatever weight an earlier one left unseen.
    weight: links.length > 0 ? weight : 1,
  }));
}

/** Starts a new path at `at`, as one more way out of waypoint `from`. */
export function branchFrom(level: Level, from: string, at: Point): Added {
  const id = newIds(level, 'waypoint')();
  const path = { ...newPath(level, [newWaypoint(id, at)], 'Branch 1'), ...cornersLike(placeOf(level, from)!.path) };
  return { id, level: addLink({ ...level, paths: [...level.paths, path] }, from, id) };
}
