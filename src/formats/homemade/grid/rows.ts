import { LIMITS } from '../../../level/limits.ts';
import { formatCount } from '../../message.ts';
import { Refusal } from '../../read/report.ts';
import { meaningOf, namesMap, numberIn } from '../words.ts';
import { followArrows } from './arrows.ts';
import { Board } from './Board.ts';
import { legendIn } from './legend.ts';
import { findRoad, isCredible } from './road.ts';

export interface GridRow {
  cells: string[];
  offset: number;
}

export interface RawGrid {
  name: string;
  offset: number;
  rows: GridRow[];
  /** The level that it belongs to, in a file of several. */
  level?: string | undefined;
  /** Why it is not read, though it has a grid's shape. That is said only if the file holds nothing else. */
  misfit?: Refusal;
}

export const EMPTY_CELL = '';
/** A whole number, one character or a word. */
const CELL = /^(-?\d+|.|[\p{L}_][\p{L}\d_./-]{1,40})$/u;
const PLAIN_CELL = /^[01SE.#]$/i;
const SMALL_CELL = /^(-1|\d{1,3}|[SE.#])$/i;
const FEW_KINDS = 16;
const MOST_KINDS = 1000;
const NO_MAP = /wave|enem|colou?r|frame|anim/i;

/** Whether rows of cells are a map. Rows of two are points, and so are rows of three or four numbers above 1. */
export function gridOf(name: string, offset: number, rows: GridRow[]): RawGrid | undefined {
  const width = rows[0]?.cells.length ?? 0;
  if (rows.length < 2 || width < 3 || (/wave/i.test(name) && !namesMap(name))) return undefined;
  const symbols = new Set<string>();
  for (const { cells } of rows) for (const cell of cells) if (cell !== EMPTY_CELL) symbols.add(cell);
  const kinds = [...symbols];
  const numbers = kinds.filter((kind) => numberIn(kind) !== undefined);
  if (kinds.length === 0 || !kinds.every((kind) => CELL.test(kind))) return undefined;
  if (width <= 4 && !numbers.every((kind) => PLAIN_CELL.test(kind))) return undefined;

  const grid = { name, offset, rows };
  const cellCount = rows.length * width;
  const isSimple = kinds.length <= Math.min(FEW_KINDS, cellCount / 3) && kinds.every((kind) => SMALL_CELL.test(kind));
  if (isSimple || kinds.every((kind) => PLAIN_CELL.test(kind))) return grid;

  // Any other symbols are a map only if they have a road in them.
  const isWords = numbers.length < kinds.length;
  const isNamedRows = numbers.length > 0 && rows.every(({ cells }) => /^\D{2}/u.test(cells[0] ?? ''));
  if (NO_MAP.test(name) || isNamedRows || (isWords && (rows.length < 3 || !hasGround(rows)))) return undefined;
  const misfit = (cause: string): RawGrid => ({
    ...grid,
    misfit: new Refusal(
      `These rows cannot be read as a grid: ${cause}. Mark the road with 1 and the rest with 0. If they are points, name their x and y.`,
      offset,
    ),
  });
  if (kinds.length > MOST_KINDS)
    return misfit(`they are past the limit of ${formatCount(MOST_KINDS)} different values`);
  if (2 * kinds.length > cellCount)
    return misfit(`${formatCount(kinds.length)} different values are too many for ${formatCount(cellCount)} cells`);
  const fault = faultIn(grid);
  if (fault) return { ...grid, misfit: fault };
  const board = new Board(rows);
  const road = findRoad(board, legendIn(''));
  return (road && isCredible(road, board)) || followArrows(board) ? grid : misfit('no kind of cell forms a road');
}

/** In a map, many cells are like the next. Among words and letters in a list or a sentence, few are. */
function hasGround(rows: GridRow[]): boolean {
  let [pairs, alike] = [0, 0];
  for (const { cells } of rows) {
    for (let at = 1; at < cells.length; at++) {
      const [left, right] = [cells[at - 1]!, cells[at]!];
      if (left === ' ' || right === ' ' || (left !== right && !/[\p{L}\d]/u.test(left + right))) continue;
      pairs++;
      if (left === right) alike++;
    }
  }
  return alike >= pairs / 4;
}

/** What keeps the rows from being a whole rectangle. */
export function faultIn({ rows, offset }: RawGrid): Refusal | undefined {
  const width = rows[0]!.cells.length;
  if (Math.max(width, rows.length) > LIMITS.gridSide)
    return new Refusal(`The grid is past the limit of ${formatCount(LIMITS.gridSide)} cells a side.`, offset);
  for (const [row, { cells, offset: at }] of rows.entries()) {
    const empty = cells.indexOf(EMPTY_CELL);
    if (empty >= 0)
      return new Refusal(
        `Cell ${empty + 1} of row ${row + 1} of the grid is empty. Give every cell a value, such as 0.`,
        at,
      );
    if (cells.length === width) continue;
    const doubt = row === rows.length - 1 && cells.length < width ? ' The file may be cut short.' : '';
    return new Refusal(`This row of the grid has ${cells.length} cells, but the first has ${width}.${doubt}`, at);
  }
  return undefined;
}

/** A grid that is written as one run of cells, beside its width or its height. */
export function foldedGrid(
  name: string,
  offset: number,
  cells: string[],
  size: { width?: number | undefined; height?: number | undefined },
): RawGrid | undefined {
  const { width = cells.length / (size.height ?? NaN) } = size;
  if (meaningOf(name) === 'path' || !Number.isInteger(width) || width < 3 || cells.length % width !== 0)
    return undefined;
  const rows = Array.from({ length: cells.length / width }, (_, row) => ({
    cells: cells.slice(row * width, (row + 1) * width),
    offset,
  }));
  return gridOf(name, offset, rows);
}
