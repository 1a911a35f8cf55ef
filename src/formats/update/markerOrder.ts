import { distance, type Point } from '../../level/geometry.ts';
import type { Marker } from '../../level/schema.ts';
import type { FoundMarker } from '../import/survey.ts';
import { cheapest, moveCost, type Row } from './align.ts';
import { isWithinRounding } from './likeness.ts';

// Markers that look the same are told apart by their order. An import keeps the map's, a map puts a new object last, and
// Tiled never gives an id twice, so a deleted object leaves a gap in the ids.

export interface Order {
  /** Whether the object is older than one that the level has, and so was there to be imported. */
  isOld: (found: FoundMarker) => boolean;
  /** Whether an object may have been deleted between these two, or before the first or after the last. */
  hasGap: (before: FoundMarker | undefined, after: FoundMarker | undefined) => boolean;
  isImported: (marker: Marker) => boolean;
}

export interface OrderedPair {
  old: Marker;
  found: FoundMarker;
  isSure: boolean;
  /** No id is missing before its object's, so that is less likely to be a new one. */
  isInStep: boolean;
}

/** On the scale of `moveCost`. What goes against the order is not ruled out, as a script may have written the map. */
const COST = { movedAlong: 0.2, gap: 1.001, againstOrder: 4 };

function movedAlike(a: Row<Point, Point> | undefined, b: Row<Point, Point> | undefined): boolean {
  if (!a?.old || !a.found || !b?.old || !b.found || isWithinRounding(a.old, a.found)) return false;
  return distance({ x: b.old.x + a.found.x - a.old.x, y: b.old.y + a.found.y - a.old.y }, b.found) < 0.01;
}

export function pairInOrder(olds: Marker[], founds: FoundMarker[], order: Order): OrderedPair[] {
  const gaps = Array.from({ length: founds.length + 1 }, (_, j) => order.hasGap(founds[j - 1], founds[j]));
  const at = (i: number, j: number): Row<Point, Point> => ({ old: olds[i], found: founds[j] });
  const rows = cheapest(olds, founds, {
    paired: (i, j) => (movedAlike(at(i - 1, j - 1), at(i, j)) ? COST.movedAlong : moveCost(olds[i]!, founds[j]!)),
    removed: (i, j) => (gaps[j] || !order.isImported(olds[i]!) ? COST.gap : COST.againstOrder),
    added: (i, j) => (i < olds.length || order.isOld(founds[j]!) ? COST.againstOrder : COST.gap),
  });

  const hasStayed = ({ old, found }: (typeof rows)[number]): boolean =>
    !!old && !!found && isWithinRounding(old, found);
  // Between two that have stayed, as many on each side can only be the same ones.
  const isForced = (index: number): boolean => {
    const from = rows.findLastIndex((row, i) => i < index && hasStayed(row));
    const to = rows.findIndex((row, i) => i > index && hasStayed(row));
    const stretch = rows.slice(from + 1, to < 0 ? undefined : to);
    return stretch.every(({ old, found }) => (old && found) || (found && !order.isOld(found)));
  };
  const isWhole = rows.every(({ old, found }, j) => old && found && !gaps[j] && old.width + old.height > 0);
  const areAllMoved = isWhole && rows.filter((row) => !hasStayed(row)).length > 1;
  return rows.flatMap((row, i) => {
    const { old, found } = row;
    if (!old || !found) return [];
    const isAlong = movedAlike(rows[i - 1], row) || movedAlike(row, rows[i + 1]);
    const isSure = hasStayed(row) || isAlong || areAllMoved || (order.isOld(found) && isForced(i));
    return { old, found, isSure, isInStep: !gaps[founds.indexOf(found)] };
  });
}
