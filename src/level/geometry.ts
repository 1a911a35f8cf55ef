import { distance } from '../core/internal.ts';

export { distance };

export interface Point {
  x: number;
  y: number;
}

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Closer than this, in cells, two points are the same place. */
export const SAME_PLACE = 1e-9;

export function samePlace(a: Point, b: Point): boolean {
  return distance(a, b) < SAME_PLACE;
}

/** Tells points apart in a set or a map. */
export function pointKey({ x, y }: Point): string {
  return `${x} ${y}`;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

/** Adds without the binary noise that makes 0.1 + 0.2 into 0.30000000000000004 in a saved file. */
export function tidySum(a: number, b: number): number {
  return b === 0 ? a : Number((a + b).toPrecision(15));
}

export function translate(point: Point, by: Point): Point {
  return { x: tidySum(point.x, by.x), y: tidySum(point.y, by.y) };
}

export function roundTo(value: number, step: number): number {
  // Adding zero turns -0 into 0.
  return Number((Math.round(value / step) * step).toPrecision(15)) + 0;
}

export function nearestOnSegment(point: Point, a: Point, b: Point): Point {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const along = clamp(((point.x - a.x) * dx + (point.y - a.y) * dy) / (dx * dx + dy * dy || 1), 0, 1);
  return { x: a.x + dx * along, y: a.y + dy * along };
}

export function boundsOf(points: Iterable<Point>): Box {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const { x, y } of points) {
    box.left = Math.min(box.left, x);
    box.right = Math.max(box.right, x);
    box.top = Math.min(box.top, y);
    box.bottom = Math.max(box.bottom, y);
  }
  return box;
}

/** Its top left and bottom right. */
export function cornersOf({ left, top, right, bottom }: Box): Point[] {
  return [
    { x: left, y: top },
    { x: right, y: bottom },
  ];
}

export function inside(box: Box, { x, y }: Point): boolean {
  return x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
}

export function cellAt({ x, y }: Point): Point {
  return { x: Math.round(x) + 0, y: Math.round(y) + 0 };
}
