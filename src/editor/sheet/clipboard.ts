import { formatCount } from '../../formats/message.ts';
import { numberIn } from '../../formats/sheets/cellText.ts';
import { headerWithUnit } from '../../formats/sheets/columns.ts';
import { delimitedSheets } from '../../formats/sheets/delimited.ts';
import { folded } from '../../formats/sheets/references.ts';
import { SHEET_LIMITS } from '../../formats/sheets/sheet.ts';
import { pasteText } from '../clipboard.ts';
import { cursorOver, span } from './cursor.ts';
import type { Grid } from './Grid.ts';
import { blockIn, tabbedText, type Block } from './tabbedText.ts';

export const MOST_PASTED_CELLS = 250_000;
/** Enough to tell a table by its header. */
const SAMPLE_ROWS = 20;

export function copiedText(grid: Grid, { withHeaders = false } = {}): string {
  const { table } = grid.state;
  const { top, left, bottom, right } = grid.range;
  const rows = span(top, bottom).map((row) => span(left, right).map((column) => table.text({ row, column })));
  const headers = table.columns.slice(left, right + 1).map((column) => column.fileHeader ?? headerWithUnit(column));
  return tabbedText(withHeaders ? [headers, ...rows] : rows);
}

const isBlank = (cells: readonly string[]): boolean => cells.every((cell) => cell.trim() === '');
const withoutUnit = (header: string): string => folded(header.replace(/[([#].*/s, ''));

/** Whether the import knows it for a table. A first row with a number in it is data, whatever its words sound like. */
function hasHeader(block: Block): boolean {
  const sample = block.filter((row) => !isBlank(row)).slice(0, SAMPLE_ROWS);
  const isNumber = (cell: string): boolean => numberIn(cell.trim()) !== undefined;
  if (sample.length < 2 || sample[0]!.some(isNumber) || sample[0]!.length > SHEET_LIMITS.columns) return false;
  const text = sample.map((row) => row.join('\t').replace(/["\n]/g, '')).join('\n');
  return /[\t,;]/.test(text) && delimitedSheets(text, '', undefined, false).length > 0;
}

/** Some of the sheet's own columns, under their own headers, have nothing to match their rows by. They go in place. */
function isHeadedAsHere({ state, range: { left } }: Grid, [headers = [], ...rows]: Block): boolean {
  const here = state.table.columns.slice(left).map(({ header }) => withoutUnit(header));
  const isPart = left > 0 || headers.length === 1;
  return isPart && rows.length > 0 && headers.every((header, at) => withoutUnit(header) === here[at]);
}

/** How far a block reaches: over all that is selected if it fits there a whole number of times. */
function reach(selected: number, size: number): number {
  return selected % size === 0 ? selected : size;
}

function pasteBlock(grid: Grid, block: Block): void {
  const { table } = grid.state;
  const { top, left, bottom, right } = grid.range;
  const room = table.columns.length - left;
  const width = block[0]!.length;
  if (block.some((row) => !isBlank(row.slice(room))))
    return grid.refuse({
      cause: `The copied cells are ${width} columns wide, and there is room for ${room} from here. Copy their headers too, and they are matched by name.`,
    });
  const columns = span(left, left + Math.min(room, reach(right - left + 1, width)) - 1);
  const rows = span(0, reach(bottom - top + 1, block.length) - 1)
    .map((row) => block[row % block.length]!)
    .filter((cells, row) => top + row < table.keys.length || !isBlank(cells));
  if (rows.length === 0) return;
  const entries = rows.flatMap((cells, row) =>
    columns.map((column) => ({ row: top + row, column, text: cells[(column - left) % width]! })),
  );
  grid.write('Paste cells', entries, cursorOver({ top, left, bottom: top + rows.length - 1, right: columns.at(-1)! }));
}

/** Cells go where the cursor is. A block with headers is imported, and a level or a part of one is pasted as on the map. */
export function pasteCells(grid: Grid, text: string): void {
  if (text === '') return grid.refuse({ cause: 'The clipboard holds no text to paste.' });
  if (/^\s*\{\s*"format"/.test(text)) return pasteText(grid.editor, text);
  const lines = text.split('\n', MOST_PASTED_CELLS + 1);
  const widest = lines.reduce((most, line) => Math.max(most, line.split('\t', MOST_PASTED_CELLS + 1).length), 1);
  if ((lines.length - (lines.at(-1) === '' ? 1 : 0)) * widest > MOST_PASTED_CELLS)
    return grid.refuse({ cause: `A paste takes at most ${formatCount(MOST_PASTED_CELLS)} cells.` });

  const block = blockIn(text);
  if (isHeadedAsHere(grid, block)) pasteBlock(grid, block.slice(1));
  else if (hasHeader(block)) grid.editor.host.openText(text);
  else pasteBlock(grid, block);
}
