import type { GridSize } from '../../level/cells.ts';
import { NEW_GRID } from '../../level/create.ts';
import { roundTo, type Point } from '../../level/geometry.ts';
import { figure } from '../../level/wording.ts';
import { chosenPaths, type Choices } from './choices.ts';
import { USUAL_TILE_SIZE, type FoundPath, type Survey } from './survey.ts';

// Where a file's points lie on the map, by their units and the way that their y runs.

/** A path may start and end a little off the map. */
const FRACTION_MARGIN = 0.25;
/** In cells. Finer digits are what is left of transforms, and of millimetres that were rounded in the file. */
const DUST = 1e-5;
const MAY_BE_FRACTIONS =
  'The points all lie from 0 to 1. If they are fractions of the map, set the units to fractions.';

export interface Placing {
  toCells: (point: Point) => Point;
  /** A handle is relative to its point, so it is scaled and flipped but not shifted. */
  handleToCells: (handle: Point) => Point;
  /** In cells, and not always whole ones. Undefined where nothing says, and the map is made to fit the points. */
  size: GridSize | undefined;
}

export const withoutDust = ({ x, y }: Point): Point => ({ x: roundTo(x, DUST), y: roundTo(y, DUST) });

export function mayBeFractions(paths: readonly FoundPath[]): boolean {
  const isWithin = (value: number): boolean => value >= -FRACTION_MARGIN && value <= 1 + FRACTION_MARGIN;
  return paths.length > 0 && paths.every(({ points }) => points.every(({ x, y }) => isWithin(x) && isWithin(y)));
}

/** Every other format says itself which way its y runs. */
export function takesYUp({ units, scene }: Survey): boolean {
  return units !== 'fixed' && !scene;
}

/** A grid of tiles settles its own size. */
export function takesMapSize(survey: Survey): boolean {
  return takesYUp(survey) && survey.layers.length === 0;
}

function knownSize(survey: Survey, { mapSize, units, tileSize }: Choices): GridSize | undefined {
  const stated = units === 'cells' && survey.size?.units === 'pixels' ? undefined : survey.size;
  const size = takesMapSize(survey) ? (mapSize ?? stated) : undefined;
  if (!size) return survey.grid;
  const cell = size.units === 'pixels' ? tileSize : 1;
  return { width: size.width / cell, height: size.height / cell };
}

export function placingOf(survey: Survey, choices: Choices): Placing {
  if (survey.units === 'fixed')
    return { toCells: (point) => point, handleToCells: (handle) => handle, size: survey.grid };
  const { units, origin, tileSize } = choices;
  const yUp = choices.yUp && takesYUp(survey);
  const size = knownSize(survey, choices) ?? (units === 'fractions' ? NEW_GRID : undefined);
  const times = survey.factor === 'tileSize' ? tileSize : (survey.factor ?? 1);
  const scaled = ({ x, y }: Point): Point => {
    if (units === 'fractions') return { x: x * size!.width, y: y * size!.height };
    return units === 'cells' ? { x, y } : { x: (x * times) / tileSize, y: (y * times) / tileSize };
  };
  const shift = units === 'fractions' || (units === 'pixels' && origin === 'centre') ? 0.5 : 0;
  const points = chosenPaths(survey, choices).flatMap((path) => path.points);
  const fittedHeight = (): number =>
    points.reduce((most, point) => Math.max(most, Math.ceil(scaled(point).y - shift + 0.5)), 1);
  // Cells count rows, so the last is one less than the height. Other units measure from the map's edge.
  const mirror = yUp ? (size?.height ?? fittedHeight()) - (units === 'cells' ? 1 : 0) : 0;
  const turned = ({ x, y }: Point, across: number): Point => ({ x, y: yUp ? across - y : y });
  const tidy = (point: Point): Point => (survey.scene ? withoutDust(point) : point);
  return {
    size,
    handleToCells: (handle) => tidy(turned(scaled(handle), 0)),
    toCells(point) {
      const { x, y } = turned(scaled(point), mirror);
      return tidy({ x: x - shift, y: y - shift });
    },
  };
}

/** What was guessed about the points, or taken from the file against the usual. */
export function placingNotes(survey: Survey, choices: Choices): string[] {
  if (survey.units === 'fixed') return [];
  const { units, tileSize, given, yUp, mapSize } = choices;
  const isGuessed = units === survey.units && !survey.unitsAreStated && !given?.units;
  const known = knownSize(survey, choices);
  const { width, height } = known ?? NEW_GRID;
  const usesTileSize = units === 'pixels' || (units === 'fractions' && (mapSize ?? survey.size)?.units === 'pixels');
  const knowsTileSize = (survey.tileSize ?? survey.grid?.tileSize) !== undefined || given?.tileSize;
  const fractions = `fractions of a map of ${figure(width)} by ${figure(height)} cells`;
  const guess = `Guessed that the points are ${units === 'fractions' ? fractions : `in ${units}`}.`;
  const taken = chosenPaths(survey, choices);
  const hasFraction = taken.some(({ points }) => points.some(({ x, y }) => x % 1 !== 0 || y % 1 !== 0));
  return [
    survey.factor !== undefined &&
      units === 'cells' &&
      'Every point has the same factor, so it was taken as the tile size and the numbers as cells.',
    isGuessed && !survey.scene?.world && guess,
    isGuessed && units === 'cells' && !survey.scene && hasFraction && mayBeFractions(taken) && MAY_BE_FRACTIONS,
    units === 'fractions' && !known && `Nothing says how large the map is, so ${width} by ${height} cells is a guess.`,
    usesTileSize && tileSize === USUAL_TILE_SIZE && !knowsTileSize && `Guessed a tile size of ${tileSize} pixels.`,
    yUp && survey.yUp && 'The file says that y runs up, so the points were flipped to look as they do in the game.',
    yUp &&
      !known &&
      units !== 'fractions' &&
      'Nothing says how high the map is, so its top is just above the highest point.',
  ].filter((text) => typeof text === 'string');
}
