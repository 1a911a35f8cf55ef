import { numberIn } from '../../formats/sheets/cellText.ts';
import {
  ENEMY_COLUMNS,
  GROUP_COLUMNS,
  TOWER_COLUMNS,
  WAVE_COLUMNS,
  headerWithUnit,
} from '../../formats/sheets/columns.ts';
import { folded } from '../../formats/sheets/references.ts';
import { pasteText } from '../clipboard.ts';
import { cursorOver, span } from './cursor.ts';
import type { Grid } from './Grid.ts';
import { blockIn, tabbedText, type Block } from './tabbedText.ts';

export const MOST_PASTED_CELLS = 250_000;
/** A title and an empty row or two may stand above a header. */
const HEADER_WITHIN = 5;

const HEADERS = new Set([
  'wave',
  'round',
  ...[WAVE_COLUMNS, GROUP_COLUMNS, ENEMY_COLUMNS, TOWER_COLUMNS]
    .flat()
    .flatMap(({ header, names }) => [folded(header), ...names]),
]);

export function copiedText(grid: Grid, { withHeaders = false } = {}): string {
  const [{ table }, { top, left, bottom, right }] = [grid.state, grid.range];
  const rows = span(top, bottom).map((row) => span(left, right).map((column) => table.text({ row, column })));
  return tabbedText(withHeaders ? [table.columns.slice(left, right + 1).map(headerWithUnit), ...rows] : rows);
}

const isBlank = (cells: readonly string[]): boolean => cells.every((cell) => cell.trim() === '');
const withoutUnit = (header: string): string => folded(header.replace(/[([#].*/s, ''));

/** Whether a row near the top names a column, and has words where a row under it has numbers. */
function hasHeader(block: Block): boolean {
  const top = block.slice(0, HEADER_WITHIN + 1).filter((row) => !isBlank(row));
  const first = top.findIndex((row) => row.some((cell) => numberIn(cell.trim()) !== undefined));
  return first > 0 && top.slice(0, first).some((row) => row.some((cell) => HEADERS.has(withoutUnit(cell))));
}

/** How far a block reaches: over all that is selected if it fits there a whole number of times. */
function reach(selected: number, size: number): number {
  return selected % size === 0 ? selected : size;
}

function pasteBlock(grid: Grid, block: Block): void {
  const [{ table }, { top, left, bottom, right }] = [grid.state, grid.range];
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
    return grid.refuse({ cause: `A paste takes at most ${MOST_PASTED_CELLS.toLocaleString('en-US')} cells.` });

  const block = blockIn(text);
  const { header } = grid.state.table.columns[grid.range.left]!;
  // One column has nothing to match its rows by, so it goes in place.
  if (block[0]!.length === 1 && block.length > 1 && withoutUnit(block[0]![0]!) === folded(header))
    pasteBlock(grid, block.slice(1));
  else if (block[0]!.length > 1 && hasHeader(block)) grid.editor.host.openText(text);
  else pasteBlock(grid, block);
}
