import { LIMITS } from '../../../level/limits.ts';
import { EMPTY_CELL, gridOf, type GridRow, type RawGrid } from './rows.ts';

// A row of a grid in text is either parted, as "0,1,1" and ". # #" are, or drawn with a character for each cell.

export interface Line {
  text: string;
  offset: number;
}

export interface Spelling {
  /** Undefined for a line that cannot be a row. */
  cellsOf: (line: string, most?: number) => string[] | undefined;
  /** Evens out what differs between rows by no intent. */
  tidy: (rows: GridRow[]) => GridRow[];
}

/** Enough to see that a row is past the limit. */
const MOST_CELLS = LIMITS.gridSide + 3;
const LONGEST_WORD = 20;
/** Of a line, as much as it takes to tell what it is. */
const SAMPLE = 200;
/** `##` or `#   #`, which only a drawn row has. */
const RUN_OF_SIGNS = /[^\p{L}\d\s,;|"']( {2,})?[^\p{L}\d\s,;|"']/u;
/** `1, 0` or `1 0`, which only a parted row has. */
const TWO_NUMBERS = /\d[,;\t] {0,20}-?\d|^[\s\d.-]*\d +-?\d[\s\d.-]*$/;
const DIGITS_IN_QUOTES = /^[\s"']*([SE]*\d[\dSE]*)[\s"',;]*$/i;
const ZERO_DECIMALS = /(?<=^\d{1,9})\.0+$/;
/** Any letter of another alphabet passes for one. */
const VOWEL = /[aeiouy]|[^\P{L}a-z]/giu;

const normal = (line: string): string => line.normalize('NFKC').replaceAll('\uFE0F', '');
const filled = (cells: string[]): string[] => cells.filter((cell) => cell !== EMPTY_CELL);

/** Words have vowels and many letters, few of them doubled. */
function isProse(text: string): boolean {
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  const letters = text.match(/\p{L}/gu) ?? [];
  const pairs = count(/\p{L}(?=\p{L})/gu);
  const doubled = count(/(\p{L})(?=\1)/gu);
  const isVaried = new Set(letters).size > 3 && pairs > 2 && doubled < pairs / 4;
  return isVaried && count(VOWEL) >= letters.length / 5;
}

const PARTED: Spelling = {
  cellsOf(line, most = MOST_CELLS) {
    const text = normal(line);
    if (RUN_OF_SIGNS.test(text)) return undefined;
    const places = text.split(/[,;|]/.test(text) ? /[,;|]/ : '\t', 2 * most);
    const cells = places.length > 2 ? places : filled(text.split(/[\s,;|]+/, most));
    if (cells.length < 2) return undefined;
    return cells.map((cell) =>
      cell
        .trim()
        .replace(/^["']|["']$/g, '')
        .replace(ZERO_DECIMALS, ''),
    );
  },
  tidy(rows) {
    const areAlike = (count: (cells: string[]) => number): boolean =>
      rows.every(({ cells }) => count(cells) === count(rows[0]!.cells));
    // Where only the delimiters are uneven, they were typed loosely.
    if (areAlike((cells) => filled(cells).length) && !areAlike((cells) => cells.length))
      return rows.map((row) => ({ ...row, cells: filled(row.cells) }));
    // A column that is empty throughout is a margin.
    const used = new Set<number>();
    for (const { cells } of rows) for (const [place, cell] of cells.entries()) if (cell !== EMPTY_CELL) used.add(place);
    return rows.map((row) => ({ ...row, cells: row.cells.filter((_, place) => used.has(place)) }));
  },
};

const DRAWN: Spelling = {
  cellsOf(line, most = MOST_CELLS) {
    const text = normal(line.slice(0, 4 * most));
    const digits = DIGITS_IN_QUOTES.exec(text)?.[1];
    const head = text.slice(0, SAMPLE);
    return TWO_NUMBERS.test(head) || isProse(head) ? undefined : Array.from(digits ?? text).slice(0, most);
  },
  tidy(rows) {
    const texts = rows.map(({ cells }) => cells.join(''));
    const indent = Math.min(...texts.filter((text) => text.trim()).map((text) => text.search(/\S/)));
    const cells = texts.map((text) => Array.from(text.slice(indent).trimEnd()));
    // Where a space is a cell, editors drop those at a line's end.
    const width = cells.some((row) => row.includes(' ')) ? Math.max(...cells.map(({ length }) => length)) : 0;
    const padded = (row: string[]): string[] => row.concat(Array<string>(Math.max(0, width - row.length)).fill(' '));
    return rows.map(({ offset }, row) => ({ cells: padded(cells[row]!), offset }));
  },
};

/** In the order that settles a tie. */
export const SPELLINGS = [PARTED, DRAWN];

/** A list of texts that are each a row. */
export function gridOfLines(name: string, offset: number, lines: Line[]): RawGrid | undefined {
  for (const { cellsOf, tidy } of SPELLINGS) {
    const rows = lines.slice(0, MOST_CELLS).map((line) => ({ cells: cellsOf(line.text) ?? [], offset: line.offset }));
    // Between quotes, no space is an indent.
    const isEven = tidy === DRAWN.tidy && rows.every(({ cells }) => cells.length === rows[0]!.cells.length);
    const grid = rows.every(({ cells }) => cells.length > 0) && gridOf(name, offset, isEven ? rows : tidy(rows));
    if (grid) return grid;
  }
  return undefined;
}

/** The cells of a whole grid on one line. */
export function cellsOfRun(line: string): string[] {
  const most = LIMITS.gridSide ** 2 + 1;
  const parted = PARTED.cellsOf(line, most);
  return parted?.every((cell) => cell.length <= LONGEST_WORD) ? filled(parted) : (DRAWN.cellsOf(line, most) ?? []);
}
