import type { Point } from '../../../level/geometry.ts';
import { LIMITS } from '../../../level/limits.ts';
import { formatCount, quote } from '../../message.ts';
import { Refusal } from '../../read/report.ts';
import type { TreeNode } from '../../read/tree.ts';
import { field, numberOf, textOf, toNumber } from './document.ts';

export const MARKED_SHAPES = ['polyline', 'polygon', 'point', 'ellipse', 'text'] as const;

/** A rectangle or a tile object has no mark. */
export function markedShapeOf(object: TreeNode): (typeof MARKED_SHAPES)[number] | undefined {
  return MARKED_SHAPES.find((key) => field(object, key) && field(object, key)?.value !== false);
}

/** An exported loop or branch repeats a few waypoints, and scenery counts too, so the level's own limit comes later. */
export function checkPointCount(count: number, offset: number): void {
  if (count <= 4 * LIMITS.waypoints) return;
  throw new Refusal(`The map's objects are past the limit of ${formatCount(LIMITS.waypoints)} waypoints.`, offset);
}

export function cornersOf(line: TreeNode | undefined): Point[] {
  if (!line) return [];
  if (line.kind === 'list') return line.children.map((point) => ({ x: numberOf(point, 'x'), y: numberOf(point, 'y') }));
  const corners: Point[] = [];
  for (const [pair] of textOf(line, 'points').matchAll(/\S+/g)) {
    const [x, y, extra] = pair.split(',', 3);
    if (x === undefined || y === undefined || extra !== undefined) {
      throw new Refusal(`A point must be written as x,y, not ${quote(pair)}.`, line.offset);
    }
    const count = corners.push({
      x: toNumber(x, "A point's x", line.offset),
      y: toNumber(y, "A point's y", line.offset),
    });
    checkPointCount(count, line.offset);
  }
  return corners;
}
