import { LIMITS } from '../../../level/limits.ts';
import { formatCount } from '../../message.ts';
import { Refusal } from '../../read/report.ts';
import { meaningOf, namesMap, numberIn } from '../words.ts';
import { followArrows } from './arrows.ts';
import { Board } from './Board.ts';
import { roleOfName } from './legend.ts';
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

export const isReadable = ({ misfit }: RawGrid): boolean => !misfit;

export const EMPTY_CELL = '';
/** A whole number, one character or a word. */
const CELL = /^(-?\d+|.|[\p{L}_][\p{L}\d_./-]{1,40})$/u;
const PLAIN_CELL = /^[01SE.#]$/i;
const SMALL_CELL = /^(-1|\d{1,3}|[SE.#])$/i;
const STARTS_AS_WORD = /^\D{2}/u;
const NARROWEST = 3;
/** An index, x, y and z. */
const WIDEST_POINT = 4;
const FEW_KINDS = 16;
const MOST_KINDS = 1000;
const NO_MAP = /wave|enem|colou?r|frame|anim/i;

const allAre = (kinds: string[], cell: RegExp): boolean => kinds.every((kind) => cell.test(kind));

/** The grid that rows of cells are, if they are a map. */
export function gridOf(name: string, offset: number, rows: GridRow[]): RawGrid | undefined {
  const width = rows[0]?.cells.length ?? 0;
  const isWaves = /wave/i.test(name) && !namesMap(name);
  if (rows.length < 2 || width < NARROWEST || isWaves) return undefined;
  const kinds = kindsIn(rows);
  const numbers = kinds.filter((kind) => numberIn(kind) !== undefined);
  const arePoints = width <= WIDEST_POINT && !allAre(numbers, PLAIN_CELL);
  if (kinds.length === 0 || !allAre(kinds, CELL) || arePoints) return undefined;

  const grid = { name, offset, rows };
  const hasFewKinds = kinds.length <= Math.min(FEW_KINDS, (rows.length * width) / 3);
  if (allAre(kinds, PLAIN_CELL) || (hasFewKinds && allAre(kinds, SMALL_CELL))) return grid;

  // Any other symbols are a map only if they have a road in them.
  const areRecords = numbers.length > 0 && rows.every(({ cells }) => STARTS_AS_WORD.test(cells[0] ?? ''));
  const isText = numbers.length < kinds.length && (rows.length < 3 || !hasGround(rows));
  return NO_MAP.test(name) || areRecords || isText ? undefined : { ...grid, misfit: misfitOf(grid, kinds.length) };
}

function kindsIn(rows: GridRow[]): string[] {
  const kinds = new Set<string>();
  for (const { cells } of rows) for (const cell of cells) kinds.add(cell);
  kinds.delete(EMPTY_CELL);
  return [...kinds];
}

function misfitOf(grid: RawGrid, kindCount: number): Refusal | undefined {
  const advice = 'Mark the road with 1 and the rest with 0. If they are points, name their x and y.';
  const because = (cause: string): Refusal =>
    new Refusal(`These rows cannot be read as a grid: ${cause}. ${advice}`, grid.offset);
  const cellCount = grid.rows.length * grid.rows[0]!.cells.length;
  if (kindCount > MOST_KINDS) return because(`they are past the limit of ${formatCount(MOST_KINDS)} different values`);
  if (kindCount > cellCount / 2)
    return because(`${formatCount(kindCount)} different values are too many for ${formatCount(cellCount)} cells`);
  return faultIn(grid) ?? (hasRoad(new Board(grid.rows)) ? undefined : because('no kind of cell forms a road'));
}

function hasRoad(board: Board): boolean {
  const road = findRoad(board, roleOfName);
  return (road !== undefined && isCredible(road)) || followArrows(board) !== undefined;
}

/** In a map, many cells are like the next. Among words and letters in a list or a sentence, few are. */
function hasGround(rows: GridRow[]): boolean {
  let alike = 0;
  let unlike = 0;
  for (const { cells } of rows) {
    cells.forEach((cell, at) => {
      const next = cells[at + 1];
      if (next === undefined || cell === ' ' || next === ' ') return;
      if (cell === next) alike++;
      else if (/[\p{L}\d]/u.test(cell + next)) unlike++;
    });
  }
  return alike >= (alike + unlike) / 4;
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
  if (meaningOf(name) === 'path' || !Number.isInteger(width) || width < NARROWEST || cells.length % width !== 0)
    return undefined;
  const rows = Array.from({ length: cells.length / width }, (_, row) => ({
    cells: cells.slice(row * width, (row + 1) * width),
    offset,
  }));
  return gridOf(name, offset, rows);
}
