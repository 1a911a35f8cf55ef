import { addUnder } from '../collections.ts';
import { bare } from '../import/vocabulary.ts';
import { quote } from '../message.ts';
import type { SheetKind } from './columns.ts';
import { waveColumn } from './matching.ts';
import { hasAxes, kindOf } from './recognise.ts';
import { filledCells, SHEET_LIMITS, type Row, type Sheet } from './sheet.ts';
import { isAmount, kindNamed, STAGE_TITLE, TOTAL_CELL, WAVE_CELL } from './words.ts';

/** The rows of a text or a worksheet that hold anything. */
export interface Grid extends Pick<Sheet, 'name' | 'source' | 'mark' | 'rows'> {
  /** What its name, or its file's, suggests. */
  hint: SheetKind | undefined;
}

const TITLE_ROWS = 30;
/** Unlike a row of totals, it may stand where an enemy's name does. */
const SUBTOTAL = /^((wave|round)( ?\d+)? )?(sub-?)?totals?( (for |of )?(wave|round) ?\d*)?:?$/i;

const filled = ({ cells }: Row): string[] => cells.filter(Boolean);
const hasAmount = ({ cells }: Row): boolean => cells.some(isAmount);
const leftOut = (row: Row, why: string): string =>
  `Left out row ${row.number}, ${quote(filled(row).join(' '))}: ${why}.`;

function under({ name, source, mark }: Grid, titles: string[], rows: Row[], hint: SheetKind | undefined): Sheet {
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), titles.length);
  const headings = Array.from({ length: width }, (_, at) => ({ title: titles[at] ?? '' }));
  const sheet = { name, source, mark, headings, rows, notes: [] };
  return { ...sheet, kind: kindOf(sheet, hint) };
}

function withRowAbove(sheet: Sheet, { cells }: Row): Sheet {
  let above = '';
  return {
    ...sheet,
    headings: sheet.headings.map((heading, at) => ({ ...heading, above: (above = cells[at] || above) })),
  };
}

/** The header is the widest row of words above the figures. Whatever stands above it is a title. */
function withHeader(grid: Grid): Sheet | undefined {
  const top = grid.rows.slice(0, TITLE_ROWS);
  const widths = top.map((row) => filled(row).length).sort((a, b) => a - b);
  const firstData = top.findIndex(
    (row) => hasAmount(row) && filled(row).length > Math.max(2, widths[widths.length >> 1]! / 2),
  );
  const candidates = (firstData < 0 ? top : top.slice(0, firstData))
    .filter((row) => !hasAmount(row) && filled(row).length > 1)
    .sort((a, b) => filled(b).length - filled(a).length);
  const sheets = candidates.map((row) => {
    const at = grid.rows.indexOf(row);
    const title = top.slice(0, at).flatMap(filled).join(' ');
    const sheet = under(grid, row.cells, grid.rows.slice(at + 1), kindNamed(title) ?? grid.hint);
    return top[at - 1]?.number === row.number - 1 ? withRowAbove(sheet, top[at - 1]!) : sheet;
  });
  return sheets.find(hasAxes) ?? sheets.find(({ kind }) => kind) ?? sheets[0];
}

/** A column a wave, or a column an enemy with its figures down the side. */
function turned(grid: Grid): Sheet | undefined {
  const rows = grid.rows.filter((row) => filled(row).length > 1 && !TOTAL_CELL.test(filled(row)[0]!));
  if (rows.length < 2 || rows.length > SHEET_LIMITS.columns) return undefined;
  const width = Math.max(...rows.map(({ cells }) => cells.length));
  const columns = Array.from({ length: width }, (_, at) => ({
    number: at + 1,
    cells: rows.map(({ cells }) => cells[at] ?? ''),
  }));
  const [header, ...body] = columns.filter((column) => filled(column).length > 0);
  const titles = header!.cells;
  // Rows that are named alike, or after waves, are no header.
  if (hasAmount(header!) || titles.some((title) => WAVE_CELL.test(title)) || new Set(titles).size < titles.length)
    return undefined;
  const sheet = under(grid, titles, body, undefined);
  const notes = ['The table lies on its side, so each of its columns was read as a row.'];
  return sheet.kind && !hasAxes(sheet) ? { ...sheet, notes } : undefined;
}

/** Rows such as `1,grunt,10,1.5`. They are waves only if a name says so, or one number has different enemies. */
function withoutHeader(grid: Grid): Sheet | undefined {
  const rows = grid.rows.filter((row) => hasAmount(row) && filled(row).length > 1);
  const [first] = rows;
  if (!first) return undefined;
  const start = first.cells.findIndex(Boolean);
  const enemyAt = first.cells.findIndex((cell) => cell !== '' && !isAmount(cell) && !WAVE_CELL.test(cell));
  const isNumbered = enemyAt === start + 1 || WAVE_CELL.test(first.cells[start]!);
  const isMixed = rows.some(
    ({ cells }, at) => cells[start] === rows[at - 1]?.cells[start] && cells[enemyAt] !== rows[at - 1]?.cells[enemyAt],
  );
  const isSaid = grid.hint === 'waves' && enemyAt >= 0;
  if (!isSaid && !WAVE_CELL.test(first.cells[start]!) && !(isNumbered && isMixed)) return undefined;
  const names = [...(isNumbered ? ['Wave'] : []), ...(enemyAt >= 0 ? ['Enemy', 'Count', 'Interval'] : [])];
  const titles = [...Array<string>(start).fill(''), ...names].slice(0, first.cells.length);
  const notes = [`No row names the columns, so they were read as ${titles.filter(Boolean).join(', ')}.`];
  return { ...under(grid, titles, rows, 'waves'), hasNoHeader: true, notes };
}

