import type { Cell } from '../../editor/sheet/cursor.ts';
import { shownText, type Table, type TableColumn } from '../../editor/sheet/table.ts';

// In pixels. Every row is as high as the header.

export const ROW_HEIGHT = matchMedia('(pointer: coarse)').matches ? 34 : 26;
export const ROW_HEADER_WIDTH = 44;

const WIDEST = 280;
const LEAST: Record<TableColumn['type'], number> = { number: 60, flag: 60, choice: 96, text: 104 };
/** For padding, and for a picture or an arrow. */
const AROUND: Record<TableColumn['type'], number> = { number: 22, flag: 40, choice: 60, text: 42 };
const OWNER_MARK = 20;
const MEASURED_ROWS = 200;

const ruler = document.createElement('canvas').getContext('2d')!;

function textWidth(text: string, font: string): number {
  ruler.font = `${font} 'Inter Variable', sans-serif`;
  return ruler.measureText(text.slice(0, 100)).width;
}

/** Each column's, to suit its header and its first rows. */
export function widthsOf(table: Table): number[] {
  return table.columns.map(({ key, header, unit, type }, column) => {
    const longest = table.keys
      .slice(0, MEASURED_ROWS)
      .map((_, row) => shownText(table, { row, column }))
      .reduce((most, text) => (text.length > most.length ? text : most), '');
    const heading = textWidth(header, '600 12px') + (unit ? textWidth(` ${unit}`, '11px') : 0) + AROUND.number;
    const content =
      textWidth(longest.replace(/\d/g, '0'), '12.5px') +
      AROUND[type] +
      (key === 'name' && table.level.project ? OWNER_MARK : 0);
    return Math.ceil(Math.min(WIDEST, Math.max(LEAST[type], heading, content)));
  });
}

function leftOf(widths: readonly number[], column: number): number {
  return widths.slice(0, column).reduce((sum, width) => sum + width, ROW_HEADER_WIDTH);
}

/** The cell at a point of the window. Past an edge it is one that is scrolled out of sight, or is not there at all. */
export function cellAtPoint(scroller: HTMLElement, widths: readonly number[], x: number, y: number): Cell {
  const box = scroller.getBoundingClientRect();
  const across = x - box.left + scroller.scrollLeft;
  const column = widths.findLastIndex((_, at) => leftOf(widths, at) <= across);
  return { row: Math.floor((y - box.top + scroller.scrollTop) / ROW_HEIGHT) - 1, column: Math.max(0, column) };
}

/** Scrolls no further than it takes to bring a cell out from under the header and the first column. */
export function scrollToCell(scroller: HTMLElement, widths: readonly number[], { row, column }: Cell): void {
  const { scrollTop, scrollLeft, clientHeight, clientWidth } = scroller;
  scroller.scrollTop = Math.min(row * ROW_HEIGHT, Math.max(scrollTop, (row + 2) * ROW_HEIGHT - clientHeight));
  const latest = Math.max(0, leftOf(widths, column) - leftOf(widths, 1));
  scroller.scrollLeft = Math.min(latest, Math.max(scrollLeft, leftOf(widths, column + 1) - clientWidth));
}
