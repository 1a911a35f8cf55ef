import type { Level, Link, Path, Waypoint } from '../schema.ts';
import { counted } from '../wording.ts';
import type { Removal } from './definition.ts';
import { PATHS, WAYPOINTS, mapShared, unassignGroups } from './lists.ts';

/** For each waypoint that goes, the nearest that stays on its path, looking in the given direction first. */
function heirs(paths: Path[], gone: ReadonlySet<string>, look: 'ahead' | 'behind'): Map<string, string> {
  const heirOf = new Map<string, string>();
  for (const path of paths) {
    const list = look === 'behind' ? path.waypoints : path.waypoints.toReversed();
    let heir = list.find(({ id }) => !gone.has(id));
    for (const waypoint of list) {
      if (!gone.has(waypoint.id)) heir = waypoint;
      else if (heir) heirOf.set(waypoint.id, heir.id);
    }
  }
  return heirOf;
}

/** A junction that goes hands its links to its neighbours, so that every branch stays attached. */
export function removeWaypoints(level: Level, gone: ReadonlySet<string>, pathIds: Iterable<string> = []): Removal {
  const newSource = heirs(level.paths, gone, 'behind');
  const newTarget = heirs(level.paths, gone, 'ahead');
  const rehomed = new Map<string, Link[]>();
  let touched = 0;
  let moved = 0;
  for (const { id, links } of WAYPOINTS.all(level)) {
    for (const link of links.filter(({ to }) => gone.has(id) || gone.has(to))) {
      const from = gone.has(id) ? newSource.get(id) : id;
      const to = gone.has(link.to) ? newTarget.get(link.to) : link.to;
      if (from !== undefined || to !== undefined) touched++;
      if (from !== undefined && to !== undefined) rehomed.set(from, [...(rehomed.get(from) ?? []), { ...link, to }]);
    }
  }

  const relink = (waypoint: Waypoint, next: Waypoint | undefined): Waypoint => {
    if (!rehomed.has(waypoint.id) && !waypoint.links.some(({ to }) => gone.has(to))) return waypoint;
    const links = waypoint.links.filter(({ to }) => !gone.has(to));
    for (const link of rehomed.get(waypoint.id) ?? []) {
      if (link.to === waypoint.id || link.to === next?.id || links.some(({ to }) => to === link.to)) continue;
      links.push(link);
      moved++;
    }
    return { ...waypoint, links };
  };
  const relinked = WAYPOINTS.change(WAYPOINTS.remove(level, gone).level, (waypoints) =>
    mapShared(waypoints, (waypoint, i) => relink(waypoint, waypoints[i + 1])),
  );

  const emptied = new Set(pathIds);
  for (const { id, waypoints } of level.paths) {
    if (waypoints.length > 0 && waypoints.every((waypoint) => gone.has(waypoint.id))) emptied.add(id);
  }
  const removal = unassignGroups(PATHS.remove(relinked, emptied).level, 'path', emptied);
  if (moved > 0) removal.effects.push(`${counted(moved, 'link')} moved to the nearest waypoint.`);
  if (touched > moved) removal.effects.push(`${counted(touched - moved, 'link')} went with it.`);
  return removal;
}
