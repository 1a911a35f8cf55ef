import { isWithinPath, type Cubic, type Leg, type Node } from '../core/internal.ts';
import { roundTo, SAME_PLACE, samePlace, type Point } from './geometry.ts';
import type { Waypoint } from './schema.ts';

// A waypoint's Bézier handles: `in` for the leg that arrives and `out` for the leg that leaves, both relative to it.

export type Side = 'in' | 'out';
export type Handles = Pick<Waypoint, Side>;

export const SIDES = ['in', 'out'] as const;
export const OPPOSITE = { in: 'out', out: 'in' } as const;

/** In cells: too fine to show in a curve, and short in a file. */
const STEP = 0.001;
/** The cosine of 2°. Handles that were typed or rounded are never exactly in line. */
const IN_LINE = 0.9994;

export function hasHandles(waypoint: Handles): boolean {
  return waypoint.in !== undefined || waypoint.out !== undefined;
}

export function lengthOf({ x, y }: Point): number {
  return Math.hypot(x, y);
}

export function scaled({ x, y }: Point, times: number): Point {
  return { x: roundTo(x * times, STEP), y: roundTo(y * times, STEP) };
}

/** The handle that reaches from a waypoint to a point. */
export function handleTo(tip: Point, from: Point): Point {
  return scaled({ x: tip.x - from.x, y: tip.y - from.y }, 1);
}

export function tipOf({ x, y }: Point, handle: Point = { x: 0, y: 0 }): Point {
  return { x: x + handle.x, y: y + handle.y };
}

/** Whether the curve passes through the waypoint with no kink. */
export function areInLine({ in: back, out: on }: Handles): boolean {
  return !!back && !!on && -(back.x * on.x + back.y * on.y) > IN_LINE * lengthOf(back) * lengthOf(on);
}

/** Sets handles, and takes away those that are given as undefined. */
export function withHandles(waypoint: Waypoint, handles: Handles): Waypoint {
  const changed = { ...waypoint, ...handles };
  for (const side of SIDES) if (!changed[side]) delete changed[side];
  return changed;
}

/** Whether the handles at its ends shape a leg, if it has any. */
function takesHandles(leg: Leg): boolean {
  return isWithinPath(leg) && !leg.from.teleport;
}

/** The curve of a leg that handles bend. */
export function cubicOf(leg: Leg): Cubic | undefined {
  const isBent = leg.curve && (leg.from.handleOut ?? leg.to.handleIn) && takesHandles(leg);
  return isBent ? (leg.pieces![0] as Cubic) : undefined;
}

/** Turns a waypoint's handles as `to` turns the map, such as in a mirror. */
export function movedHandles(waypoint: Waypoint, to: (point: Point) => Point): Handles {
  const handles: Handles = {};
  for (const side of SIDES) {
    const handle = waypoint[side];
    if (!handle) continue;
    const [tip, from] = [to(tipOf(waypoint, handle)), to(waypoint)];
    const turned = { x: roundTo(tip.x - from.x, SAME_PLACE / 10), y: roundTo(tip.y - from.y, SAME_PLACE / 10) };
    handles[side] = samePlace(turned, handle) ? handle : turned;
  }
  return handles;
}

/** For each waypoint, the leg that each of its handles would shape. The one along the list comes before a loop's link. */
export function legsBySide(legs: readonly Leg[]): Record<Side, Map<Node, Leg>> {
  const bySide = { in: new Map<Node, Leg>(), out: new Map<Node, Leg>() };
  for (const leg of legs.filter(takesHandles)) {
    if (!bySide.in.has(leg.to)) bySide.in.set(leg.to, leg);
    if (!bySide.out.has(leg.from)) bySide.out.set(leg.from, leg);
  }
  return bySide;
}
