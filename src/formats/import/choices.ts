import { USUAL_TILE_SIZE, type FoundPath, type MapSize, type Survey, type Units } from './survey.ts';

export interface Choices {
  /** The paths to take, in order, by index in the survey. */
  paths: { index: number; reversed: boolean; closed: boolean }[];
  /** No effect where the survey's units are fixed. */
  units: Units;
  /** Whether the points' y runs up from the map's bottom. No effect where the survey's units are fixed. */
  yUp?: boolean | undefined;
  /** Overrules the size that a file of points states, or gives it one. */
  mapSize?: MapSize | undefined;
  /** For pixels: whether a point is the middle of a sprite or its top-left corner. */
  origin: 'centre' | 'top-left';
  tileSize: number;
  /** For a world whose points are not taken as pixels. */
  unitsPerCell?: number | undefined;
  /** The index of the layer that gives the tiles, or -1 for none. */
  layer: number;
  /** The values in that layer that are road. */
  road: number[];
  /** Whether cells that are not road get tiles too. Off where art would show through them. */
  keepGround: boolean;
  /** Whether to trace the road into paths. */
  trace: boolean;
  /** Whether enemies walk the traced road from its exits to its starts. */
  reverseTrace?: boolean | undefined;
  /** Whether the map's other objects come in as markers. */
  markers?: boolean;
  /** What the designer has stated, and so is not reported as a guess even where it equals the default. */
  given?: { units?: boolean; tileSize?: boolean };
}

/** What the dialog starts with, and what the command line takes unless told otherwise. */
export function defaultChoices({ paths, units, yUp, tileSize, grid, layers, trace, scene }: Survey): Choices {
  return {
    paths: paths.flatMap(({ likely, closed }, index) => (likely ? [{ index, reversed: false, closed }] : [])),
    units: units === 'fixed' ? 'cells' : units,
    ...(yUp && { yUp }),
    origin: 'centre',
    tileSize: tileSize ?? grid?.tileSize ?? USUAL_TILE_SIZE,
    ...(scene?.world && { unitsPerCell: scene.world.unitsPerCell }),
    layer: layers.length > 0 ? 0 : -1,
    road: layers[0]?.tiles.filter(({ likelyRoad }) => likelyRoad).map(({ value }) => value) ?? [],
    keepGround: true,
    trace: trace !== undefined,
  };
}

export function chosenPaths({ paths }: Survey, choices: Choices): FoundPath[] {
  return choices.paths.flatMap(({ index }) => paths[index] ?? []);
}
