import { between } from '../core/internal.ts';
import { boundsOf, cellAt, type Box, type Point } from './geometry.ts';

export interface GridSize {
  width: number;
  height: number;
}

/** The part of a segment within a cell of the map, so that a far-off end costs nothing. */
function clipped(a: Point, b: Point, { width, height }: GridSize): [Point, Point] | undefined {
  let [enter, leave] = [0, 1];
  for (const axis of ['x', 'y'] as const) {
    const size = axis === 'x' ? width : height;
    const delta = b[axis] - a[axis];
    if (delta === 0 && (a[axis] < -1 || a[axis] > size)) return undefined;
    if (delta === 0) continue;
    const crossings = [(-1 - a[axis]) / delta, (size - a[axis]) / delta];
    enter = Math.max(enter, Math.min(...crossings));
    leave = Math.min(leave, Math.max(...crossings));
  }

  return enter <= leave ? [between(a, b, enter), between(a, b, leave)] : undefined;
}

/** Every cell that a segment passes through, each sharing a side with the one before. */
export function cellsAlong(start: Point, end: Point, grid: GridSize): Point[] {
  const segment = clipped(start, end, grid);
  if (!segment) return [];
  const [a, b] = segment;
  const last = cellAt(b);
  let { x, y } = cellAt(a);
  const [stepX, stepY] = [Math.sign(last.x - x), Math.sign(last.y - y)];
  const cells = [{ x, y }];
  for (let steps = Math.abs(last.x - x) + Math.abs(last.y - y); steps > 0; steps--) {
    const sidewaysFirst = (x + stepX / 2 - a.x) / (b.x - a.x) <= (y + stepY / 2 - a.y) / (b.y - a.y);
    if (y === last.y || (x !== last.x && sidewaysFirst)) x += stepX;
    else y += stepY;
    cells.push({ x, y });
  }
  return cells;
}

/** The map's cells within a box of whole cells, edges included. */
export function cellsIn(box: Box, { width, height }: GridSize): Point[] {
  const cells: Point[] = [];
  for (let y = Math.max(0, box.top); y <= Math.min(height - 1, box.bottom); y++) {
    for (let x = Math.max(0, box.left); x <= Math.min(width - 1, box.right); x++) cells.push({ x, y });
  }
  return cells;
}

/** The outer edges of the cells from that of `a` to that of `b`. */
export function cellArea(a: Point, b = a): Box {
  const { left, top, right, bottom } = boundsOf([cellAt(a), cellAt(b)]);
  return { left: left - 0.5, top: top - 0.5, right: right + 0.5, bottom: bottom + 0.5 };
}
