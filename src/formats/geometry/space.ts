import type { Point } from '../../level/geometry.ts';
import type { Level } from '../../level/schema.ts';
import { PastLimit } from '../routes/PastLimit.ts';

const DECIMALS = 6;

/** Cells as pixels from the map's top-left corner. */
export interface PixelSpace {
  size: (cells: number) => number;
  place: (point: Point) => Point;
}

export function pixelSpaceOf({ grid }: Level): PixelSpace {
  function size(cells: number): number {
    const pixels = tidyProduct(cells, grid.tileSize, DECIMALS);
    if (Number.isFinite(Math.fround(pixels))) return pixels;
    throw new PastLimit(`A place or size of ${cells} cells is past the limit of what a game's numbers can hold.`);
  }
  return { size, place: ({ x, y }) => ({ x: size(x + 0.5), y: size(y + 0.5) }) };
}

/** A number of cells in other units, without the noise that arithmetic leaves in its last digits. */
export function tidyProduct(cells: number, scale: number, decimals: number): number {
  return Number((Number(cells.toFixed(decimals)) * scale).toPrecision(15)) + 0;
}
