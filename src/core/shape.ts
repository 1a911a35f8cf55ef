import type { Leg } from './network.ts';

/** A leg as a polyline, measured for walking. */
export interface Shape {
  /** x,y pairs. */
  readonly points: ArrayLike<number>;
  /** The distance along the leg of each point. */
  readonly marks: readonly number[];
  /** For each segment: its unit direction as an x,y pair, and its heading. */
  readonly directions: readonly number[];
  readonly headings: readonly number[];
}

export function shapeOf(leg: Leg): Shape {
  return (leg.shape ??= measure(leg.curve ?? [leg.from.x, leg.from.y, leg.to.x, leg.to.y]));
}

function measure(points: ArrayLike<number>): Shape {
  const marks = [0];
  const directions: number[] = [];
  const headings: number[] = [];
  for (let i = 2, total = 0; i < points.length; i += 2) {
    const dx = points[i]! - points[i - 2]!;
    const dy = points[i + 1]! - points[i - 1]!;
    const length = Math.sqrt(dx * dx + dy * dy);
    marks.push((total += length));
    directions.push(length && dx / length, length && dy / length);
    headings.push(Math.atan2(dy, dx));
  }
  return { points, marks, directions, headings };
}
