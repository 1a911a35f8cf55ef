import { LIMITS } from '../../level/limits.ts';
import { mayBeFractions } from '../import/placing.ts';
import type { FoundPath, Survey } from '../import/survey.ts';
import { formatCount } from '../message.ts';
import { WHOLE_FILE, type Report } from '../read/report.ts';
import type { Stated } from './stated.ts';

/** Few maps are wider in cells, and few are narrower in pixels. */
const MOST_LIKELY_CELLS = 100;
const SHORTEST_PIXEL_STEP = 4;
const SMALL_TILE = 16;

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
  let { width, height } = stated;
  const size = sizeIsCells ? undefined : sizeOf(frame, measures);
  const settled = { units, unitsAreStated: stated.units !== undefined, tileSize, factor, yUp, size };
  if (width && height && !sizeIsCells && units !== 'fixed' && Math.max(width, height) > MOST_LIKELY_CELLS) {
    const inPixels =
      units !== 'cells' ? measures.right < 2 * width : tileSize && width % tileSize === 0 && height % tileSize === 0;
    if (inPixels) [width, height] = tileSize ? [width / tileSize, height / tileSize] : [];
  }
  if (!width || !height) return settled;
  if (Math.max(width, height) > LIMITS.gridSide) {
    report.warn(
      WHOLE_FILE,
      () => `The map's size was left out: it is past the limit of ${formatCount(LIMITS.gridSide)} cells a side.`,
    );
    return settled;
  }
  return { ...settled, grid: { width: Math.ceil(width), height: Math.ceil(height), ...(tileSize && { tileSize }) } };
}

function sizeOf({ width, height }: Stated, { right }: Measures): Survey['size'] {
  if (!width || !height) return undefined;
  const inPixels = Math.max(width, height) > MOST_LIKELY_CELLS && right < 2 * width;
  return { width, height, units: inPixels ? 'pixels' : 'cells' };
}

/** Few paths lie within one cell. With no size beside them, two points are too few to tell. */
function looksLikeFractions(paths: FoundPath[], { width = 0, height = 0 }: Stated): boolean {
  const points = paths.flatMap((path) => path.points);
  const hasFraction = points.some(({ x, y }) => x % 1 !== 0 || y % 1 !== 0);
  return hasFraction && mayBeFractions(paths) && (points.length > 2 || width * height > 1);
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
  let [right, largest, length, steps] = [0, 0, 0, 0];
  let stepsAreTiles = true;
  for (const { points } of paths) {
    points.forEach(({ x, y }, index) => {
      right = Math.max(right, x);
      largest = Math.max(largest, Math.abs(x), Math.abs(y));
      const before = points[index - 1];
      if (!before) return;
      length += Math.hypot(x - before.x, y - before.y);
      steps++;
      stepsAreTiles &&= (x - before.x) % SMALL_TILE === 0 && (y - before.y) % SMALL_TILE === 0;
    });
  }
  return { right, largest, meanStep: length / (steps || 1), stepsAreTiles };
}
