import type { Leg } from './network.ts';
import { sized } from './numbers.ts';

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
  const segments = points.length / 2 - 1;
  const marks = sized<number>(segments + 1);
  const directions = sized<number>(segments * 2);
  const headings = sized<number>(segments);
  let total = (marks[0] = 0);
  for (let i = 0; i < segments; i++) {
    const dx = points[i * 2 + 2]! - points[i * 2]!;
    const dy = points[i * 2 + 3]! - points[i * 2 + 1]!;
    const length = Math.sqrt(dx * dx + dy * dy);
    marks[i + 1] = total += length;
    directions[i * 2] = length && dx / length;
    directions[i * 2 + 1] = length && dy / length;
    headings[i] = Math.atan2(dy, dx);
  }
  return { points, marks, directions, headings };
}
