import { distinctNames } from '../../level/distinctNames.ts';
import { formatCount, type Position } from '../message.ts';
import { Refusal } from '../read/report.ts';
import type { DecimalMark } from './cellText.ts';
import type { SheetKind } from './columns.ts';

export const SHEET_LIMITS = { rows: 100_000, columns: 500, cells: 2_000_000, worksheets: 200 } as const;

export interface Row {
  /** Trimmed. A row may be shorter than the header. */
  cells: string[];
  /** As a spreadsheet numbers it. */
  number: number;
  /** In a text file. */
  position?: Position | undefined;
}

export interface Heading {
  title: string;
  /** In JSON or XML: it stood on the wave, and not on one of its groups. */
  isOfWave?: boolean;
  /** The title over it in the row above, which may span several columns. */
  above?: string;
}

/** A table from any kind of file. */
export interface Sheet {
  /** Of the worksheet, or of the list in JSON or XML. */
  name: string;
  source: 'text' | 'workbook' | 'tree';
  headings: Heading[];
  rows: Row[];
  /** Undefined where nothing shows what it is. */
  kind: SheetKind | undefined;
  /** `unsure` where a point may as well part thousands, and only the cells can tell. */
  mark?: DecimalMark | 'unsure' | undefined;
  /** No row names the columns, so their titles are a guess. */
  hasNoHeader?: boolean;
  /** Where it is one level's part of a larger table: the title of the column that parts them, and its cell. */
  ofLevel?: { title: string; name: string };
  /** What was left out or guessed in finding it. */
  notes: string[];
}

export const SHEET_NOUNS: Record<SheetKind, [one: string, many: string]> = {
  waves: ['wave', 'waves'],
  enemies: ['enemy', 'enemies'],
  towerTypes: ['tower type', 'tower types'],
};

export const NO_SHEET =
  'No table of waves, enemies or tower types was found. Its first row must name its columns, such as Wave, Enemy, ' +
  'Count; or Name, Health, Speed; or Name, Range, Damage, Rate.';

/** `--pick` goes by name. */
export function withDistinctNames(sheets: Sheet[]): Sheet[] {
  const distinct = distinctNames();
  return sheets.map((sheet) => ({ ...sheet, name: distinct(sheet.name || 'Table') }));
}

export function checkSize(measure: keyof typeof SHEET_LIMITS, count: number): void {
  if (count > SHEET_LIMITS[measure])
    throw new Refusal(`The spreadsheet is past the limit of ${formatCount(SHEET_LIMITS[measure])} ${measure}.`);
}

/** Enough of a column to tell what it holds. */
const SAMPLE_ROWS = 500;

export function filledCells({ rows }: Pick<Sheet, 'rows'>, at: number): string[] {
  return rows.slice(0, SAMPLE_ROWS).flatMap(({ cells }) => cells[at] || []);
}

export function mostAre(cells: readonly string[], test: (cell: string) => boolean): boolean {
  return 2 * cells.filter(test).length > cells.length;
}

/** `A` for 0, and `AA` for 26. */
export function columnLetters(at: number): string {
  return (at < 26 ? '' : columnLetters(Math.floor(at / 26) - 1)) + String.fromCharCode(65 + (at % 26));
}
