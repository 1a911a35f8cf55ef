import type { GridSize } from './cells.ts';
import type { Point } from './geometry.ts';
import { derived } from './derived.ts';
import type { Level, TileType, Tiles } from './schema.ts';

/** The symbol of a cell with no tile. */
export const NO_TILE = ' ';

/** A row as one symbol a cell, cut or padded to the grid's width. */
export function rowSymbols(row: string | undefined, width: number): string[] {
  const symbols = Array.from(row ?? '');
  return symbols.length >= width
    ? symbols.slice(0, width)
    : symbols.concat(Array(width - symbols.length).fill(NO_TILE));
}

interface ReadTiles {
  tiles: Tiles | undefined;
  grid: Level['grid'];
  indexes: Int32Array;
}

const readTiles = derived<ReadTiles>(
  ({ tiles, grid }) => [tiles, grid],
  ({ tiles, grid }, _, newest) => {
    const { width, height } = grid;
    if (!tiles) return { tiles, grid, indexes: new Int32Array(width * height).fill(-1) };
    // A brush stroke changes a few rows a frame, so only those are read again.
    const before = newest?.tiles?.types === tiles.types && newest.grid === grid ? newest : undefined;
    const indexes = before?.indexes.slice() ?? new Int32Array(width * height);
    const indexOf = new Map(tiles.types.map((type, i) => [type.symbol.codePointAt(0), i] as const).toReversed());
    const ofLatin = Int32Array.from({ length: 0x200 }, (_, code) => indexOf.get(code) ?? -1);
    for (let y = 0; y < height; y++) {
      if (before && before.tiles!.rows[y] === tiles.rows[y]) continue;
      const row = tiles.rows[y] ?? '';
      let x = 0;
      for (let at = 0, code = 0; at < row.length && x < width; at += code > 0xffff ? 2 : 1) {
        code = row.codePointAt(at)!;
        indexes[y * width + x++] = code < ofLatin.length ? ofLatin[code]! : (indexOf.get(code) ?? -1);
      }
      indexes.fill(-1, y * width + x, (y + 1) * width);
    }
    return { tiles, grid, indexes };
  },
);

/** For each cell, row by row, the index of its tile type, or -1 where it has none. */
export function tileIndexes(level: Level): Int32Array {
  return readTiles(level).indexes;
}

export function onMap({ grid }: { grid: GridSize }, cell: Point): boolean {
  return cell.x >= 0 && cell.y >= 0 && cell.x < grid.width && cell.y < grid.height;
}

export function tileAt(level: Level, cell: Point): TileType | undefined {
  if (!level.tiles || !onMap(level, cell)) return undefined;
  return level.tiles.types[tileIndexes(level)[cell.y * level.grid.width + cell.x]!];
}

/** The index of the type that covers most cells, or -1 if more are empty. `except` is left out of the count. */
export function commonestTile(level: Level, except?: number): number {
  const counts = new Int32Array((level.tiles?.types.length ?? 0) + 1);
  const indexes = tileIndexes(level);
  for (let i = 0; i < indexes.length; i++) if (indexes[i] !== except) counts[indexes[i]! + 1]!++;
  return counts.indexOf(counts.reduce((a, b) => Math.max(a, b))) - 1;
}

/** The index of the type that the rest lie on. Where the ground has many types the road may be the commonest, but is not it. */
export function groundTile(level: Level): number {
  const commonest = commonestTile(level);
  const type = level.tiles?.types[commonest];
  return type?.walkable && !type.buildable ? commonestTile(level, commonest) : commonest;
}
