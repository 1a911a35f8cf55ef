import { cellsOf, cursorAt, cursorOver, span, type Range } from './cursor.ts';
import type { Grid } from './Grid.ts';
import { seriesOf } from './series.ts';
import type { Entry } from './table.ts';

/** The selected cells, without those of the blank row. */
function filledRange(grid: Grid): Range {
  return { ...grid.range, bottom: Math.min(grid.range.bottom, grid.state.table.keys.length - 1) };
}

export function selectedRows(grid: Grid): number[] {
  const { top, bottom } = filledRange(grid);
  return span(top, bottom);
}

export function resetCells(grid: Grid, label = 'Reset cells'): void {
  grid.write(
    label,
    cellsOf(filledRange(grid)).map((cell) => ({ ...cell, text: '' })),
  );
}

/** What the rows from `top` to `bottom` get if each column of `source` goes on into them. */
function continued({ state: { table } }: Grid, source: Range, top: number, bottom: number): Entry[] {
  return span(source.left, source.right).flatMap((column) => {
    const texts = span(source.top, source.bottom).map((row) => table.text({ row, column }));
    // A choice has no next: there need be no Orc 3 after Orc 1 and Orc 2.
    const at = table.columns[column]!.options ? (place: number) => texts.at(place % texts.length)! : seriesOf(texts);
    return span(top, bottom).map((row) => ({ row, column, text: at(row - source.top) }));
  });
}

/** Copies the first selected row into the others or, if it is alone, the row above into it. */
export function fillDown(grid: Grid): void {
  const { range } = grid;
  const top = range.top === range.bottom ? range.top - 1 : range.top;
  if (top >= 0) grid.write('Fill down', continued(grid, { ...range, top, bottom: top }, top + 1, range.bottom));
}

/** Carries the selected cells on, up or down as far as a row. */
export function fillTo(grid: Grid, row: number): void {
  const source = filledRange(grid);
  if (source.bottom < source.top || (row >= source.top && row <= source.bottom)) return;
  const [top, bottom] = row < source.top ? [row, source.top - 1] : [source.bottom + 1, row];
  const whole = { ...source, top: Math.min(source.top, top), bottom: Math.max(source.bottom, bottom) };
  grid.write('Fill', continued(grid, source, top, bottom), cursorOver(whole));
}

/** Adds a row at the end, as a new item is made anywhere else. */
export function addRow(grid: Grid): void {
  const cell = { row: grid.bounds.bottom, column: 0 };
  grid.write('Add row', [{ ...cell, text: '' }], cursorAt(cell));
}

export function duplicateRows(grid: Grid): void {
  const rows = selectedRows(grid);
  if (rows.length > 0) grid.state.table.duplicate(grid.editor, rows);
}

export function deleteRows(grid: Grid): void {
  const rows = selectedRows(grid);
  const { table, cursor } = grid.state;
  if (rows.length === 0) return;
  table.remove(grid.editor, rows);
  const next = { row: Math.min(rows[0]!, grid.filled.bottom), column: cursor.active.column };
  // If a question was asked first, the selection must stay what it is about.
  if (grid.state.table !== table) grid.select(cursorAt(next));
}
