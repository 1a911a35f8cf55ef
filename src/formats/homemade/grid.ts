import type { Point } from '../../level/geometry.ts';
import { LIMITS } from '../../level/limits.ts';
import type { FoundLayer, Survey } from '../import/survey.ts';
import { formatCount, quote } from '../message.ts';
import { Refusal, type Report } from '../read/report.ts';

export interface GridRow {
  cells: string[];
  offset: number;
}

export interface RawGrid {
  name: string;
  offset: number;
  rows: GridRow[];
}

const CELL = /^(-1|\d{1,3}|[SE.#])$/;
const PLAIN_CELL = /^[01SE.#]$/;
const MOST_KINDS = 16;

/** The cells of "0110", "0 1 1 0" or "0,1,1,0". Undefined for any other text. */
export function cellsOfLine(line: string): string[] | undefined {
  const isParted = /[\s,;|]/.test(line.trim());
  const text = line
    .trim()
    .normalize('NFKC')
    .toUpperCase()
    .replace(/(?<=\d)\.0+(?=[\s,;|"]|$)/g, (zeros) => (isParted ? '' : zeros));
  if (!/^[-\dSE.#\s,;|"']+$/.test(text)) return undefined;
  const parts = text.split(/[\s,;|"']+/, LIMITS.gridSide + 3).filter(Boolean);
  const cells = parts.length === 1 ? (parts[0] ?? '').split('', LIMITS.gridSide + 1) : parts;
  return cells.length > 0 && cells.every((cell) => CELL.test(cell)) ? cells : undefined;
}

/** Rows of two are points. Rows of three or four are points too, unless they hold only 0, 1 and marks. */
export function isGrid(rows: readonly GridRow[]): boolean {
  const width = rows[0]?.cells.length ?? 0;
  if (rows.length < 2 || width < 3) return false;
  const kinds = new Set<string>();
  for (const { cells } of rows) for (const cell of cells) if (kinds.add(cell).size > MOST_KINDS) return false;
  if (![...kinds].every((kind) => CELL.test(kind))) return false;
  return [...kinds].every((kind) => PLAIN_CELL.test(kind)) || (width > 4 && rows.length * width >= 3 * kinds.size);
}

/** A grid that is a text's only content, but for lines above and below it. */
export function gridInText(text: string): { grid: RawGrid; skipped: number[] } | undefined {
  const rows: GridRow[] = [];
  const skipped: number[] = [];
  let stray: Refusal | undefined;
  let below: Refusal | undefined;
  for (const { 0: line, index: offset } of text.matchAll(/[^\n]+/g)) {
    if (/^[\s,;|"]*$/.test(line) || /^sep=.$/i.test(line)) continue;
    const cells = cellsOfLine(line);
    // A short first line, such as "20 15", states the size.
    if (cells && (rows.length > 0 || cells.length > 2)) {
      rows.push({ cells, offset });
      stray ??= below;
    } else {
      skipped.push(offset);
      const fault = (): Refusal =>
        new Refusal(`${quote(line)} is not a row of the grid. Use only digits, S and E.`, offset);
      if (isSpoiltRow(line)) stray ??= fault();
      else if (rows.length > 0) below ??= fault();
    }
    if (skipped.length > LIMITS.gridSide || rows.length > LIMITS.gridSide) break;
  }
  if (!isGrid(rows) || skipped.length > rows.length) return undefined;
  if (stray) throw stray;
  return { grid: { name: '', offset: rows[0]?.offset ?? 0, rows }, skipped };
}

/** Mostly cells, so it is no title or footer. */
function isSpoiltRow(line: string): boolean {
  const parts = line
    .slice(0, 200)
    .split(/[\s,;|"]+/)
    .filter(Boolean);
  const cells = parts.length === 1 ? (parts[0] ?? '').split('') : parts;
  return cells.length > 2 && 2 * cells.filter((cell) => PLAIN_CELL.test(cell)).length > cells.length;
}

interface SurveyedGrid {
  layer: FoundLayer;
  size: { width: number; height: number };
  trace?: Survey['trace'];
}

export function surveyGrid({ name, offset, rows }: RawGrid, traced: boolean, report: Report): SurveyedGrid {
  const width = rows[0]?.cells.length ?? 0;
  if (Math.max(width, rows.length) > LIMITS.gridSide)
    throw new Refusal(`The grid is past the limit of ${formatCount(LIMITS.gridSide)} cells a side.`, offset);
  const uneven = rows.find(({ cells }) => cells.length !== width);
  if (uneven)
    throw new Refusal(
      `This row of the grid has ${uneven.cells.length} cells, but the first has ${width}.`,
      uneven.offset,
    );

  const symbols = rows.flatMap(({ cells }) => cells);
  const counts = new Map<string, number>();
  for (const symbol of symbols) if (!isMark(symbol)) counts.set(symbol, (counts.get(symbol) ?? 0) + 1);
  const kinds = [...counts.keys()].toSorted();
  const commonest = kinds.toSorted((a, b) => (counts.get(b) ?? 0) - (counts.get(a) ?? 0)).slice(0, 3);
  // One or two cells of a third kind are a marker or an obstacle.
  const candidates = commonest.filter((kind, rank) => rank < 2 || (counts.get(kind) ?? 0) > 2);
  const scored = candidates.map((kind) => ({ kind, doubt: doubtAsRoad(kind, symbols, width) }));
  const road = scored.toSorted((a, b) => a.doubt - b.doubt)[0]?.kind;
  if (road === undefined)
    throw new Refusal('The grid holds only S and E. Mark the road with 1 and the rest with 0.', offset);
  report.warn(offset, () => `Cells marked ${quote(road)} were taken as the road, since they look most like one.`);

  const marked = (mark: string): Point[] =>
    symbols.flatMap((symbol, at) => (symbol === mark ? [{ x: at % width, y: Math.floor(at / width) }] : []));
  return {
    size: { width, height: rows.length },
    layer: {
      name: name || 'Grid',
      cells: Uint32Array.from(symbols, (symbol) => kinds.indexOf(isMark(symbol) ? road : symbol) + 1),
      tiles: kinds.map((kind, index) => ({ value: index + 1, name: kind, likelyRoad: kind === road })),
    },
    ...(traced && { trace: { starts: marked('S'), exits: marked('E') } }),
  };
}

function isMark(symbol: string | undefined): boolean {
  return symbol === 'S' || symbol === 'E';
}

/** A road reaches its marks, is thin and is in few pieces. Other things being equal, it is 1. */
function doubtAsRoad(kind: string, symbols: string[], width: number): number {
  const isRoad = (at: number): boolean => symbols[at] === kind || isMark(symbols[at]);
  const seen = new Uint8Array(symbols.length);
  let [cells, squares, pieces, strandedMarks] = [0, 0, 0, 0];
  for (let start = 0; start < symbols.length; start++) {
    if (seen[start] || !isRoad(start)) continue;
    seen[start] = 1;
    const piece = [start];
    for (const at of piece) {
      const right = (at + 1) % width === 0 ? -1 : at + 1;
      if (isRoad(right) && isRoad(at + width) && isRoad(at + width + 1)) squares++;
      for (const next of [right, at % width === 0 ? -1 : at - 1, at - width, at + width]) {
        if (seen[next] || !isRoad(next)) continue;
        seen[next] = 1;
        piece.push(next);
      }
    }
    const has = (mark: string): boolean => piece.some((at) => symbols[at] === mark);
    if (has('S') !== has('E')) strandedMarks++;
    cells += piece.length;
    pieces++;
  }
  const stranded = strandedMarks > 0 && symbols.includes('S') && symbols.includes('E');
  return (
    (stranded ? 10 : 0) +
    squares / cells +
    0.1 * Math.min(pieces, 8) +
    (0.3 * cells) / symbols.length -
    (kind === '1' ? 0.1 : 0)
  );
}
