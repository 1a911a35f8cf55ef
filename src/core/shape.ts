import type { Point } from './level-data.ts';
import type { Leg, Node } from './network.ts';

/**
 * A leg as a polyline, measured for walking: a row of these columns for each point. From distance `AT` on, an enemy
 * who is `d` further and in `lane` is at `X + DX * d + lane * (SIDE_X + SIDE_DX * d)`, and likewise for y.
 */
export type Shape = number[];
export const COLUMNS = {
  AT: 0,
  X: 1,
  Y: 2,
  DX: 3,
  DY: 4,
  HEADING: 5,
  SIDE_X: 6,
  SIDE_Y: 7,
  SIDE_DX: 8,
  SIDE_DY: 9,
  ROW: 10,
};
const { AT, DX, DY, SIDE_X, SIDE_Y, SIDE_DX, SIDE_DY, ROW } = COLUMNS;

const SHORTEST_SWING = 0.01;
const MOST_LANE_SHAPES = 4;

/** A leg's shape with its lanes, which depend on the walked legs before and after it. */
export interface LaneShape {
  readonly spread: number;
  readonly before: Shape | undefined;
  readonly after: Shape | undefined;
  readonly shape: Shape;
}

/** A leg as a line of points, ends included. */
export function legPoints({ from, to, curve }: Leg): { x: number; y: number }[] {
  if (!curve) return [from, to];
  return Array.from({ length: curve.length / 2 }, (_, i) => ({ x: curve[2 * i]!, y: curve[2 * i + 1]! }));
}

/** Where enemies pass a waypoint: on it or, at a rounded corner, in the middle of its arc. */
export function passingPoint(node: Node): Point {
  const curve = node.out[0]?.curve;
  return curve ? { x: curve[0]!, y: curve[1]! } : node;
}

/** With no lanes. */
export function shapeOf(leg: Leg): Shape {
  return (leg.shape ??= measure(leg.curve ?? [leg.from.x, leg.from.y, leg.to.x, leg.to.y]));
}

/** A row with no lanes. Its -0 makes the array one of floats, whatever the rest, so that all shapes are alike. */
function rowOf(at: number, x: number, y: number, dx: number, dy: number, heading: number): Shape {
  return [at, x, y, dx, dy, heading, -0, 0, 0, 0];
}

function joined([first, ...rest]: Shape[]): Shape {
  return first!.concat(...rest);
}

function measure(points: ArrayLike<number>): Shape {
  const count = points.length / 2;
  const rows: Shape[] = [];
  for (let i = 0, at = 0; i < count; i++) {
    // The last point keeps the direction that led to it.
    const from = Math.min(i, count - 2) * 2;
    const dx = points[from + 2]! - points[from]!;
    const dy = points[from + 3]! - points[from + 1]!;
    const length = Math.sqrt(dx * dx + dy * dy);
    rows.push(
      rowOf(at, points[i * 2]!, points[i * 2 + 1]!, length && dx / length, length && dy / length, Math.atan2(dy, dx)),
    );
    at += length;
  }
  return joined(rows);
}

/** A shape of no length, for one who stands between two walked legs. */
export function standingShape({ x, y }: Leg['from'], heading: number, before?: Shape, after?: Shape): Shape {
  const row = rowOf(0, x, y, 0, 0, heading);
  [row[SIDE_X], row[SIDE_Y]] = cornerBetween(before, after);
  return joined([row, row]);
}

export function laneShapeOf(leg: Leg, spread: number, before: Shape | undefined, after: Shape | undefined): Shape {
  const known = (leg.laneShapes ??= []);
  for (const each of known)
    if (each.spread === spread && each.before === before && each.after === after) return each.shape;
  const shape = withLanes(shapeOf(leg), spread, before, after);
  if (known.push({ spread, before, after, shape }) > MOST_LANE_SHAPES) known.shift();
  return shape;
}

/** Lanes lie square to the leg, and turn to a corner's direction within a swing of it: no jump, and never out of band. */
function withLanes(plain: Shape, spread: number, before: Shape | undefined, after: Shape | undefined): Shape {
  const length = plain[plain.length - ROW + AT]!;
  const swing = Math.min(Math.max(spread, SHORTEST_SWING), length / 2);
  const shape = plain.length > 2 * ROW ? plain.slice() : cutAt(plain, [0, swing, length - swing, length]);
  const [start, end] = [cornerBetween(before, plain), cornerBetween(plain, after)];
  for (let row = 0; row < shape.length; row += ROW) {
    const last = Math.max(0, row - ROW);
    const at = shape[row + AT]!;
    const square = Math.min(at, length - at, swing) / swing;
    const [x, y] = at < length - at ? start : end;
    shape[row + SIDE_X] = x * (1 - square) - ((shape[last + DY]! + shape[row + DY]!) / 2) * square;
    shape[row + SIDE_Y] = y * (1 - square) + ((shape[last + DX]! + shape[row + DX]!) / 2) * square;
    const run = at - shape[last + AT]!;
    shape[last + SIDE_DX] = run && (shape[row + SIDE_X]! - shape[last + SIDE_X]!) / run;
    shape[last + SIDE_DY] = run && (shape[row + SIDE_Y]! - shape[last + SIDE_Y]!) / run;
  }
  return shape;
}

/** A straight leg with a point at each of these distances. */
function cutAt(straight: Shape, distances: number[]): Shape {
  const [, x = 0, y = 0, dx = 0, dy = 0, heading = 0] = straight;
  return joined(distances.map((at) => rowOf(at, x + dx * at, y + dy * at, dx, dy, heading)));
}

/** Lanes lie along the bisector at a waypoint. They close up at a full turn back. */
function cornerBetween(before: Shape | undefined, after: Shape | undefined): [x: number, y: number] {
  const x = (before?.at(DX - ROW) ?? 0) + (after?.[DX] ?? 0);
  const y = (before?.at(DY - ROW) ?? 0) + (after?.[DY] ?? 0);
  const size = Math.max(1, Math.sqrt(x * x + y * y));
  return [-y / size, x / size];
}
