import { compileNetwork, legPoints, type Leg, type Node } from '../core/internal.ts';
import { distance, nearestOnSegment, type Point } from './geometry.ts';
import { derived } from './derived.ts';
import { legsBySide } from './handles.ts';
import type { Level, Waypoint } from './schema.ts';
import { cellsAlong } from './cells.ts';
import { onMap } from './tiles.ts';

/** The level's paths as the movement core sees them. */
export const networkOf = derived(
  ({ paths }) => [paths],
  ({ paths }) => compileNetwork({ paths }),
);

export const handledLegsOf = derived(
  ({ paths }) => [paths],
  (level) => legsBySide(networkOf(level).legs),
);

export function waypointOf(level: Level, node: Node): Waypoint {
  return level.paths[node.path]!.waypoints[node.order]!;
}

/** As the file has it, where `share` is its part of all the weights. */
export function weightOf(level: Level, { from, link }: Leg): number {
  const waypoint = waypointOf(level, from);
  return (link < 0 ? waypoint : waypoint.links[link]!).weight;
}

export function isLastOfPath(level: Level, node: Node): boolean {
  return node.order === level.paths[node.path]!.waypoints.length - 1;
}

/** Every waypoint that can be walked to from `starts`, themselves included, along the legs that `passable` allows. */
export function reachableFrom(starts: Iterable<Node>, passable: (leg: Leg) => boolean = () => true): Set<Node> {
  const reached = new Set(starts);
  for (const node of reached) for (const leg of node.out) if (passable(leg)) reached.add(leg.to);
  return reached;
}

/** Where enemies appear or could: the start of each path that a group uses or that nothing leads into. */
export function spawnNodes(level: Level): Node[] {
  const network = networkOf(level);
  const used = new Set(level.waves.flatMap((wave) => wave.groups.map((group) => group.path)));
  return network.starts
    .filter((node) => node !== undefined)
    .filter((node) => used.has(level.paths[node.path]!.id) || node.waysIn === 0);
}

/** The index of the path that a leg reads as part of. A link that opens a branch belongs to that branch. */
export function ownerOf(level: Level, { from, to, link }: Leg): number {
  if (link < 0) return from.path;
  return to.order === 0 && !isLastOfPath(level, from) ? to.path : from.path;
}

export interface LegHit {
  leg: Leg;
  /** The nearest point of the leg. */
  at: Point;
  distance: number;
}

export function nearestOnLeg(leg: Leg, point: Point): LegHit {
  const points = legPoints(leg);
  const best = { leg, at: points[0]!, distance: Infinity };
  for (let i = 1; i < points.length; i++) {
    const at = nearestOnSegment(point, points[i - 1]!, points[i]!);
    if (distance(at, point) < best.distance) Object.assign(best, { at, distance: distance(at, point) });
  }
  return best;
}

/** The map's cells that enemies walk through along a leg. */
export function cellsUnder(level: Level, leg: Leg): Point[] {
  const points = leg.from.teleport ? [] : legPoints(leg);
  return points
    .slice(1)
    .flatMap((point, i) => cellsAlong(points[i]!, point, level.grid))
    .filter((cell) => onMap(level, cell));
}

/** For each path, the legs that read as part of it. */
export function legsByPath(level: Level): Leg[][] {
  const legs = level.paths.map((): Leg[] => []);
  for (const leg of networkOf(level).legs) legs[ownerOf(level, leg)]!.push(leg);
  return legs;
}
