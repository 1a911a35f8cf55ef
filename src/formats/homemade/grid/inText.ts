import { LIMITS } from '../../../level/limits.ts';
import { sum } from '../../../level/weights.ts';
import { numberIn } from '../words.ts';
import { SPELLINGS, type Line, type Spelling } from './lines.ts';
import { gridOf, type GridRow, type RawGrid } from './rows.ts';

type TextLine = Line & { afterGap: boolean };
type Row = GridRow & { afterGap: boolean };

const MOST_LINES = 20 * LIMITS.gridSide;
/** Fewer rows beside an empty line are part of the same map. */
const SMALLEST_MAP = 5;
/** `row1 =`, or the dash of a list in YAML. */
const LABEL = /^[ \t]{0,80}(?:[a-z_]{1,20}\d{1,4} ?[=:] ?(?!=)|(?<= )- |- (?=["']))/i;
const QUOTED_ROW = /^"([^",]*)",?$|^'([^',]*)',?$/;
const NO_ROW = /^[\s,;"]*$|^[\s|]*$|^sep=.$/i;
const END = /^[SE]$/i;
const OPEN_ROW_OF_MAZE = /\| +\|/;

const marksIn = ({ cells }: GridRow): string[] => cells.filter((cell) => cell.trim() !== '');
const isLoneEnd = (row: GridRow | undefined): boolean => row !== undefined && END.test(marksIn(row).join(''));

/** The grids among a text's other lines, and those other lines. */
export function gridsInText(
  text: string,
  offsetOf = (index: number): number => index,
): { grids: RawGrid[]; others: Line[] } {
  const lines = linesOf(text, offsetOf);
  const readings = SPELLINGS.map((spelling) =>
    blocksOf(lines, spelling).flatMap((block) => gridsIn(block, spelling, lines.length)),
  );
  const merit = (grids: RawGrid[]): number => sum(grids.map(({ rows, misfit }) => rows.length / (misfit ? 2 : 1)));
  const [grids = []] = readings.toSorted((a, b) => merit(b) - merit(a));
  const taken = new Set(grids.flatMap(({ rows }) => rows.map(({ offset }) => offset)));
  return { grids, others: lines.filter(({ offset }) => !taken.has(offset)) };
}

function linesOf(text: string, offsetOf: (index: number) => number): TextLine[] {
  const lines: TextLine[] = [];
  let nextStart = 0;
  for (const { 0: line, index } of text.matchAll(/[^\n]+/g)) {
    if (lines.length > MOST_LINES) break;
    if (NO_ROW.test(line) && !OPEN_ROW_OF_MAZE.test(line)) continue;
    const row = line.replace(LABEL, '').replace(QUOTED_ROW, '$1$2');
    lines.push({ text: row, offset: offsetOf(index), afterGap: index > nextStart });
    nextStart = index + line.length + 1;
  }
  return lines;
}

/** Lines in a row belong together if they are as wide as each other or, in a damaged grid, share most symbols. */
function blocksOf(lines: TextLine[], { cellsOf }: Spelling): Row[][] {
  const blocks: Row[][] = [];
  const symbols = new Set<string>();
  for (const { text, offset, afterGap } of lines) {
    const row = { cells: cellsOf(text) ?? [], offset, afterGap };
    const marks = marksIn(row);
    const isAsWide = row.cells.length === blocks.at(-1)?.at(-1)?.cells.length;
    // A start or an exit alone on its line shares no symbol with the row beside it.
    const isBesideEnd = isLoneEnd(row) || isLoneEnd(blocks.at(-1)?.at(-1));
    const sharesMost = marks.filter((cell) => symbols.has(cell)).length > marks.length / 2;
    const isAkin = !afterGap && blocks.length > 0 && (sharesMost || isBesideEnd);
    if (!isAsWide && !isAkin) {
      blocks.push([]);
      symbols.clear();
    }
    blocks.at(-1)!.push(row);
    for (const cell of marks) symbols.add(cell);
  }
  return blocks.filter((rows) => rows.length > 1 && rows[0]!.cells.length > 0);
}

function gridsIn(block: Row[], { tidy }: Spelling, lineCount: number): RawGrid[] {
  const hasSize = isSize(block[0]!);
  const hasTitle = !hasSize && isCaption(block[0]!, block.slice(1));
  const hasFooter = isCaption(block.at(-1)!, block.slice(0, -1));
  const rows = block.slice(hasSize || hasTitle ? 1 : 0, hasFooter ? -1 : undefined);
  return mapsIn(rows).flatMap((map) => {
    // Among many other lines, any two may be as wide as each other.
    if (map.length <= 2 && map.length < lineCount / 2) return [];
    const grid = gridOf('', map[0]!.offset, tidy(map));
    // Under a name for each column, numbers that make no grid are a table.
    return !grid || (grid.misfit && hasTitle) ? [] : [grid];
  });
}

/** Empty lines part one map from the next. */
function mapsIn(rows: Row[]): Row[][] {
  const starts = rows.flatMap(({ afterGap }, at) => (afterGap || at === 0 ? at : []));
  const maps = starts.map((start, index) => rows.slice(start, starts[index + 1]));
  return maps.every(({ length }) => length >= SMALLEST_MAP) ? maps : [rows];
}

/** Such as "20 15" above the rows. */
function isSize(row: Row): boolean {
  const marks = marksIn(row);
  return marks.length <= 2 && marks.every((cell) => (numberIn(cell) ?? 0) > 1);
}

/** A title or a footer that happens to be as wide as the grid: mostly letters that the other rows do not have. */
function isCaption(row: Row, others: Row[]): boolean {
  const known = new Set(others.flatMap(({ cells }) => cells));
  const marks = marksIn(row);
  const unknown = marks.filter((cell) => !known.has(cell));
  const letters = new Set(unknown.filter((cell) => /\p{L}/u.test(cell) && !END.test(cell)));
  const doubled = marks.filter((cell, at) => cell === marks[at - 1]);
  const isWords = letters.size >= Math.min(marks.length, 2) && doubled.length < marks.length / 4;
  return isWords && unknown.length > marks.length / 2;
}
