import { forEachRow, holdsCells } from '../csvRows.ts';
import { FORMULA_GUARD } from './cellText.ts';
import type { SheetKind } from './columns.ts';
import { matchColumns } from './matching.ts';
import { hasAxes } from './recognise.ts';
import { checkSize, SHEET_LIMITS, type Row, type Sheet } from './sheet.ts';
import { tablesIn, type Grid } from './table.ts';

/** In the order that settles a tie. A space stands for any run of blanks. */
const DELIMITERS = ['\t', ';', ',', '|', ' '];
const SAMPLE = 20_000;
const SAMPLE_ROWS = 60;

/** A byte-order mark that some program read as Windows or Mac text. */
const MISREAD_BOM = /^(ï»¿|Ôªø)/;

export function tidyCell(cell: string): string {
  return cell
    .replace(MISREAD_BOM, '')
    .replace(FORMULA_GUARD, '$1')
    .replace(/[\0\u200B]+$/, '')
    .trim();
}

function rowsOf(text: string, delimiter: string, isSample: boolean): Row[] {
  const rows: Row[] = [];
  let [number, line, size] = [0, 1, 0];
  const syntax = { delimiter, isSample, mostRows: isSample ? SAMPLE_ROWS : undefined, tidy: tidyCell };
  forEachRow(text, syntax, (cells, start, end) => {
    if (isSample) cells.splice(SHEET_LIMITS.columns);
    checkSize('columns', cells.length);
    checkSize('cells', (size += cells.length));
    number++;
    if (holdsCells(cells, start)) checkSize('rows', rows.push({ cells, number, position: { line, column: 1 } }));
    line += text.slice(start, end).split('\n').length - 1;
  });
  return rows;
}

/** How well a delimiter brings out a header: by the columns that are known, and then by all. */
function merit(sheet: Sheet | undefined, delimiter: string): number {
  if (!sheet) return 0;
  if (hasAxes(sheet) && !sheet.kind && delimiter !== ' ') return Infinity;
  const titled = sheet.headings.filter(({ title }) => title).length;
  const known = sheet.kind
    ? matchColumns(sheet, sheet.kind).filter(({ target }) => !/property|skip/i.test(target)).length
    : 0;
  // Any sentence parts at its spaces.
  if (delimiter === ' ' && (known < 1 || sheet.rows.some(({ cells }) => cells.length !== titled))) return 0;
  return delimiter === ' ' ? 999 : 1000 * known + titled;
}

/** The tables in CSV, TSV or pasted cells. Unless `wantsAny`, only the start of a text that holds no known kind is read. */
export function delimitedSheets(text: string, name: string, hint: SheetKind | undefined, wantsAny: boolean): Sheet[] {
  const gridOf = (delimiter: string, isSample: boolean): Grid => ({
    name,
    hint,
    source: 'text',
    mark: delimiter === ';' ? 'unsure' : undefined,
    rows: rowsOf(isSample ? text.slice(0, SAMPLE) : text, delimiter, isSample),
  });
  const samples = DELIMITERS.map((delimiter) => tablesIn(gridOf(delimiter, true))[0]);
  const merits = samples.map((sheet, at) => merit(sheet, DELIMITERS[at]!));
  const best = merits.indexOf(Math.max(...merits));
  if (merits[best] === 0 || !(wantsAny || samples[best]!.kind)) return [];
  return tablesIn(gridOf(DELIMITERS[best]!, false));
}
