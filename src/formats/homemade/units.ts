import { boundsOf } from '../../level/geometry.ts';
import { LIMITS } from '../../level/limits.ts';
import { sum } from '../../level/weights.ts';
import { mayBeFractions } from '../import/placing.ts';
import type { FoundPath, Survey } from '../import/survey.ts';
import { formatCount } from '../message.ts';
import type { Report } from '../read/report.ts';
import type { Stated } from './stated.ts';

/** Few maps are wider in cells, and few are narrower in pixels. */
const MOST_LIKELY_CELLS = 100;
const SHORTEST_PIXEL_STEP = 4;
const SMALL_TILE = 16;
const TOO_LARGE = `The map's size was left out: it is past the limit of ${formatCount(LIMITS.gridSide)} cells a side.`;

interface Measures {
  right: number;
  largest: number;
  meanStep: number;
  stepsAreTiles: boolean;
}

export function settleUnits(
  paths: FoundPath[],
  stated: Stated,
  sizeIsCells: boolean,
  report: Report,
): Pick<Survey, 'units' | 'unitsAreStated' | 'tileSize' | 'factor' | 'grid' | 'size' | 'yUp'> {
  const measures = measure(paths);
  const frame = stated.width ? stated : (stated.frame ?? {});
  const units = stated.units ?? (looksLikeFractions(paths, frame) ? 'fractions' : guessUnits(measures, stated));

  const { tileSize, factor, yUp } = stated;
  const size = sizeIsCells ? undefined : sizeOf(frame, measures);
  const settled = { units, unitsAreStated: stated.units !== undefined, tileSize, factor, yUp, size };
  const { width, height } = sizeIsCells ? stated : sizeInCells(stated, units, measures);
  if (!width || !height) return settled;
  if (Math.max(width, height) > LIMITS.gridSide) {
    report.warnOfFile(TOO_LARGE);
    return settled;
  }
  return { ...settled, grid: { width: Math.ceil(width), height: Math.ceil(height), ...(tileSize && { tileSize }) } };
}

/** A large size may be in pixels, and is then of use only with a tile size. */
function sizeInCells(stated: Stated, units: Survey['units'], { right }: Measures): Stated {
  const { width = 0, height = 0, tileSize } = stated;
  if (units === 'fixed' || Math.max(width, height) <= MOST_LIKELY_CELLS) return stated;
  const isWholeTiles = tileSize && width % tileSize === 0 && height % tileSize === 0;
  const isInPixels = units === 'cells' ? isWholeTiles : right < 2 * width;
  if (!isInPixels) return stated;
  return tileSize ? { width: width / tileSize, height: height / tileSize } : {};
}

function sizeOf({ width, height }: Stated, { right }: Measures): Survey['size'] {
  if (!width || !height) return undefined;
  const inPixels = Math.max(width, height) > MOST_LIKELY_CELLS && right < 2 * width;
  return { width, height, units: inPixels ? 'pixels' : 'cells' };
}

/** Few paths lie within one cell, but whole numbers are always cells. With no size beside them, so are halves. */
function looksLikeFractions(paths: FoundPath[], { width = 0, height = 0 }: Stated): boolean {
  const points = paths.flatMap((path) => path.points);
  const hasFraction = points.some(({ x, y }) => x % 1 !== 0 || y % 1 !== 0);
  const fine = points.filter(({ x, y }) => x % 0.5 !== 0 || y % 0.5 !== 0);
  const areMostlyFine = points.length > 2 && fine.length > points.length / 2;
  return hasFraction && mayBeFractions(paths) && (areMostlyFine || width * height > 1);
}

function guessUnits(
  { largest, meanStep, stepsAreTiles }: Measures,
  { width = 0, height = 0 }: Stated,
): 'cells' | 'pixels' {
  const side = Math.max(width, height);
  if (side > 0 && side <= MOST_LIKELY_CELLS) return largest > 2 * side + 2 ? 'pixels' : 'cells';
  if (largest > LIMITS.gridSide || (stepsAreTiles && largest > 2 * SMALL_TILE)) return 'pixels';
  return largest > MOST_LIKELY_CELLS && meanStep >= SHORTEST_PIXEL_STEP ? 'pixels' : 'cells';
}

function measure(paths: FoundPath[]): Measures {
  const { left, right, top, bottom } = boundsOf(paths.flatMap(({ points }) => points));
  const steps = paths.flatMap(({ points }) =>
    points.slice(1).map(({ x, y }, at) => ({ x: x - points[at]!.x, y: y - points[at]!.y })),
  );
  return {
    right,
    largest: Math.max(0, -left, right, -top, bottom),
    meanStep: sum(steps.map(({ x, y }) => Math.hypot(x, y))) / (steps.length || 1),
    stepsAreTiles: steps.every(({ x, y }) => x % SMALL_TILE === 0 && y % SMALL_TILE === 0),
  };
}
