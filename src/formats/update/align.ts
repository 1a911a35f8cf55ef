import { distance, type Point } from '../../level/geometry.ts';
import { isWithinRounding, placeKey } from './likeness.ts';

/** A point as it was and as it is. One that was added has no `old`, and one that was removed no `found`. */
export interface Row<Old, New> {
  old?: Old;
  found?: New;
}

/** A point that has moved, however far, costs less than one removed and one added. */
const GAP = 1.001;
const MOST_COMPARISONS = 4_000_000;

export function moveCost(a: Point, b: Point): number {
  return isWithinRounding(a, b) ? 0 : 2 - 1 / (1 + distance(a, b) / 2);
}

/** What each step costs, at these indexes of the old and the new list. */
type Prices = Record<'paired' | 'removed' | 'added', (i: number, j: number) => number>;

/** Pairs two lists in their order, at the least cost. */
export function cheapest<Old extends Point, New extends Point>(
  olds: Old[],
  founds: New[],
  { paired, removed, added }: Prices = {
    paired: (i, j) => moveCost(olds[i]!, founds[j]!),
    removed: () => GAP,
    added: () => GAP,
  },
): Row<Old, New>[] {
  const stride = founds.length + 1;
  const costs = new Float64Array((olds.length + 1) * stride);
  const ifPaired = (i: number, j: number): number =>
    i < olds.length && j < founds.length ? paired(i, j) + costs[(i + 1) * stride + j + 1]! : Infinity;
  const ifRemoved = (i: number, j: number): number =>
    i < olds.length ? removed(i, j) + costs[(i + 1) * stride + j]! : Infinity;
  const ifAdded = (i: number, j: number): number =>
    j < founds.length ? added(i, j) + costs[i * stride + j + 1]! : Infinity;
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
  return olds.length === founds.length && olds.every((_, i) => isWithinRounding(gap(i), gap(0)));
}

function costOf(rows: Row<Point, Point>[]): number {
  return rows.reduce((sum, { old, found }) => sum + (old && found ? moveCost(old, found) : GAP), 0);
}

/** A loop from each point that may stand for the old first one: the nearest to that, and else to the old second. */
function startsOf<New extends Point>(olds: Point[], loop: New[]): New[][] {
  const [first = 0, second = first] = olds.slice(0, 2).map((old) => {
    const gaps = loop.map((point) => distance(old, point));
    return gaps.indexOf(gaps.reduce((a, b) => Math.min(a, b)));
  });
  const starts = new Set([first, (second + loop.length - 1) % loop.length, second, 0]);
  return [...starts].map((start) => loop.slice(start).concat(loop.slice(0, start)));
}

/** Tells which point of a line is which, in walking order. If it may, the line goes on running the way that it did. */
export function align<Old extends Point, New extends Point>(
  olds: Old[],
  founds: New[],
  { isLoop, mayReverse }: { isLoop: boolean; mayReverse: boolean },
): { rows: Row<Old, New>[]; isReversed: boolean } {
  const ways = (mayReverse ? [founds, founds.toReversed()] : [founds]).flatMap((line, i) =>
    (isLoop ? startsOf(olds, line) : [line]).map((points) => ({ points, isReversed: i > 0 })),
  );
  const whole = ways.filter(({ points }) => isMovedWhole(olds, points));
  const options = (whole.length > 0 ? whole : ways).map(({ points, isReversed }) => {
    const rows = whole.length > 0 ? inStep(olds, points) : inParts(olds, points);
    return { rows, isReversed, cost: costOf(rows) };
  });
  return options.reduce((best, option) => (option.cost < best.cost - 1e-9 ? option : best));
}
