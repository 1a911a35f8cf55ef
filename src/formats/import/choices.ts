import type { Choices, Survey } from './survey.ts';

export const USUAL_TILE_SIZE = 32;

/** What the dialog starts with, and what the command line takes unless told otherwise. */
export function defaultChoices({ paths, units, tileSize, grid, layers, trace }: Survey): Choices {
  return {
    paths: paths.flatMap(({ likely, closed }, index) => (likely ? [{ index, reversed: false, closed }] : [])),
    units: units === 'pixels' ? 'pixels' : 'cells',
    origin: 'centre',
    tileSize: tileSize ?? grid?.tileSize ?? USUAL_TILE_SIZE,
    layer: layers.length > 0 ? 0 : -1,
    road: layers[0]?.tiles.filter(({ likelyRoad }) => likelyRoad).map(({ value }) => value) ?? [],
    keepGround: true,
    trace: trace !== undefined,
  };
}
