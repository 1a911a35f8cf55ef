import type { Point } from '../../level/geometry.ts';
import { quote } from '../message.ts';
import type { Report } from '../read/report.ts';
import type { RawList } from './findings.ts';
import { liesOnRoad, type SurveyedGrid } from './grid/survey.ts';
import type { Stated } from './stated.ts';

// Games on a grid often write a point as its row and then its column.

const ROW_FIRST = /\brow ?[,/] ?col(?:umn)?\b/i;
/** In a comment or a text, and not as in `grid[row, col]`. */
const NOTE = /(?:#|\/\/|\/\*|--|: ?")[^\n"]{0,80}?(?<!\w[([])\b(?:row ?[,/] ?col(?:umn)?|y, ?x)\b/i;
const COLUMN_FIRST = /\b(?:col(?:umn)? ?[,/] ?row|x, ?y)\b/i;
/** How far from a list a note on it may be, in characters. */
const NEAR = 160;
const SWAPPED = 'The file says that a point is a row and a column, so its first number was read as y.';
const MAY_BE_SWAPPED =
  'The points were read as x and y, but may be rows and columns. If so, write the comment "(row, col)" above them.';

const swapped = <P extends Point>(point: P): P => ({ ...point, x: point.y, y: point.x });

/** A note above a path, or on its first line, holds for every list of plain pairs in the file. */
export function obeyRowFirst(lists: RawList[], text: string, report: Report): RawList[] {
  const paths = lists.filter(({ arePlainPairs, meaning }) => arePlainPairs && meaning !== 'other');
  const noted = paths.find(({ offset }) => {
    const near = text.slice(Math.max(0, offset - NEAR), offset) + text.slice(offset, offset + NEAR).split('\n')[0];
    return NOTE.test(near) && !COLUMN_FIRST.test(near);
  });
  if (!noted) return lists;
  report.warn(noted.offset, () => SWAPPED);
  return lists.map((list) =>
    list.arePlainPairs ? { ...list, points: list.points.map(swapped), arePlainPairs: false } : list,
  );
}

/** For points in cells, where the file speaks of rows and columns elsewhere, or its size fits only those. */
export function doubtColumnFirst(lists: RawList[], text: string, stated: Stated, report: Report): void {
  const { width = Infinity, height = Infinity } = stated.frame ?? stated;
  const pairs = lists.filter(({ arePlainPairs }) => arePlainPairs);
  const points = pairs.flatMap((list) => list.points);
  // A path may end one cell off the map.
  const fits = ({ x, y }: Point): boolean => x <= width && y <= height;
  const isDoubtful = points.map(swapped).every(fits) && (!points.every(fits) || ROW_FIRST.test(text));
  if (pairs[0] && isDoubtful) report.warn(pairs[0].offset, () => MAY_BE_SWAPPED);
}

/** Games often count rows before columns, or from 1, and a path that is read otherwise misses its road. */
export function checkAgainstRoad(list: RawList, map: SurveyedGrid, report: Report): void {
  if (liesOnRoad(list.points, map)) return;
  const readings: [string, (point: Point) => Point][] = [
    ['its points may be a row and a column, not x and y', swapped],
    ['its points may count from 1, not 0', ({ x, y }) => ({ x: x - 1, y: y - 1 })],
    ['its y may run up', ({ x, y }) => ({ x, y: map.size.height - 1 - y })],
  ];
  const [cause] = readings.find(([, read]) => liesOnRoad(list.points.map(read), map)) ?? [];
  if (cause) report.warn(list.offset, () => `The path ${quote(list.name || 'Path')} misses the grid's road: ${cause}.`);
}