/** A last row with no label that adds up the rows above it. */
function isBareTotal(last: Row, above: Row[]): boolean {
  const start = above[0]?.cells.findIndex(Boolean) ?? 0;
  const sumAt = (at: number): number => above.reduce((sum, { cells }) => sum + (Number(cells[at]) || 0), 0);
  const isSum = (cell: string, at: number): boolean => cell === '' || Math.abs(Number(cell) - sumAt(at)) < 1e-6;
  return above.length > 1 && !last.cells[start] && last.cells.every(isSum);
}

function withoutAsides(sheet: Sheet): Sheet {
  const notes = [...sheet.notes];
  const header = sheet.headings
    .map(({ title }) => title)
    .join('')
    .toLowerCase();
  const start = sheet.headings.findIndex(({ title }, at) => title || filledCells(sheet, at).length > 0);
  const firstFigures = sheet.rows.findIndex(hasAmount);
  const rows = sheet.rows.filter((row, at) => {
    const [first = '', second] = filled(row);
    const label = row.cells.find((cell) => cell && !isAmount(cell) && !WAVE_CELL.test(cell)) ?? '';
    if (TOTAL_CELL.test(first) || (sheet.kind === 'waves' && SUBTOTAL.test(label))) return false;
    if (row.cells.join('').toLowerCase() === header || /^[-:=\s]+$/.test(row.cells.join(''))) return false;
    const isRemark =
      /^(#|\/\/)\s/.test(first) ||
      (!second && row.cells.indexOf(first) <= start && !hasAmount(row) && !WAVE_CELL.test(first));
    // A second header, of units or in another language, has no digit in it.
    const isSubheader = at < firstFigures && at < 3 && !/\d/.test(row.cells.join('')) && filled(row).length > 2;
    if (isRemark || isSubheader) notes.push(leftOut(row, 'it holds no figures'));
    return !isRemark && !isSubheader;
  });
  if (rows.length > 0 && isBareTotal(rows.at(-1)!, rows.slice(0, -1)))
    notes.push(leftOut(rows.pop()!, 'it adds up the rows above'));
  return { ...sheet, rows, notes };
}

/** A table of a whole game's waves, whose numbers start again with each level, is a sheet for each. */
function byLevel(sheet: Sheet): Sheet[] {
  const waveAt = sheet.kind === 'waves' ? waveColumn(sheet).at : -1;
  const levelAt = sheet.headings.findIndex(({ title }, at) => at < waveAt && STAGE_TITLE.test(bare(title)));
  if (levelAt < 0) return [sheet];
  const parts = new Map<string, Row[]>();
  let level = '';
  for (const row of sheet.rows) {
    level = row.cells[levelAt] || level;
    addUnder(parts, level, row);
  }
  const starts = new Set([...parts.values()].map(([row]) => row!.cells[waveAt]));
  if (parts.size < 2 || starts.size > 1) return [sheet];
  const { title } = sheet.headings[levelAt]!;
  return [...parts].map(([name, rows]) => ({ ...sheet, name: `${title} ${name}`, ofLevel: { title, name }, rows }));
}

const MOST_TABLES = 20;

/** Where a table of another kind starts, below a gap. */
function nextTableIn(grid: Grid, { rows, kind }: Sheet): number {
  const starts = rows.flatMap((row, at) =>
    at > 0 && row.number > rows[at - 1]!.number + 1 && !hasAmount(row) && kind ? at : [],
  );
  const isOther = (at: number): boolean => {
    const other = withHeader({ ...grid, hint: undefined, rows: rows.slice(at, at + 4) })?.kind;
    return other !== undefined && other !== kind;
  };
  return starts.slice(0, MOST_TABLES).find(isOther) ?? rows.length;
}

/** The tables in a grid. One whose kind does not show is given too, if it has a header. */
export function tablesIn(grid: Grid, room = MOST_TABLES): Sheet[] {
  const headed = withHeader(grid);
  const isSettled =
    headed && (hasAxes(headed) || (headed.kind && !headed.headings.some(({ title }) => WAVE_CELL.test(title))));
  const sheet = isSettled ? headed : (turned(grid) ?? headed ?? withoutHeader(grid));
  if (!sheet) return [];
  const end = room > 0 ? nextTableIn(grid, sheet) : sheet.rows.length;
  const below =
    end < sheet.rows.length ? tablesIn({ ...grid, hint: undefined, rows: sheet.rows.slice(end) }, room - 1) : [];
  return [...byLevel(withoutAsides({ ...sheet, rows: sheet.rows.slice(0, end) })), ...below];
}
