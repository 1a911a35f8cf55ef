import { line } from './terminal.ts';

const WIDE = /[\p{Emoji_Presentation}\u1100-\u115F\u2E80-\uA4CF\uAC00-\uD7A3\uF900-\uFAFF\uFF01-\uFF60]|\uFE0F/u;
const graphemes = new Intl.Segmenter();

/** Rows in aligned columns: the first, of names, to the left, and the rest to the right. */
export function table(rows: readonly (readonly (string | number)[])[]): string {
  const cells = rows.map((row) => row.map((cell) => line(String(cell)).slice(0, -1)));
  const widths: number[] = [];
  for (const row of cells) row.forEach((cell, i) => (widths[i] = Math.max(widths[i] ?? 0, widthOf(cell))));
  const pad = (cell: string, i: number): string => {
    const space = ' '.repeat(widths[i]! - widthOf(cell));
    return i === 0 ? cell + space : space + cell;
  };
  return cells.map((row) => `${row.map(pad).join('  ')}\n`).join('');
}

/** The columns that text takes in a terminal. */
function widthOf(text: string): number {
  if (/^[ -~–]*$/.test(text)) return text.length;
  let width = 0;
  for (const { segment } of graphemes.segment(text)) width += WIDE.test(segment) ? 2 : 1;
  return width;
}
