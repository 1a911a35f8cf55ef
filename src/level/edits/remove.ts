import { findItems, itemsOf, mapItems, mapShared } from '../items.ts';
import type { Kind } from '../items.ts';
import type { Level, Link, Path, Waypoint } from '../schema.ts';
import { counted } from '../wording.ts';
import { dropItems } from './items.ts';

export interface Removal {
  level: Level;
  /** What else had to change, as sentences for the designer. */
  effects: string[];
}

/** Removes items and mends whatever referred to them. */
export function removeItems(level: Level, kind: Kind, ids: Iterable<string>): Removal {
  const gone = new Set(ids);
  switch (kind) {
    case 'waypoint':
      return removeWaypoints(level, gone, []);
    case 'path': {
      const waypoints = findItems(level, kind, gone).flatMap((path) => path.waypoints);
      return removeWaypoints(level, new Set(waypoints.map(({ id }) => id)), gone);
    }
    case 'enemy':
      return unassignGroups(dropItems(level, kind, gone), kind, gone);
    case 'towerType': {
      const towers = level.towers.filter((tower) => !gone.has(tower.type));
      const lost = level.towers.length - towers.length;
      const effects = lost > 0 ? [`${counted(lost, 'tower')} went with it.`] : [];
      return { level: { ...dropItems(level, kind, gone), towers }, effects };
    }
    default:
      return { level: dropItems(level, kind, gone), effects: [] };
  }
}

function unassignGroups(level: Level, field: 'path' | 'enemy', gone: ReadonlySet<string>): Removal {
  const orphans = itemsOf(level, 'group').filter((group) => gone.has(group[field])).length;
  return {
    level: mapItems(level, 'group', (group) => (gone.has(group[field]) ? { ...group, [field]: '' } : group)),
    effects: orphans > 0 ? [`${counted(orphans, 'group has', 'groups have')} no ${field} now.`] : [],
  };
}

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
function removeWaypoints(level: Level, gone: ReadonlySet<string>, pathIds: Iterable<string>): Removal {
  const newSource = heirs(level.paths, gone, 'behind');
  const newTarget = heirs(level.paths, gone, 'ahead');
  const rehomed = new Map<string, Link[]>();
  let touched = 0;
  let moved = 0;
  for (const { id, links } of itemsOf(level, 'waypoint')) {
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
  const relinked = mapItems(dropItems(level, 'waypoint', gone), 'path', (path) => {
    const waypoints = mapShared(path.waypoints, (waypoint, i) => relink(waypoint, path.waypoints[i + 1]));
    return waypoints === path.waypoints ? path : { ...path, waypoints };
  });

  const emptied = new Set(pathIds);
  for (const { id, waypoints } of level.paths) {
    if (waypoints.length > 0 && waypoints.every((waypoint) => gone.has(waypoint.id))) emptied.add(id);
  }
  const removal = unassignGroups(dropItems(relinked, 'path', emptied), 'path', emptied);
  if (moved > 0) removal.effects.push(`${counted(moved, 'link')} moved to the nearest waypoint.`);
  if (touched > moved) removal.effects.push(`${counted(touched - moved, 'link')} went with it.`);
  return removal;
}
