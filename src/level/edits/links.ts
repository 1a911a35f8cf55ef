import { newPath, newWaypoint } from '../create.ts';
import type { Point } from '../geometry.ts';
import { mapItems, newIds, placeOf } from '../items.ts';
import type { Level, Link, Waypoint } from '../schema.ts';
import { patchItems } from './items.ts';
import type { Added } from './waypoints.ts';

/** Links have no id of their own, so a selection names one by its ends. */
export function linkId(from: string, to: string): string {
  return JSON.stringify([from, to]);
}

export function findLinks(level: Level, ids: readonly string[]): { id: string; from: Waypoint; link: Link }[] {
  return ids.flatMap((id) => {
    const [fromId, to] = JSON.parse(id) as [string, string];
    const from = placeOf(level, fromId)?.waypoint;
    const link = from?.links.find((other) => other.to === to);
    return from && link ? [{ id, from, link }] : [];
  });
}

export function leadsStraightTo(level: Level, from: string, to: string): boolean {
  const { path, order, waypoint } = placeOf(level, from)!;
  return path.waypoints[order + 1]?.id === to || waypoint.links.some((link) => link.to === to);
}

/** Adds a way out, unless the waypoint already has that one. */
export function addLink(level: Level, from: string, to: string): Level {
  if (from === to || leadsStraightTo(level, from, to)) return level;
  return patchItems(level, 'waypoint', [from], ({ links }) => ({ links: [...links, { to, weight: 1 }] }));
}

/** Replaces each of these links with what `change` gives: nothing, to remove it. */
export function changeLinks(level: Level, ids: readonly string[], change: (link: Link) => Link | []): Level {
  const wanted = new Set(ids);
  return mapItems(level, 'waypoint', (waypoint) => {
    const isWanted = (link: Link): boolean => wanted.has(linkId(waypoint.id, link.to));
    if (!waypoint.links.some(isWanted)) return waypoint;
    return { ...waypoint, links: waypoint.links.flatMap((link) => (isWanted(link) ? change(link) : link)) };
  });
}

/** Starts a new path at `at`, as one more way out of waypoint `from`. */
export function branchFrom(level: Level, from: string, at: Point): Added {
  const id = newIds(level, 'waypoint')();
  const path = { ...newPath(level, [newWaypoint(id, at)], 'Branch 1'), smooth: placeOf(level, from)!.path.smooth };
  return { id, level: addLink({ ...level, paths: [...level.paths, path] }, from, id) };
}
