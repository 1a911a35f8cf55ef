import { NEW_GRID } from '../../level/create.ts';
import { boundsOf, translate, type Box, type Point } from '../../level/geometry.ts';
import { LIMITS } from '../../level/limits.ts';
import { offsetNote, offsetText } from '../../level/sceneOffset.ts';
import { figure } from '../../level/wording.ts';
import type { Choices } from '../import/choices.ts';
import { takenMarkers } from '../import/markersFrom.ts';
import { withoutDust } from '../import/placing.ts';
import type { FoundMarker, FoundPath, FoundPoint, Survey } from '../import/survey.ts';
import { shiftText, type Warn } from '../message.ts';

/** Cells left free around paths that are moved, for towers to stand on. */
const MARGIN = 2;
/** How far past the edge of a screen a path may start: in cells, or as a share of its own reach. */
const OVERHANG = { cells: 2, share: 1 / 5 };

const SCALE_IS_A_GUESS = 'The scale is a guess: if it is wrong, give the tile size in units a cell.';

const SAMPLES = Array.from({ length: 16 }, (_, i) => i / 16);

/**
 * A scene has no map, and its origin may be anywhere. Gives the survey a grid around what is chosen, moves that by whole
 * cells if it is not on the screen, and puts the markers in cells.
 */
export function placeOnMap(survey: Survey, choices: Choices, warn: Warn): Survey {
  if (!survey.scene) return survey;
  const { world, page, isExported, corner = { x: 0, y: 0 } } = survey.scene;
  /** The file's units in one of those that the placed points are in. */
  const unit = choices.units === 'pixels' ? 1 : (choices.unitsPerCell ?? 1);
  const cell = choices.units === 'pixels' ? choices.tileSize : unit;
  /** Where a cell's own number lies within it. */
  const inset = choices.units === 'pixels' && choices.origin === 'centre' ? 0 : 0.5;
  const paths = choices.paths.flatMap(({ index, closed }) =>
    survey.paths[index] ? along(survey.paths[index], closed) : [],
  );
  const fromCorner = (points: Point[]): Box =>
    boundsOf(points.map(({ x, y }) => ({ x: x / cell + inset, y: y / cell + inset })));
  const markers = takenMarkers(survey, choices);
  const all = fromCorner([...paths, ...markers]);
  const isEmpty = !Object.values(all).every(Number.isFinite);
  const walked = paths.length > 0 ? fromCorner(paths) : all;
  const reach = Math.max(walked.right - walked.left, walked.bottom - walked.top);
  const overhang = Math.max(OVERHANG.cells, OVERHANG.share * reach);
  const stays = isEmpty || isExported || (!world && isOnScreen(walked, overhang));

  const offset = stays
    ? { x: corner.x / cell, y: corner.y / cell }
    : { x: Math.floor(all.left) - MARGIN, y: Math.floor(all.top) - MARGIN };
  const shift = { x: 0 - offset.x, y: 0 - offset.y };
  const move = shiftText(shift);
  const isNoted = move !== '' && !world && choices.units === 'pixels';
  if (world) {
    const scale = `Seen on the ${world.view}, at ${figure(cell)} ${cell === 1 ? 'unit' : 'units'} a cell`;
    const isGuess = !choices.given?.tileSize && !choices.given?.units;
    warn(`${scale}${move && `, and moved ${move}`}.${isGuess ? ` ${SCALE_IS_A_GUESS}` : ''}`);
  } else if (move) warn(`Moved everything ${move}, to put it on the map.${isNoted ? ` ${wayBack(offset, cell)}` : ''}`);
  const side = (far: number, pageSide = 0): number => {
    // A page's size need not be a whole number of cells, nor exactly one after a change of units.
    const ofPage = Math.ceil(pageSide / cell - 1e-6);
    const fitsPage = stays && page && (isEmpty || isExported || far <= ofPage + overhang);
    return Math.max(1, fitsPage ? ofPage : Math.ceil(far) + (stays ? 0 : MARGIN));
  };
  const grid =
    isEmpty && !page
      ? NEW_GRID
      : { width: side(all.right + shift.x, page?.width), height: side(all.bottom + shift.y, page?.height) };
  if (stays && Math.min(all.left + shift.x, all.top + shift.y) < -1)
    warn('Some points lie off the map, above it or to its left. They were not moved.');

  const by = { x: shift.x * cell, y: shift.y * cell };
  const scaled = ({ x, y }: Point): Point => ({ x: x / unit, y: y / unit });
  const placed = (point: FoundPoint): FoundPoint => ({
    ...point,
    ...scaled(translate(point, by)),
    in: point.in && scaled(point.in),
    out: point.out && scaled(point.out),
  });
  const moved = new Map(survey.paths.flatMap(({ points }) => points.map((point) => [point, placed(point)])));
  for (const point of moved.values()) if (point.sameAs) point.sameAs = moved.get(point.sameAs)!;
  const inCells = (marker: FoundMarker): FoundMarker => ({
    ...marker,
    ...withoutDust({ x: marker.x / cell + shift.x + inset - 0.5, y: marker.y / cell + shift.y + inset - 0.5 }),
    width: marker.width / cell,
    height: marker.height / cell,
  });
  return {
    ...survey,
    // Past the limit, the level says so when it makes a grid of its own.
    ...(Math.max(grid.width, grid.height) <= LIMITS.gridSide && { grid }),
    ...(isNoted && { properties: { ...survey.properties, ...offsetNote(offset) } }),
    paths: survey.paths.map((path) => ({
      ...path,
      points: path.points.map((point) => moved.get(point)!),
    })),
    links: survey.links?.map(([from, to]) => [moved.get(from)!, moved.get(to)!]) ?? [],
    ...(survey.markers && { markers: { ...survey.markers, found: survey.markers.found.map(inCells) } }),
  };
}

function wayBack(offset: Point, tileSize: number): string {
  return `A Godot scene export moves it back. With any other export, put the node that plays it at ${offsetText(offset, tileSize)}.`;
}

function isOnScreen({ left, top, right, bottom }: Box, overhang: number): boolean {
  return Math.min(left, top) >= -overhang && Math.min(right, bottom) >= 0 && Math.max(right, bottom) <= LIMITS.gridSide;
}

/** Points along a path, since a curve reaches past its waypoints. */
function along({ points }: FoundPath, closed: boolean): Point[] {
  return points.flatMap((from, i) => {
    const to = points[i + 1] ?? (closed ? points[0] : undefined);
    if (!to || ![from.out, to.in].some((handle) => handle?.x || handle?.y)) return from;
    const at = (t: number, axis: 'x' | 'y'): number =>
      from[axis] +
      (to[axis] - from[axis]) * t * t * (3 - 2 * t) +
      3 * t * (1 - t) * ((1 - t) * (from.out?.[axis] ?? 0) + t * (to.in?.[axis] ?? 0));
    return SAMPLES.map((t) => ({ x: at(t, 'x'), y: at(t, 'y') }));
  });
}
