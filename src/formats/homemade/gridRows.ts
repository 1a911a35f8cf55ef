import { LIMITS } from '../../level/limits.ts';
import { formatCount, quote } from '../message.ts';
import { Refusal } from '../read/report.ts';

export interface GridRow {
  cells: string[];
  offset: number;
}

export interface RawGrid {
  name: string;
  offset: number;
  rows: GridRow[];
  /** Why it is not read, though it has a grid's shape. That is said only if the file holds nothing else. */
  misfit?: Refusal;
}

export const EMPTY_CELL = '';
const CELL = /^(-1|\d{1,3}|[SE.#])$/;
/** A tile number of any size, which may still be past what a grid holds. */
const ANY_CELL = /^(-1|\d+|[SE.#])$/;
const PLAIN_CELL = /^[01SE.#]$/;
const MOST_KINDS = 16;

/** The cells of "0110", "0 1 1 0" or "0,1,1,0". Undefined for any other text. */
export function cellsOfLine(line: string): string[] | undefined {
  const isParted = /[\s,;|]/.test(line.trim());
  const text = line
    .trim()
    .normalize('NFKC')
    .toUpperCase()
    .replace(/(?<=\d)\.0+(?=[\s,;|"]|$)/g, (zeros) => (isParted ? '' : zeros));
  if (!/^[-\dSE.#\s,;|"']+$/.test(text)) return undefined;
  const parts = text.split(/[\s,;|"']+/, LIMITS.gridSide + 3).filter(Boolean);
  const cells = parts.length === 1 ? (parts[0] ?? '').split('', LIMITS.gridSide + 1) : parts;
  return cells.length > 0 && cells.every((cell) => ANY_CELL.test(cell)) ? cells : undefined;
}

/** Rows of two are points. Rows of three or four are points too, unless they hold only 0, 1 and marks. */
export function gridOf(name: string, offset: number, rows: GridRow[]): RawGrid | undefined {
  const width = rows[0]?.cells.length ?? 0;
  if (rows.length < 2 || width < 3) return undefined;
  const kinds = new Set<string>();
  for (const { cells } of rows) {
    for (const cell of cells) {
      if (cell === EMPTY_CELL || kinds.has(cell)) continue;
      if (!ANY_CELL.test(cell)) return undefined;
      if (kinds.size <= MOST_KINDS) kinds.add(cell);
    }
  }
  const isPlain = [...kinds].every((kind) => PLAIN_CELL.test(kind));
  if (kinds.size === 0 || (!isPlain && width <= 4)) return undefined;
  const cause = isPlain ? undefined : misfitOf([...kinds], rows.length * width);
  if (!cause) return { name, offset, rows };
  const text = `These rows cannot be read as a grid: ${cause}. Mark the road with 1 and the rest with 0. If they are points, name their x and y.`;
  return { name, offset, rows, misfit: new Refusal(text, offset) };
}

function misfitOf(kinds: string[], cellCount: number): string | undefined {
  if (kinds.length > MOST_KINDS) return `they are past the limit of ${MOST_KINDS} different values`;
  const large = kinds.find((kind) => !CELL.test(kind));
  if (large) return `${quote(large)} is past the limit of three digits a cell`;
  if (cellCount < 3 * kinds.length)
    return `${kinds.length} different values are too many for ${formatCount(cellCount)} cells`;
  return undefined;
}

/** A grid that is a text's only content, but for lines above and below it. */
export function gridInText(text: string): { grid: RawGrid; skipped: number[] } | undefined {
  const rows: TextRow[] = [];
  const skipped: number[] = [];
  let stray: Refusal | undefined;
  let below: Refusal | undefined;
  let above = '';
  for (const { 0: line, index: offset } of text.matchAll(/[^\n]+/g)) {
    if (/^[\s,;|"]*$/.test(line) || /^sep=.$/i.test(line)) continue;
    const cells = cellsOfLine(line);
    // A short first line, such as "20 15", states the size.
    if (cells && (rows.length > 0 || cells.length > 2 || startsSparseGrid(line, cells))) {
      rows.push({ cells, offset, line });
      stray ??= below;
    } else {
      skipped.push(offset);
      if (rows.length === 0) above = line;
      const fault = (): Refusal =>
        new Refusal(`${quote(line)} is not a row of the grid. Use only digits, S and E.`, offset);
      if (isSpoiltRow(line)) stray ??= fault();
      else if (rows.length > 0) below ??= fault();
    }
    if (skipped.length > LIMITS.gridSide || rows.length > LIMITS.gridSide) break;
  }
  const grid = skipped.length > rows.length ? undefined : gridOf('', rows[0]?.offset ?? 0, withEmptyCells(rows));
  // Under a name for each column, numbers that make no grid are a table.
  if (grid?.misfit && filledPlaces(above).filter(Boolean).length === rows[0]?.cells.length) return undefined;
  if (grid && stray && !grid.misfit) throw stray;
  return grid && { grid, skipped };
}

type TextRow = GridRow & { line: string };

/** For each place between a line's delimiters, whether it holds anything. */
function filledPlaces(line: string): boolean[] {
  const delimiter = /[,;|]/.test(line) ? /[,;|]/ : '\t';
  return line.split(delimiter, 2 * LIMITS.gridSide).map((place) => /[^\s"']/.test(place));
}

function startsSparseGrid(line: string, cells: string[]): boolean {
  return cells.some((cell) => cell === 'S' || cell === 'E') && filledPlaces(line).length > 2;
}

/** Puts back the cells that a sheet left empty. A column that is empty throughout is a margin, and stays out. */
function withEmptyCells(rows: TextRow[]): GridRow[] {
  const places = rows.map(({ line }) => filledPlaces(line));
  const counts = (lengths: number[]): number => new Set(lengths).size;
  const isDelimited = rows.every(({ cells }, row) => places[row]!.filter(Boolean).length === cells.length);
  // Where only the delimiters are uneven, they were typed loosely.
  const isLoose = counts(rows.map(({ cells }) => cells.length)) === 1 && counts(places.map(({ length }) => length)) > 1;
  if (!isDelimited || isLoose) return rows;
  const used: boolean[] = [];
  for (const row of places) row.forEach((isFilled, place) => (used[place] ||= isFilled));
  return rows.map(({ cells, offset }, row) => {
    let next = 0;
    const kept = places[row]!.filter((_, place) => used[place]);
    return { cells: kept.map((isFilled) => (isFilled ? cells[next++]! : EMPTY_CELL)), offset };
  });
}

/** Mostly cells, so it is no title or footer. */
function isSpoiltRow(line: string): boolean {
  const parts = line
    .slice(0, 200)
    .split(/[\s,;|"]+/)
    .filter(Boolean);
  const cells = parts.length === 1 ? (parts[0] ?? '').split('') : parts;
  return cells.length > 2 && 2 * cells.filter((cell) => PLAIN_CELL.test(cell)).length > cells.length;
}
