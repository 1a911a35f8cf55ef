import { boundsOf, cornersOf, tidySum, type Box, type Point } from '../geometry.ts';
import { findItems } from '../items.ts';
import type { Placed } from '../kinds/definition.ts';
import { mapKind } from '../kinds/index.ts';
import type { Level } from '../schema.ts';
import { patchItems } from './items.ts';

/** Where a point goes, given the box around all that moves. */
export type Transform = (point: Point, box: Box) => Point;

export function moveItems(level: Level, { kind, ids }: Placed, to: (point: Point) => Point): Level {
  return patchItems(level, kind, ids, (item) => mapKind(kind).move(item, to));
}

export function transform(level: Level, placed: Placed, move: Transform): Level {
  const { kind, ids } = placed;
  const box = boundsOf(findItems(level, kind, ids).flatMap((item) => cornersOf(mapKind(kind).bounds(item))));
  return moveItems(level, placed, (point) => move(point, box));
}

export const mirrorLeftRight: Transform = ({ x, y }, box) => ({ x: tidySum(box.left + box.right, -x), y });
export const mirrorTopBottom: Transform = ({ x, y }, box) => ({ x, y: tidySum(box.top + box.bottom, -y) });

/** A quarter turn that keeps points on the grid they were on. Four of them give the first shape back. */
export function quarterTurn(clockwise: boolean): Transform {
  return ({ x, y }, box) => {
    const [width, height] = [box.right - box.left, box.bottom - box.top];
    const shift = Math.trunc((width - height) / 2);
    const [across, down] = clockwise ? [box.bottom - y, x - box.left] : [y - box.top, box.right - x];
    return { x: tidySum(box.left + shift, across), y: tidySum(box.top - shift, down) };
  };
}
