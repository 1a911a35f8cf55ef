import type { Level, Link, Waypoint } from '../schema.ts';
import type { Selectable } from './definition.ts';
import { WAYPOINTS, mapIn } from './lists.ts';

/** Links have no id of their own, so a selection names one by its ends. */
export function linkId(from: string, to: string): string {
  return JSON.stringify([from, to]);
}

/** Replaces each of these links with what `change` gives: nothing, to remove it. */
export function changeLinks(level: Level, ids: Iterable<string>, change: (link: Link) => Link | []): Level {
  const wanted = new Set(ids);
  return mapIn(WAYPOINTS, level, (waypoint) => {
    const isWanted = (link: Link): boolean => wanted.has(linkId(waypoint.id, link.to));
    if (!waypoint.links.some(isWanted)) return waypoint;
    return { ...waypoint, links: waypoint.links.flatMap((link) => (isWanted(link) ? change(link) : link)) };
  });
}

export const linkKind: Selectable<{ id: string; from: Waypoint; link: Link }> = {
  nouns: ['link'],
  all: (level) =>
    WAYPOINTS.all(level).flatMap((from) => from.links.map((link) => ({ id: linkId(from.id, link.to), from, link }))),
  remove: (level, ids) => ({ level: changeLinks(level, ids, () => []), effects: [] }),
};
