import { clamp } from '../../level/geometry.ts';

export interface Cell {
  row: number;
  column: number;
}

/** The active cell, and the opposite corner of the range that is selected with it. */
export interface Cursor {
  active: Cell;
  far: Cell;
}

/** Its edges are inside it. */
export interface Range {
  top: number;
  left: number;
  bottom: number;
  right: number;
}

export function cursorAt(cell: Cell): Cursor {
  return { active: cell, far: cell };
}

export function cursorOver({ top, left, bottom, right }: Range): Cursor {
  return { active: { row: top, column: left }, far: { row: bottom, column: right } };
}

export function rangeOf({ active, far }: Cursor): Range {
  return {
    top: Math.min(active.row, far.row),
    left: Math.min(active.column, far.column),
    bottom: Math.max(active.row, far.row),
    right: Math.max(active.column, far.column),
  };
}

export function holds({ top, left, bottom, right }: Range, { row, column }: Cell): boolean {
  return row >= top && row <= bottom && column >= left && column <= right;
}

export function keptIn({ top, left, bottom, right }: Range, { row, column }: Cell): Cell {
  return { row: clamp(row, top, bottom), column: clamp(column, left, right) };
}

export function shifted(cell: Cell, by: Cell): Cell {
  return { row: cell.row + by.row, column: cell.column + by.column };
}

/** The whole numbers from `first` to `last`. */
export function span(first: number, last: number): number[] {
  return Array.from({ length: Math.max(0, last - first + 1) }, (_, i) => first + i);
}

/** Row by row. */
export function cellsOf({ top, left, bottom, right }: Range): Cell[] {
  return span(top, bottom).flatMap((row) => span(left, right).map((column) => ({ row, column })));
}

/** Where Ctrl and an arrow lead: to the end of a run of filled cells, or else across a gap to the next one. */
export function edgeFrom(from: Cell, by: Cell, within: Range, isFilled: (cell: Cell) => boolean): Cell {
  const next = (cell: Cell): Cell => shifted(cell, by);
  if (!holds(within, next(from))) return from;
  const isInRun = isFilled(from) && isFilled(next(from));
  let cell = next(from);
  while (holds(within, next(cell)) && (isInRun ? isFilled(next(cell)) : !isFilled(cell))) cell = next(cell);
  return cell;
}

/** The next or the previous cell as one reads, or nothing past either end. */
export function cellAfter({ row, column }: Cell, by: 1 | -1, within: Range): Cell | undefined {
  const beside = { row, column: column + by };
  const wrapped = { row: row + by, column: by > 0 ? within.left : within.right };
  return [beside, wrapped].find((cell) => holds(within, cell));
}
