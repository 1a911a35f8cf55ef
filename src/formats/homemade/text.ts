import { counted } from '../../level/wording.ts';
import { quote } from '../message.ts';
import type { Report } from '../read/report.ts';
import type { Findings } from './findings.ts';
import { gridsInText } from './grid/inText.ts';
import { cellsOfRun, type Line } from './grid/lines.ts';
import { foldedGrid, type RawGrid } from './grid/rows.ts';
import { statedAmong, type Stated } from './stated.ts';
import { HEAD } from './syntax.ts';
import { readTable } from './table/read.ts';
import { namesColumns } from './table/rows.ts';
import { pointsInText } from './tree/points.ts';

const SETTING = /([a-z][\w -]{0,30}?) ?[=:] {0,20}([\w.-]{1,30}(?: (?:left|up))?)/gi;
const SIZE_LINE = /^\W{0,10}(?:size\W{0,5})?(\d{1,4})\W{0,3}x?\W{0,3}\b(\d{1,4})[\s,;]{0,40}$/im;
/** Fewer cells on a line, with no size beside them, could as well be a row of a table. */
const SMALLEST_SQUARE = 25;

/** A grid among other lines, a line of points, or a table. */
export function readText(text: string, report: Report): Findings {
  const head = text.slice(0, HEAD);
  const { width, height, yUp } = statedAmong([...head.matchAll(SETTING)].map(([, key, value]) => [key!, value!]));
  const stated = { yUp, frame: { width, height } };
  const [, across, down] = SIZE_LINE.exec(head) ?? [];
  const size = width || height || !across ? { width, height } : { width: Number(across), height: Number(down) };
  const drawn = namesColumns(text) ? { grids: [], others: [] } : gridsInText(text);
  const { grids, others } = drawn.grids.length > 0 ? drawn : gridOnOneLine(drawn.others, size, report);
  if (grids.some(({ misfit }) => !misfit)) {
    const [first] = others;
    if (first)
      report.warn(
        first.offset,
        () => `Left out ${counted(others.length, 'line')} outside the grid, starting with ${quote(first.text.trim())}.`,
      );
    return { lists: [], grids, stated };
  }
  const points = text.trim().includes('\n') ? undefined : pointsInText(text, 0);
  if (points)
    return { lists: [{ name: '', origin: 'line of points', offset: 0, meaning: 'path', points }], grids: [], stated };
  try {
    return { ...readTable(text, report), stated };
  } catch (error) {
    throw grids[0]?.misfit ?? error;
  }
}

function gridOnOneLine(lines: Line[], size: Stated, report: Report): { grids: RawGrid[]; others: Line[] } {
  const longest = lines.reduce((most, line) => (line.text.length > most.text.length ? line : most), {
    text: '',
    offset: 0,
  });
  const cells = cellsOfRun(longest.text.replace(/^\w{1,30} ?[=:] ?/, ''));
  const isSquare = lines.length === 1 && cells.length >= SMALLEST_SQUARE;
  const fits = !size.width || !size.height || size.width * size.height === cells.length;
  const grid = fits
    ? foldedGrid('', longest.offset, cells, isSquare ? { width: Math.sqrt(cells.length) } : size)
    : undefined;
  if (!grid) return { grids: [], others: lines };
  if (isSquare && !grid.misfit)
    report.warn(
      grid.offset,
      () =>
        `Nothing says how wide the grid is. Guessed that it is a square of ${grid.rows.length} cells a side, written row by row.`,
    );
  return { grids: [grid], others: lines.filter((line) => line !== longest) };
}
