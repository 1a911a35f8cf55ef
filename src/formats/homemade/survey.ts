import { distinctNames } from '../../level/distinctNames.ts';
import { fileStem } from '../import/fileNames.ts';
import type { SurveyOptions, Surveyed } from '../import/survey.ts';
import { quote } from '../message.ts';
import type { Report } from '../read/report.ts';
import { withDistinctNames } from '../sheets/sheet.ts';
import { surveyOfSheets } from '../sheets/survey.ts';
import { checkPointCount, nothingFound, type Findings, type RawList } from './findings.ts';
import { legendIn } from './grid/legend.ts';
import { isReadable, type RawGrid } from './grid/rows.ts';
import { liesOnRoad, surveyGrid, type SurveyedGrid } from './grid/survey.ts';
import { toPaths } from './paths.ts';
import { inStatedOrder } from './pointOrder.ts';
import { checkAgainstRoad, doubtColumnFirst, obeyRowFirst } from './rowFirst.ts';
import { betweenEnds, sayUnused, withEnds } from './singles.ts';
import { settleUnits } from './units.ts';
import { namesMap } from './words.ts';

/** Decides which of a file's lists and grids make its level. */
export function toSurvey(found: Findings, report: Report, options: SurveyOptions): Surveyed {
  const { stated, sheets = [], text = '' } = found;
  let pointCount = 0;
  for (const { points, offset } of found.lists) checkPointCount((pointCount += points.length), offset);
  const ordered = found.lists.map((list) => inStatedOrder(list, report));
  const [joined, singles] = betweenEnds(ordered, found.singles ?? [], report);
  const lists = obeyRowFirst(joined, text, report);
  const grids = found.grids.filter(isReadable);
  const chosen = Math.min(options.part ?? 0, grids.length - 1);
  const grid = grids[chosen];
  if (lists.length === 0 && !grid && sheets.length > 0) return surveyOfSheets(sheets, options.fileName);
  if (lists.length === 0 && !grid) throw found.grids[0]?.misfit ?? nothingFound();

  if (!grid) sayUnreadMap(found.grids, report);
  const map = grid && surveyGrid(grid, legendIn(text));
  const likely = likelyLists(lists, grid?.level, map);
  const listed = toPaths(lists, new Set(likely), report);
  const ways = likely.length === 0 ? map?.ways : undefined;
  const trace = ways?.trace && withEnds(ways.trace, singles, map!);
  sayUnused(singles, trace, report);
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
