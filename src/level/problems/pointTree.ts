import { boundsOf, distance, nearestOnSegment, type Box, type Point } from '../geometry.ts';

/** Points halved again and again, so that those near a segment are found without looking at the rest. */
export interface PointTree<Item extends Point> {
  box: Box;
  item: Item | undefined;
  halves: PointTree<Item>[];
  empty: boolean;
}

export function pointTree<Item extends Point>(items: Item[]): PointTree<Item> {
  const box = boundsOf(items);
  if (items.length < 2) return { box, item: items[0], halves: [], empty: items.length === 0 };
  const axis = box.right - box.left > box.bottom - box.top ? 'x' : 'y';
  const sorted = items.toSorted((a, b) => a[axis] - b[axis]);
  const halves = [sorted.splice(0, items.length >> 1), sorted].map(pointTree);
  return { box, item: undefined, halves, empty: false };
}

/** Offers `take` each point within `reach` of the segment. One that it accepts leaves the tree, so crowds stay cheap. */
export function takeNear<Item extends Point>(
  tree: PointTree<Item>,
  a: Point,
  b: Point,
  reach: number,
  take: (item: Item) => boolean,
): void {
  if (tree.empty || !mayTouch(tree.box, a, b, reach)) return;
  if (tree.item) {
    tree.empty = distance(tree.item, nearestOnSegment(tree.item, a, b)) <= reach && take(tree.item);
    return;
  }
  for (const half of tree.halves) takeNear(half, a, b, reach, take);
  tree.empty = tree.halves[0]!.empty && tree.halves[1]!.empty;
}

function mayTouch({ left, top, right, bottom }: Box, a: Point, b: Point, reach: number): boolean {
  if (Math.max(a.x, b.x) < left - reach || Math.min(a.x, b.x) > right + reach) return false;
  if (Math.max(a.y, b.y) < top - reach || Math.min(a.y, b.y) > bottom + reach) return false;
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const offLine = Math.abs(dx * ((top + bottom) / 2 - a.y) - dy * ((left + right) / 2 - a.x));
  return offLine <= Math.abs(dx) * ((bottom - top) / 2 + reach) + Math.abs(dy) * ((right - left) / 2 + reach);
}
