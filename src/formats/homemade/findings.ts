import { distinctNames } from '../../level/distinctNames.ts';
import { LIMITS } from '../../level/limits.ts';
import type { Properties } from '../../level/schema.ts';
import { fileStem } from '../import/fileNames.ts';
import type { Importer, FoundPath, FoundPoint, SurveyOptions } from '../import/survey.ts';
import { listing, formatCount } from '../message.ts';
import { Refusal, type Report } from '../read/report.ts';
import { withDistinctNames, type Sheet } from '../sheets/sheet.ts';
import { surveyOfSheets } from '../sheets/survey.ts';
import { surveyGrid } from './grid.ts';
import type { RawGrid } from './gridRows.ts';
import { settleUnits, type Stated } from './units.ts';
import type { Meaning } from './words.ts';

export interface RawPoint extends FoundPoint {
  z?: number;
  /** The names of the objects and lists on it, which no property can hold. */
  nested?: string[];
}

export interface RawList {
  name: string;
  origin: string;
  offset: number;
  meaning: Meaning;
  points: RawPoint[];
  closed?: boolean;
  properties?: Properties;
  /** A member that is not a point. It stops the import only if the list is a likely path. */
  fault?: Refusal;
}

/** What any of the home-made readers found, before anything is guessed. */
export interface Findings {
  lists: RawList[];
  grids: RawGrid[];
  stated: Stated;
  sheets?: Sheet[];
}

export type Surveyed = ReturnType<Importer['survey']>;

export function nothingFound(): Refusal {
  return new Refusal(
    'No path was found. You can import a Marchline level, a Tiled or LDtk map, two or more points in JSON, XML or CSV, ' +
      'a grid of 0 and 1, or lines of code such as new Vector2(2, 0).',
  );
}

export function checkPointCount(count: number, offset: number): void {
  if (count <= LIMITS.waypoints) return;
  throw new Refusal(`The file is past the limit of ${formatCount(LIMITS.waypoints)} points.`, offset);
}

export function toSurvey(
  { lists, grids, stated, sheets = [] }: Findings,
  report: Report,
  options: SurveyOptions,
): Surveyed {
  const [grid, ...otherGrids] = grids.filter(({ misfit }) => !misfit);
  if (lists.length === 0 && !grid && sheets.length > 0) return surveyOfSheets(sheets, options.fileName);
  if (lists.length === 0 && !grid) throw grids[0]?.misfit ?? nothingFound();
  let count = 0;
  for (const list of lists) checkPointCount((count += list.points.length), list.offset);

  const paths = toPaths(lists, grid !== undefined, report);
  const name = stated.name ?? (fileStem(options.fileName) || 'Imported level');
  const likely = paths.filter((path) => path.likely);
  for (const other of otherGrids) report.warn(other.offset, () => 'This grid was left out: only the first is read.');
  const map = grid && surveyGrid(grid, likely.length === 0, report);
  const measured = likely.length > 0 || grid ? likely : paths;
  return {
    name,
    ...(stated.lives !== undefined && { lives: stated.lives }),
    ...(stated.gold !== undefined && { gold: stated.gold }),
    paths,
    layers: map ? [map.layer] : [],
    ...(sheets.length > 0 && { sheets: withDistinctNames(sheets) }),
    ...(map?.trace && { trace: map.trace }),
    ...settleUnits(measured, { ...stated, ...map?.size }, map !== undefined, report),
  };
}

function toPaths(lists: RawList[], hasGrid: boolean, report: Report): FoundPath[] {
  const best = lists.some(({ meaning }) => meaning === 'path') || hasGrid ? 'path' : 'unknown';
  const likelyLists = lists.filter(({ meaning }) => meaning === best);
  const onGround = liesOnGround(likelyLists.length > 0 ? likelyLists : lists, report);
  const distinct = distinctNames();
  return lists.map(({ name, origin, offset, meaning, points, closed, properties, fault }) => {
    const likely = meaning === best;
    if (fault && likely) throw fault;
    if (fault) report.warn(fault.offset, () => `${fault.message} It was left out.`);
    const nested = [...new Set(points.flatMap((point) => point.nested ?? []))];
    if (nested.length > 0) report.warn(offset, () => `Left out what is nested in these points: ${listing(nested)}.`);
    const keepsThird = points.some((point) => (onGround ? point.y : point.z));
    return {
      name: distinct(name.trim() || 'Path'),
      points: points.map((point) => flatten(point, onGround, keepsThird)),
      closed: closed ?? false,
      likely,
      origin,
      ...(properties && { properties }),
    };
  });
}

/** Whether three numbers are x, height and z, as in 3D engines, and not x, y and something else. */
function liesOnGround(lists: RawList[], report: Report): boolean {
  const solid = lists.filter(({ points }) => points.some(({ z }) => z !== undefined));
  const [first] = solid;
  if (!first) return false;
  const travel = (axis: 'y' | 'z'): number => {
    let total = 0;
    for (const { points } of solid)
      points.forEach(
        (point, index) => (total += Math.abs((point[axis] ?? 0) - ((points[index - 1] ?? point)[axis] ?? 0))),
      );
    return total;
  };
  const onGround = travel('z') > 4 * travel('y');
  if (onGround)
    report.warn(
      first.offset,
      () =>
        'The points lie on the XZ plane, so z was read as y. A height other than 0 is kept as the property "height".',
    );
  else if (solid.some(({ points }) => points.some(({ z }) => z)))
    report.warn(
      first.offset,
      () =>
        'The points have three numbers. The first two were read as x and y, and the third is kept as the property "z".',
    );
  return onGround;
}

function flatten({ z, nested: _nested, ...point }: RawPoint, onGround: boolean, keepsThird: boolean): FoundPoint {
  if (z === undefined) return point;
  const third: Properties = onGround ? { height: point.y } : { z };
  return { ...point, y: onGround ? z : point.y, ...(keepsThird && { properties: { ...point.properties, ...third } }) };
}
