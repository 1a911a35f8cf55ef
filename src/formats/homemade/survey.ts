import { distinctNames } from '../../level/distinctNames.ts';
import type { Point } from '../../level/geometry.ts';
import { counted } from '../../level/wording.ts';
import { fileStem } from '../import/fileNames.ts';
import type { Importer, Survey, SurveyOptions } from '../import/survey.ts';
import { listing, quote } from '../message.ts';
import type { Report } from '../read/report.ts';
import { withDistinctNames } from '../sheets/sheet.ts';
import { surveyOfSheets } from '../sheets/survey.ts';
import { checkPointCount, nothingFound, type Findings, type RawList, type Single } from './findings.ts';
import { legendIn, type Role } from './grid/legend.ts';
import { isReadable, type RawGrid } from './grid/rows.ts';
import { isRoad, surveyGrid, type SurveyedGrid } from './grid/survey.ts';
import { toPaths } from './paths.ts';
import { betweenEnds, inStatedOrder } from './pointOrder.ts';
import { doubtColumnFirst, obeyRowFirst } from './rowFirst.ts';
import { settleUnits } from './units.ts';
import { namesMap } from './words.ts';

type Trace = NonNullable<Survey['trace']>;

const NEARLY_ALL = 0.8;

/** Decides which of a file's lists and grids make its level. */
export function toSurvey(found: Findings, report: Report, options: SurveyOptions): ReturnType<Importer['survey']> {
  const { stated, sheets = [], text = '' } = found;
  const ordered = found.lists.map((list) => inStatedOrder(list, report));
  const { lists: joined, singles } = betweenEnds(ordered, found.singles ?? [], report);
  const lists = obeyRowFirst(joined, text, report);
  const grids = found.grids.filter(isReadable);
  const chosen = Math.min(options.part ?? 0, grids.length - 1);
  const grid = grids[chosen];
  if (lists.length === 0 && !grid && sheets.length > 0) return surveyOfSheets(sheets, options.fileName);
  if (lists.length === 0 && !grid) throw found.grids[0]?.misfit ?? nothingFound();
  checkPointCounts(lists);

  if (!grid) sayUnreadMap(found.grids, report);
  const map = grid && surveyGrid(grid, legendIn(text));
  const likely = likelyLists(lists, grid?.level, map);
  const listed = toPaths(lists, new Set(likely), report);
  const ways = likely.length === 0 ? map?.ways : undefined;
  const trace = ways?.trace && withEnds(ways.trace, singles, map!);
  sayUnusedPoints(singles, trace, report);
  if (grid && map) for (const note of [map.note, ...(ways?.notes ?? [])]) report.warn(grid.offset, () => note);
  if (map?.ways && !stated.yUp) for (const list of likely) checkAgainstRoad(list, map, report);

  const measured = likely.length > 0 || grid ? listed.filter((path) => path.likely) : listed;
  const settled = settleUnits(measured, { ...stated, ...map?.size }, map !== undefined, report);
  if (settled.units === 'cells' && !map?.ways) doubtColumnFirst(likely, text, stated, report);
  const distinct = distinctNames();
  return {
    name: stated.name ?? (fileStem(options.fileName) || 'Imported level'),
    ...(stated.lives !== undefined && { lives: stated.lives }),
    ...(stated.gold !== undefined && { gold: stated.gold }),
    ...(grids.length > 1 && {
      parts: { names: grids.map(({ level, name }) => distinct(level ?? (name || 'Grid'))), chosen },
    }),
    paths: [...listed, ...(ways?.paths ?? [])],
    layers: map ? [map.layer] : [],
    ...(sheets.length > 0 && { sheets: withDistinctNames(sheets) }),
    ...(trace && { trace }),
    ...settled,
    ...(ways?.paths.length && { units: 'fixed' }),
  };
}

function sayUnreadMap(grids: RawGrid[], report: Report): void {
  const map = grids.find(({ name }) => namesMap(name));
  if (map) report.warn(map.offset, () => `Left out ${quote(map.name)}. ${map.misfit!.message}`);
}

function sayUnusedPoints(singles: Single[], trace: Trace | undefined, report: Report): void {
  const ends = new Set(trace && [...trace.starts, ...trace.exits]);
  const unused = singles.filter((point) => !ends.has(point));
  const [first] = unused;
  const names = listing([...new Set(unused.map(({ name }) => name))].filter(Boolean));
  const count = counted(unused.length, 'point');
  if (first) report.warn(first.offset, () => `Left out ${count} in no list of two or more${names && `: ${names}`}.`);
}

function checkPointCounts(lists: RawList[]): void {
  let count = 0;
  for (const { points, offset } of lists) {
    count += points.length;
    checkPointCount(count, offset);
  }
}

/** Those of one level that are named as paths, or else those that nothing speaks against. */
function likelyLists(lists: RawList[], gridLevel: string | undefined, map: SurveyedGrid | undefined): RawList[] {
  const named = lists.filter(({ meaning }) => meaning === 'path');
  const unnamed = lists.filter(
    ({ meaning, points }) => meaning === 'unknown' && (!map?.ways || liesOnRoad(points, map)),
  );
  const candidates = named.length > 0 ? named : unnamed;
  const level = gridLevel ?? candidates.find((list) => list.level)?.level;
  return candidates.filter((list) => (list.level ?? level) === level);
}

/** A grid that marks no ends may have them beside it, as `"start": [0, 2]`. */
function withEnds({ starts, exits }: Trace, singles: Single[], map: SurveyedGrid): Trace {
  const roleOf = legendIn('');
  const called = (role: Role): Point[] => singles.filter((point) => roleOf(point.name) === role && isRoad(map, point));
  return { starts: starts.length > 0 ? starts : called('start'), exits: exits.length > 0 ? exits : called('exit') };
}

/** Whether nearly all the points that are on the map are on its road. */
function liesOnRoad(points: Point[], map: SurveyedGrid): boolean {
  const { size } = map;
  const cells = points.filter(({ x, y }) => x >= 0 && y >= 0 && x < size.width && y < size.height);
  return cells.length > 2 && cells.filter((cell) => isRoad(map, cell)).length >= NEARLY_ALL * cells.length;
}

/** Games often count rows before columns, or from 1, and a path that is read otherwise misses its road. */
function checkAgainstRoad(list: RawList, map: SurveyedGrid, report: Report): void {
  if (liesOnRoad(list.points, map)) return;
  const readings: [string, (point: Point) => Point][] = [
    ['its points may be a row and a column, not x and y', ({ x, y }) => ({ x: y, y: x })],
    ['its points may count from 1, not 0', ({ x, y }) => ({ x: x - 1, y: y - 1 })],
    ['its y may run up', ({ x, y }) => ({ x, y: map.size.height - 1 - y })],
  ];
  const [cause] = readings.find(([, read]) => liesOnRoad(list.points.map(read), map)) ?? [];
  if (cause) report.warn(list.offset, () => `The path ${quote(list.name || 'Path')} misses the grid's road: ${cause}.`);
}
