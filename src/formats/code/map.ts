import { cellsAlong, type GridSize } from '../../level/cells.ts';
import { onMap } from '../../level/tiles.ts';
import type { FoundPath, Survey } from '../import/survey.ts';
import { legendIn, routeNotesIn } from './comments.ts';

export interface ExportedMap {
  /** The code with blanks in the map's place, so that every offset still holds. */
  rest: string;
  tiles: Pick<Survey, 'layers' | 'tileTypes'>;
  offset: number;
  /** In a level with no tiles, the cells that it marks as crossed by a route, counted row by row. */
  crossed?: Set<number>;
}

const MAP = /\bmap\s=\s(?:new\sint\[,\])?[-\d\s,[\]{}]+(?=;)/;
const ROW = /[[{]\s*-?\d[-\d\s,]*/g;
const NO_TILE = -1;

/** The map as its legend explains it, or none where an edit has made it differ from the legend or the stated size. */
export function mapIn(code: string, { width, height }: GridSize, yUp: boolean): ExportedMap | undefined {
  const { 0: written = '', index: offset = 0 } = MAP.exec(code) ?? {};
  const rows = Array.from(written.matchAll(ROW), ([row]) => row.match(/-?\d+/g)!.map(Number));
  if (rows.length !== height || rows.some((row) => row.length !== width)) return undefined;

  const rest = code.replace(MAP, ' '.repeat(written.length));
  const indexes = (yUp ? rows.toReversed() : rows).flat();
  const legend = legendIn(rest);
  // With no tile types, a 1 only repeats a route. If the routes were deleted, it is all that is left of them.
  const known = new Set(legend.size > 0 ? legend.keys() : routeNotesIn(rest).size > 0 ? [0, 1] : [0]);
  if (indexes.some((index) => index !== NO_TILE && !known.has(index))) return undefined;
  if (legend.size === 0) {
    const crossed = new Set(indexes.flatMap((index, cell) => (index === 1 ? cell : [])));
    return { rest, tiles: { layers: [] }, offset, crossed };
  }

  // A layer's values count from 1, since 0 is its empty cell.
  const cells = Uint32Array.from(indexes, (index) => index + 1);
  const tileTypes = new Map([...legend].map(([index, type]) => [index + 1, type]));
  const tiles = [...tileTypes].map(([value, { name, color, walkable }]) => ({
    value,
    name,
    ...(color && { color }),
    likelyRoad: walkable,
  }));
  return { rest, tiles: { layers: [{ name: 'map', cells, tiles }], tileTypes }, offset };
}

/** How many cells the map and the routes disagree on. A route that teleports passes cells without crossing them. */
export function countDisagreements(
  crossed: Set<number>,
  paths: FoundPath[],
  grid: GridSize,
  teleports: boolean,
): number {
  const passed = new Set(
    paths
      .flatMap(({ points }) => points.slice(1).flatMap((to, at) => cellsAlong(points[at]!, to, grid)))
      .filter((cell) => onMap({ grid }, cell))
      .map(({ x, y }) => y * grid.width + x),
  );
  const unmarked = teleports ? [] : [...passed].filter((cell) => !crossed.has(cell));
  return unmarked.length + [...crossed].filter((cell) => !passed.has(cell)).length;
}
