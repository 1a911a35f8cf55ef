import { EPSILON, type Point } from '../core/internal.ts';

export function isWithin(a: Point, b: Point, range: number): boolean {
  return (a.x - b.x) ** 2 + (a.y - b.y) ** 2 <= (range + EPSILON) ** 2;
}

export function distanceBetween(a: Point, b: Point): number {
  // Unlike Math.hypot, this gives the same bits in every engine.
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}
