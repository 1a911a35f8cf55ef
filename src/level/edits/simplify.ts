import { distance, nearestOnSegment, type Point } from '../geometry.ts';
import { hasHandles } from '../handles.ts';
import { referencesTo } from '../items.ts';
import type { Level, Waypoint } from '../schema.ts';
import { patchItems } from './items.ts';

/** Less than the 0.7 of a one-cell corner, so a staircase keeps its steps. */
const SIMPLIFY_TOLERANCE = 0.3;

/** Ramer–Douglas–Peucker: the fewest points that stay within `tolerance` of the line, and every pinned one. */
export function simplifyLine<P extends Point>(
  points: readonly P[],
  tolerance: number,
  isPinned: (point: P, index: number) => boolean = () => false,
): P[] {
  const kept = points.map((point, i) => i === 0 || i === points.length - 1 || isPinned(point, i));
  const anchors = kept.flatMap((keep, i) => (keep ? [i] : []));
  const spans = anchors.slice(1).map((end, i) => [anchors[i]!, end] as const);
  for (const [start, end] of spans) {
    let [worst, worstError] = [-1, tolerance];
    for (let i = start + 1; i < end; i++) {
      const error = distance(points[i]!, nearestOnSegment(points[i]!, points[start]!, points[end]!));
      if (error > worstError) [worst, worstError] = [i, error];
    }
    if (worst < 0) continue;
    kept[worst] = true;
    spans.push([start, worst], [worst, end]);
  }
  return points.filter((_, i) => kept[i]);
}

function changesItsLeg(waypoint: Waypoint | undefined): boolean {
  return waypoint !== undefined && (waypoint.teleport || waypoint.speedFactor !== 1);
}

/** Drops waypoints that hardly bend the path. Junctions, the ends of curves and waypoints with settings of their own stay. */
export function simplifyPaths(level: Level, pathIds: readonly string[]): Level {
  const linkedTo = new Set(referencesTo(level, 'waypoint'));
  return patchItems(level, 'path', pathIds, ({ waypoints }) => ({
    waypoints: simplifyLine(waypoints, SIMPLIFY_TOLERANCE, (waypoint, i) => {
      const isJunction = waypoint.links.length > 0 || linkedTo.has(waypoint.id);
      const hasSettings = waypoint.wait > 0 || waypoint.properties !== undefined || changesItsLeg(waypoint);
      const endsCurve = hasHandles(waypoint) || !!waypoints[i - 1]?.out || !!waypoints[i + 1]?.in;
      return isJunction || hasSettings || endsCurve || changesItsLeg(waypoints[i - 1]);
    }),
  }));
}
