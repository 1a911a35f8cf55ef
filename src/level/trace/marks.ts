import { cellAt, distance, type Point } from '../geometry.ts';
import type { Lattice } from './lattice.ts';

const NEARBY = [0, -1, 1].flatMap((y) => [0, -1, 1].map((x) => ({ x, y })));

function roadCellBy(lattice: Lattice, mark: Point): Point | undefined {
  const cell = cellAt(mark);
  return NEARBY.map(({ x, y }) => ({ x: cell.x + x, y: cell.y + y }))
    .filter((near) => lattice.has(near))
    .toSorted((a, b) => distance(a, mark) - distance(b, mark))[0];
}

/** Puts marks on the road. Marks side by side, as across a wide road, become one in their middle. */
export function placeMarks(lattice: Lattice, marks: Point[]): { spots: Set<number>; missed: Point[] } {
  const waiting = new Set<number>();
  const missed: Point[] = [];
  for (const mark of marks) {
    const cell = roadCellBy(lattice, mark);
    if (cell) waiting.add(lattice.spotAt(cell));
    else missed.push(mark);
  }
  const spots = new Set<number>();
  for (const first of waiting) {
    waiting.delete(first);
    const cluster = [first];
    for (const spot of cluster) {
      for (const side of lattice.sides) if (waiting.delete(spot + 2 * side)) cluster.push(spot + 2 * side);
    }
    const points = cluster.map((spot) => lattice.pointAt(spot));
    const mean = (axis: keyof Point): number => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
    const middle = { x: mean('x'), y: mean('y') };
    spots.add(lattice.has(middle) ? lattice.spotAt(middle) : first);
  }
  return { spots, missed };
}
