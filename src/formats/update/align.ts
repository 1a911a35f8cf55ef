import { distance, type Point } from '../../level/geometry.ts';
import { isSamePlace, placeKey } from './likeness.ts';

/** A point as it was and as it is. One that was added has no `old`, and one that was removed no `found`. */
export interface Row<Old, New> {
  old?: Old;
  found?: New;
}

/** A point that has moved, however far, costs less than one removed and one added. */
const GAP = 1.001;
const MOST_COMPARISONS = 4_000_000;

function moveCost(a: Point, b: Point): number {
  return isSamePlace(a, b) ? 0 : 2 - 1 / (1 + distance(a, b) / 2);
}

function cheapest<Old extends Point, New extends Point>(olds: Old[], founds: New[]): Row<Old, New>[] {
  const stride = founds.length + 1;
  const costs = new Float64Array((olds.length + 1) * stride);
  const ifPaired = (i: number, j: number): number =>
    i < olds.length && j < founds.length ? moveCost(olds[i]!, founds[j]!) + costs[(i + 1) * stride + j + 1]! : Infinity;
  const ifRemoved = (i: number, j: number): number => (i < olds.length ? GAP + costs[(i + 1) * stride + j]! : Infinity);
  const ifAdded = (i: number, j: number): number => (j < founds.length ? GAP + costs[i * stride + j + 1]! : Infinity);
  for (let i = olds.length; i >= 0; i--) {
    for (let j = founds.length - (i === olds.length ? 1 : 0); j >= 0; j--)
      costs[i * stride + j] = Math.min(ifPaired(i, j), ifRemoved(i, j), ifAdded(i, j));
  }
  const rows: Row<Old, New>[] = [];
  for (let i = 0, j = 0; i < olds.length || j < founds.length;) {
    const cost = costs[i * stride + j];
    if (cost === ifPaired(i, j)) rows.push({ old: olds[i++], found: founds[j++] });
    else rows.push(cost === ifRemoved(i, j) ? { old: olds[i++] } : { found: founds[j++] });
  }
  return rows;
}

function inStep<Old, New>(olds: Old[], founds: New[]): Row<Old, New>[] {
  return Array.from({ length: Math.max(olds.length, founds.length) }, (_, i) => ({ old: olds[i], found: founds[i] }));
}

/** Long lines are cut at a point near their middle that has stayed, and else in half. */
function inParts<Old extends Point, New extends Point>(olds: Old[], founds: New[]): Row<Old, New>[] {
  if (olds.length * founds.length <= MOST_COMPARISONS / 16) return cheapest(olds, founds);
  const middle = Math.ceil(olds.length / 2);
  const places = new Map(founds.map((point, j) => [placeKey(point), j]));
  const stayed = olds.findIndex((point, i) => i >= middle && places.has(placeKey(point)));
  if (stayed < 0 && olds.length * founds.length <= MOST_COMPARISONS) return cheapest(olds, founds);
  const [i, j] = stayed < 0 ? [middle, Math.ceil(founds.length / 2)] : [stayed, places.get(placeKey(olds[stayed]!))!];
  return inParts(olds.slice(0, i), founds.slice(0, j)).concat(inParts(olds.slice(i), founds.slice(j)));
}

function isMovedWhole(olds: Point[], founds: Point[]): boolean {
  const gap = (i: number): Point => ({ x: founds[i]!.x - olds[i]!.x, y: founds[i]!.y - olds[i]!.y });
  return olds.length === founds.length && olds.every((_, i) => isSamePlace(gap(i), gap(0)));
}

function costOf(rows: Row<Point, Point>[]): number {
  return rows.reduce((sum, { old, found }) => sum + (old && found ? moveCost(old, found) : GAP), 0);
}

/** Starts a loop at the point that best stands for the old first one: itself, or the one before the old second. */
function startingAs<New extends Point>([first, second]: Point[], loop: New[]): New[] {
  const costs = loop.map(
    (point, i) => moveCost(first!, point) + (second ? moveCost(second, loop[(i + 1) % loop.length]!) / 2 : 0),
  );
  const start = costs.indexOf(costs.reduce((a, b) => Math.min(a, b), Infinity));
  return loop.slice(start).concat(loop.slice(0, start));
}

/** Tells which point of a line is which, in walking order. The line goes on running the way that it did. */
export function align<Old extends Point, New extends Point>(
  olds: Old[],
  founds: New[],
  isLoop: boolean,
): { rows: Row<Old, New>[]; isReversed: boolean } {
  const turned = founds.toReversed();
  const ways = [founds, turned].map((way) => (isLoop && olds.length > 0 ? startingAs(olds, way) : way));
  // A loop that has moved whole is not started afresh at whichever point is now nearest.
  const asDrawn = isLoop ? [founds, turned, founds.slice(0, 1).concat(turned.slice(0, -1))] : ways;
  const isStill = (way: New[]): boolean => isMovedWhole(olds, way) && olds.every((old, i) => isSamePlace(old, way[i]!));
  const whole = ways.some(isStill) ? -1 : asDrawn.findIndex((way) => isMovedWhole(olds, way));
  if (whole >= 0) return { rows: inStep(olds, asDrawn[whole]!), isReversed: whole > 0 };
  const still = ways.findIndex(isStill);
  if (still >= 0) return { rows: inStep(olds, ways[still]!), isReversed: still > 0 };
  const [forward, backward] = [inParts(olds, ways[0]!), inParts(olds, ways[1]!)];
  const isReversed = costOf(backward) < costOf(forward);
  return { rows: isReversed ? backward : forward, isReversed };
}
