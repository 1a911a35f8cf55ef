import type { GridSize } from '../../level/cells.ts';
import type { Survey } from '../import/survey.ts';
import { legendIn, routeNotesIn } from './comments.ts';

export interface ExportedMap {
  /** The code with blanks in the map's place, so that every offset still holds. */
  rest: string;
  tiles: Pick<Survey, 'layers' | 'tileTypes'>;
}

const MAP = /\bmap\s=\s(?:new\sint\[,\])?[-\d\s,[\]{}]+(?=;)/;
const ROW = /[[{]\s*-?\d[-\d\s,]*/g;
const NO_TILE = -1;

/** The map as its legend explains it, or none where an edit has made it differ from the legend or the stated size. */
export function mapIn(code: string, { width, height }: GridSize, yUp: boolean): ExportedMap | undefined {
  const [written = ''] = MAP.exec(code) ?? [];
  const rows = Array.from(written.matchAll(ROW), ([row]) => row.match(/-?\d+/g)!.map(Number));
  if (rows.length !== height || rows.some((row) => row.length !== width)) return undefined;

  const rest = code.replace(MAP, ' '.repeat(written.length));
  const indexes = (yUp ? rows.toReversed() : rows).flat();
  const legend = legendIn(rest);
  // With no tile types, a 1 only repeats a route. If the routes were deleted, it is all that is left of them.
  const known = new Set(legend.size > 0 ? legend.keys() : routeNotesIn(rest).size > 0 ? [0, 1] : [0]);
  if (indexes.some((index) => index !== NO_TILE && !known.has(index))) return undefined;
  if (legend.size === 0) return { rest, tiles: { layers: [] } };

  // A layer's values count from 1, since 0 is its empty cell.
  const cells = Uint32Array.from(indexes, (index) => index + 1);
  const tileTypes = new Map([...legend].map(([index, type]) => [index + 1, type]));
  const tiles = [...tileTypes].map(([value, { name, color, walkable }]) => ({
    value,
    name,
    ...(color && { color }),
    likelyRoad: walkable,
  }));
  return { rest, tiles: { layers: [{ name: 'map', cells, tiles }], tileTypes } };
}
