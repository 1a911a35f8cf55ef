import { counted } from '../../level/wording.ts';
import { quote } from '../message.ts';
import type { Report } from '../read/report.ts';
import type { Findings } from './findings.ts';
import { gridsInText } from './grid/inText.ts';
import { cellsOfRun, type Line } from './grid/lines.ts';
import { foldedGrid, isReadable, type RawGrid } from './grid/rows.ts';
import { statedAmong, type Stated } from './stated.ts';
import { HEAD } from './syntax.ts';
import { readTable } from './table/read.ts';
import { namesColumns } from './table/rows.ts';
import { pointsInText } from './tree/points.ts';

/** `width = 12` or `origin: bottom left`. */
const SETTING = /([a-z][\w -]{0,30}?) ?[=:] {0,20}([\w.-]{1,30}(?: (?:left|up))?)/gi;
/** `20 12` or `size: 20x12`, on a line of its own. */
const SIZE_LINE = /^\W{0,10}(?:size\W{0,5})?(\d{1,4})\W{0,3}x?\W{0,3}\b(\d{1,4})[\s,;]{0,40}$/im;
const LABEL = /^\w{1,30} ?[=:] ?/;
/** Fewer cells on a line, with no size beside them, could as well be a row of a table. */
const SMALLEST_SQUARE = 25;

/** A grid among other lines, a line of points, or a table. */
export function readText(text: string, report: Report): Findings {
  const head = text.slice(0, HEAD);
  const { width, height, yUp } = statedAmong([...head.matchAll(SETTING)].map(([, key, value]) => [key!, value!]));
  const stated = { yUp, frame: { width, height } };
  const grids = namesColumns(text) ? [] : readGrids(text, width || height ? stated.frame : sizeLineIn(head), report);
  if (grids.some(isReadable)) return { lists: [], grids, stated };

  const points = text.trim().includes('\n') ? undefined : pointsInText(text, 0);
  if (points)
    return { lists: [{ name: '', origin: 'line of points', offset: 0, meaning: 'path', points }], grids: [], stated };
  try {
    return { lists: readTable(text, report), grids: [], stated };
  } catch (error) {
    throw grids[0]?.misfit ?? error;
  }
}

function sizeLineIn(text: string): Stated {
  const size = SIZE_LINE.exec(text);
  return size ? { width: Number(size[1]), height: Number(size[2]) } : {};
}

function readGrids(text: string, size: Stated, report: Report): RawGrid[] {
  const drawn = gridsInText(text);
  const { grids, others } = drawn.grids.length > 0 ? drawn : gridOnOneLine(drawn.others, size, report);
  const [first] = others;
  if (first && grids.some(isReadable))
    report.warn(
      first.offset,
      () => `Left out ${counted(others.length, 'line')} outside the grid, starting with ${quote(first.text.trim())}.`,
    );
  return grids;
}

function gridOnOneLine(lines: Line[], size: Stated, report: Report): { grids: RawGrid[]; others: Line[] } {
  const none = { grids: [], others: lines };
  const [longest] = lines.toSorted((a, b) => b.text.length - a.text.length);
  if (!longest) return none;
  const cells = cellsOfRun(longest.text.replace(LABEL, ''));
  if (size.width && size.height && size.width * size.height !== cells.length) return none;
  const side = lines.length === 1 && cells.length >= SMALLEST_SQUARE ? Math.sqrt(cells.length) : undefined;
  const grid = foldedGrid('', longest.offset, cells, side ? { width: side } : size);
  if (!grid) return none;
  const guess = `Guessed that it is a square of ${side} cells a side, written row by row.`;
  if (side && isReadable(grid)) report.warn(grid.offset, () => `Nothing says how wide the grid is. ${guess}`);
  return { grids: [grid], others: lines.filter((line) => line !== longest) };
}
