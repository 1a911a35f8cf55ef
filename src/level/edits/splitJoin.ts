import { PATHS } from '../kinds/lists.ts';
import { newPath } from '../kinds/path.ts';
import { distance, samePlace } from '../geometry.ts';
import { findItem, mapItems } from '../items.ts';
import { placeOf } from '../kinds/waypoint.ts';
import type { Level, Path, Waypoint } from '../schema.ts';
import { nameOf } from '../wording.ts';
import { patchItems } from './items.ts';
import { reversePaths } from './reverse.ts';

/** Makes a waypoint the first of a path of its own. A link keeps the two joined, so enemies walk as before. */
export function splitPath(level: Level, waypointId: string): Level {
  const { path, pathIndex, order } = placeOf(level, waypointId)!;
  const last = path.waypoints[order - 1];
  if (!last) return level;
  const linked = { ...last, weight: 1, links: [{ to: waypointId, weight: last.weight }, ...last.links] };
  const head = { ...path, waypoints: [...path.waypoints.slice(0, order - 1), linked] };
  const tail = { ...newPath(level, path.waypoints.slice(order), nameOf(path)), smooth: path.smooth };
  return { ...level, paths: level.paths.toSpliced(pathIndex, 1, head, tail) };
}

/** The order and directions that leave the shortest gap. An existing link between two ends counts as no gap. */
function bestFit(a: Path, b: Path): { head: string; tail: string; turn: string[] } {
  const gap = (from: Waypoint, to: Waypoint): number =>
    from.links.some((link) => link.to === to.id) ? -1 : distance(from, to);
  const [aFirst, aLast, bFirst, bLast] = [a.waypoints[0]!, a.waypoints.at(-1)!, b.waypoints[0]!, b.waypoints.at(-1)!];
  const fits = [
    { gap: gap(aLast, bFirst), head: a.id, tail: b.id, turn: [] },
    { gap: gap(bLast, aFirst), head: b.id, tail: a.id, turn: [] },
    { gap: distance(aLast, bLast), head: a.id, tail: b.id, turn: [b.id] },
    { gap: distance(bFirst, aFirst), head: b.id, tail: a.id, turn: [b.id] },
  ];
  return fits.reduce((best, fit) => (fit.gap < best.gap ? fit : best));
}

/** Joins two paths at their nearest ends, into the first of them. Groups on the second move to it. */
export function joinPaths(level: Level, keptId: string, otherId: string): Level {
  const [kept, other] = [findItem(level, 'path', keptId)!, findItem(level, 'path', otherId)!];
  const fit = bestFit(kept, other);
  const turned = reversePaths(level, fit.turn);
  const head = findItem(turned, 'path', fit.head)!.waypoints;
  const tail = findItem(turned, 'path', fit.tail)!.waypoints;
  const [last, first] = [head.at(-1)!, tail[0]!];
  const bridge = last.links.find((link) => link.to === first.id);
  const links = last.links.filter((link) => link !== bridge);

  // Two ends on one spot become one waypoint.
  const fused = samePlace(last, first);
  const seam = fused
    ? [
        {
          ...first,
          wait: last.wait + first.wait,
          links: [...links, ...first.links.filter((link) => link.to !== last.id)],
          ...mergedProperties(last, first),
        },
      ]
    : [{ ...last, weight: bridge?.weight ?? last.weight, links }, first];
  let joined = patchItems(PATHS.remove(turned, new Set([otherId])).level, 'path', [keptId], {
    waypoints: [...head.slice(0, -1), ...seam, ...tail.slice(1)],
    ...mergedProperties(other, kept),
  });
  joined = mapItems(joined, 'group', (group) => (group.path === otherId ? { ...group, path: keptId } : group));
  return mapItems(joined, 'waypoint', (waypoint) =>
    fused && waypoint.links.some((link) => link.to === last.id)
      ? { ...waypoint, links: waypoint.links.map((link) => (link.to === last.id ? { ...link, to: first.id } : link)) }
      : waypoint,
  );
}

function mergedProperties(under: Path | Waypoint, over: Path | Waypoint): Pick<Path, 'properties'> {
  return under.properties ? { properties: { ...under.properties, ...over.properties } } : {};
}
