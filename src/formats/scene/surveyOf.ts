import { distinctNames } from '../../level/distinctNames.ts';
import { roundTo, samePlace, type Point } from '../../level/geometry.ts';
import { countsOf } from '../collections.ts';
import { kindOf } from '../import/markersFrom.ts';
import {
  ifAny,
  USUAL_TILE_SIZE,
  type FoundMarker,
  type FoundPath,
  type FoundPoint,
  type Surveyed,
} from '../import/survey.ts';
import { offerEnds } from './ends.ts';
import { joinPaths } from './junctions.ts';
import { bestOf, EVIDENCE, type Knot, type Line } from './lines.ts';
import { spreadOf, type Vector } from './matrix.ts';
import { isSequence } from './sequences.ts';
import type { Spot } from './spots.ts';

export interface Scene {
  name: string;
  lines: Line[];
  spots: Spot[];
  /** A `screen` has y down. In a world y is up, and seen from above z runs up or down the screen. */
  space: 'screen' | 'z-up' | 'z-down';
  page?: { width: number; height: number } | undefined;
  tileSize?: number | undefined;
  /** Marchline wrote it, so its places and its loops are as they should be. */
  isExported?: boolean;
  /** Where the top-left corner of an exported map lies. */
  corner?: Point;
  /** What to tell a designer if no line is taken. */
  advice?: string;
}

type Flatten = (vector: Vector) => Point;

/** Engines keep single precision, so finer digits are the noise of a rotation. */
const FINEST = 1e-6;
/** Few maps are wider in cells, and few pages narrower in pixels. */
const MOST_WORLD_CELLS = 200;
const MOST_PAGE_CELLS = 100;
/** Each offer looks through all the spots and paths. */
const MOST_OFFERS = 16;

/** What Godot's, Unity's and SVG's readers share: the choice of paths, the view from above and the units. */
export function surveyOf(scene: Scene): Surveyed {
  const { name, lines, spots, space, page, tileSize, advice, corner, isExported = false } = scene;
  const taken = new Set(bestOf(lines));
  const places = [...(taken.size > 0 ? taken : lines)].flatMap(({ knots }) => knots.map(({ at }) => at));
  const spread = spreadOf(places);
  const { flatten, view } = viewOf(space, spread[1] === spread[2] ? spreadOf(spots.map(({ at }) => at)) : spread);

  const names = namesOf(lines);
  const paths = lines.map((line, i): FoundPath => {
    const { origin, knots, loopTo } = line;
    const points = pointsOf(line, flatten);
    const comesBack = !isExported && knots.length > 2 && samePlace(points[0]!, points.at(-1)!);
    return {
      name: names[i]!,
      points,
      closed: line.closed || loopTo === 0 || comesBack,
      likely: taken.has(line),
      origin,
      doubt: line.evidence === EVIDENCE.guess ? 'the file does not say that enemies walk there' : undefined,
      caveats: line.caveat ? [line.caveat] : [],
    };
  });
  const links = joinPaths(lines, paths);
  const markers = spots.map((spot) => markerOf(spot, flatten));
  const sequences = lines.flatMap((line, index) => (isSequence(line) && taken.has(line) ? { line, index } : []));
  for (const { line, index } of sequences.slice(0, MOST_OFFERS)) offerEnds(line, index, paths, markers);

  const isSmallPage = page && !tileSize && Math.max(page.width, page.height) <= MOST_PAGE_CELLS;
  const inPixels = !view && !isSmallPage;
  const unitsPerCell = Math.max(...spread) <= MOST_WORLD_CELLS ? 1 : USUAL_TILE_SIZE;
  return {
    name,
    units: inPixels ? 'pixels' : 'cells',
    unitsAreStated: inPixels,
    ...(tileSize && { tileSize }),
    scene: { ...(view && { world: { view, unitsPerCell } }), page, isExported, corner, advice },
    paths,
    links,
    markers: { found: markers, warningsWithout: [] },
    layers: [],
  };
}

function viewOf(space: Scene['space'], [, height, depth]: Vector): { flatten: Flatten; view?: string } {
  const point = (x: number, y: number): Point => ({ x: roundTo(x, FINEST), y: roundTo(y, FINEST) });
  if (space === 'screen') return { flatten: ([x, y]) => point(x, y) };
  const isUpright = height > depth;
  const [plane, dropped] = isUpright
    ? ['XY plane with +y up', 'z']
    : [`XZ plane with +${space.replace('-', ' ')}`, 'y'];
  const isFlat = Math.min(height, depth) < 1e-3;
  return {
    flatten: ([x, y, z]) => point(x, isUpright ? -y : space === 'z-up' ? -z : z),
    view: isFlat ? plane : `${plane} and ${dropped} left out`,
  };
}

function namesOf(lines: Line[]): string[] {
  const counts = countsOf(lines.map(({ name }) => name));
  const distinct = distinctNames();
  return lines.map(({ name, owner }) => distinct(owner && counts.get(name)! > 1 ? `${owner}/${name}` : name || 'Path'));
}

function pointsOf({ knots, closed }: Line, flatten: Flatten): FoundPoint[] {
  const pointOf = ({ at, in: arriving = at, out: leaving = at, properties }: Knot): FoundPoint => {
    const handle = (to: Vector): Point => flatten([to[0] - at[0], to[1] - at[1], to[2] - at[2]]);
    return { ...flatten(at), in: handle(arriving), out: handle(leaving), ...ifAny(properties) };
  };
  const points = knots.map(pointOf);

  // Nothing arrives at the start of an open line, or leaves its end.
  if (!closed) points[0]!.in = points.at(-1)!.out = undefined;
  return points;
}

function markerOf(
  { id, name, group, kind = '', at, width = 0, height = 0, properties }: Spot,
  flatten: Flatten,
): FoundMarker {
  const named = id !== undefined ? { id, kind } : kindOf({ type: kind, name, layer: group }, { width: 0, height: 0 });
  return { ...named, name, ...flatten(at), width, height, ...ifAny(properties), paths: [] };
}
