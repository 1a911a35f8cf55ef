import type { Leg } from './network.ts';

/**
 * A leg as a polyline, measured for walking: a row of these columns for each point. `AT` is the point's distance along
 * the leg, `DX`, `DY` and `HEADING` the way on from it (for the last, the way to it), and `SIDE_…` square to the right.
 */
export type Shape = Float64Array;
export const COLUMNS = { AT: 0, X: 1, Y: 2, DX: 3, DY: 4, HEADING: 5, SIDE_X: 6, SIDE_Y: 7, ROW: 8 } as const;
const { AT, X, Y, DX, DY, HEADING, SIDE_X, SIDE_Y, ROW } = COLUMNS;

export function shapeOf(leg: Leg): Shape {
  return (leg.shape ??= measure(leg.curve ?? [leg.from.x, leg.from.y, leg.to.x, leg.to.y]));
}

function measure(points: ArrayLike<number>): Shape {
  const count = points.length / 2;
  const shape = new Float64Array(count * ROW);
  for (let i = 0, at = 0; i < count; i++) {
    const from = Math.min(i, count - 2) * 2;
    const dx = points[from + 2]! - points[from]!;
    const dy = points[from + 3]! - points[from + 1]!;
    const length = Math.sqrt(dx * dx + dy * dy);
    const row = i * ROW;
    const before = Math.max(0, row - ROW);
    shape[row + AT] = at;
    shape[row + X] = points[i * 2]!;
    shape[row + Y] = points[i * 2 + 1]!;
    shape[row + DX] = length && dx / length;
    shape[row + DY] = length && dy / length;
    shape[row + HEADING] = Math.atan2(dy, dx);
    shape[row + SIDE_X] = -(shape[before + DY]! + shape[row + DY]!) / 2;
    shape[row + SIDE_Y] = (shape[before + DX]! + shape[row + DX]!) / 2;
    at += length;
  }
  return shape;
}
