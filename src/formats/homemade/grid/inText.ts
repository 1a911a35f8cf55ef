import { LIMITS } from '../../../level/limits.ts';
import { numberIn } from '../words.ts';
import { SPELLINGS, type Line, type Spelling } from './lines.ts';
import { gridOf, type GridRow, type RawGrid } from './rows.ts';

type Row = GridRow & { afterGap: boolean };

const MOST_LINES = 20 * LIMITS.gridSide;
/** Fewer rows beside an empty line are part of the same map. */
const SMALLEST_MAP = 5;

/** As in `row1 = S100` and YAML's `- "S100"`. */
const LABEL = /^[ \t]{0,80}(?:[a-z_]{1,20}\d{1,4} ?[=:] ?(?!=)|(?<= )- |- (?=["']))/i;

const bareRow = (line: string): string => line.replace(LABEL, '').replace(/^"([^",]*)",?$|^'([^',]*)',?$/, '$1$2');
const marksIn = ({ cells }: GridRow): string[] => cells.filter((cell) => cell.trim() !== '');

/** The grids among a text's other lines, and those other lines. */
export function gridsInText(text: string, start = 0): { grids: RawGrid[]; others: Line[] } {
  const lines: (Line & { afterGap: boolean })[] = [];
  let end = -1;
  for (const { 0: line, index } of text.matchAll(/[^\n]+/g)) {
    if (/^[\s,;"]*$|^[\s|]*$|^sep=.$/i.test(line) && !/\| +\|/.test(line)) continue;
    if (lines.push({ text: bareRow(line), offset: start + index, afterGap: index > end + 1 }) > MOST_LINES) break;
    end = index + line.length;
  }
  const rowCount = (grids: RawGrid[]): number =>
    grids.reduce((sum, { rows, misfit }) => sum + rows.length / (misfit ? 2 : 1), 0);
  const [grids = []] = SPELLINGS.map((spelling) =>
    blocksOf(lines, spelling).flatMap((block) => gridsIn(block, spelling, lines.length)),
  ).toSorted((a, b) => rowCount(b) - rowCount(a));
  const taken = new Set(grids.flatMap(({ rows }) => rows.map(({ offset }) => offset)));
  return { grids, others: lines.filter(({ offset }) => !taken.has(offset)) };
}

/** Lines in a row belong together if they are as wide as each other or, in a damaged grid, share most symbols. */
function blocksOf(lines: (Line & { afterGap: boolean })[], { cellsOf }: Spelling): Row[][] {
  const blocks: Row[][] = [];
  let [block, symbols]: [Row[], Set<string>] = [[], new Set()];
  for (const { text, offset, afterGap } of lines) {
    const row = { cells: cellsOf(text) ?? [], offset, afterGap };
    const marks = marksIn(row);
    const isAkin = !afterGap && 2 * marks.filter((cell) => symbols.has(cell)).length > marks.length;
    if (row.cells.length !== block.at(-1)?.cells.length && !isAkin)
      blocks.push(([block, symbols] = [[], new Set()])[0]);
    block.push(row);
    for (const cell of marks) symbols.add(cell);
  }
  return blocks.filter((rows) => rows.length > 1 && rows[0]!.cells.length > 0);
}

function gridsIn(block: Row[], { tidy }: Spelling, lineCount: number): RawGrid[] {
  const [first, last] = [block[0]!, block.at(-1)!];
  const isCaption = (row: Row): boolean =>
    isUnlike(
      row,
      block.filter((other) => other !== row),
    );
  // Such as "20 15" above the rows.
  const statesSize = marksIn(first).length < 3 && marksIn(first).every((cell) => numberIn(cell)! > 1);
  const hasCaption = statesSize || isCaption(first);
  const rows = block.slice(hasCaption ? 1 : 0, isCaption(last) ? -1 : undefined);
  const maps: Row[][] = [];
  for (const row of rows) if (row.afterGap || !maps.at(-1)?.push(row)) maps.push([row]);
  return (maps.every(({ length }) => length >= SMALLEST_MAP) ? maps : [rows]).flatMap((map) => {
    const grid = map.length > 2 || lineCount <= 2 * map.length ? gridOf('', map[0]?.offset ?? 0, tidy(map)) : undefined;
    // Under a name for each column, numbers that make no grid are a table.
    return !grid || (grid.misfit && hasCaption && !statesSize) ? [] : [grid];
  });
}

/** A title or a footer that happens to be as wide as the grid: words that the other rows do not have. */
function isUnlike(row: Row, others: Row[]): boolean {
  const known = new Set(others.flatMap(({ cells }) => cells));
  const marks = marksIn(row);
  const own = new Set(marks.filter((cell) => !known.has(cell) && /\p{L}/u.test(cell) && !/^[SE]$/i.test(cell)));
  const doubled = marks.filter((cell, at) => cell === marks[at - 1]).length;
  return (
    own.size >= Math.min(marks.length, 2) &&
    own.size > 0 &&
    doubled < marks.length / 4 &&
    2 * marks.filter((cell) => !known.has(cell)).length > marks.length
  );
}
