import Papa from 'papaparse';
import { FORMULA_GUARD } from '../../formats/sheets/cellText.ts';

export type Block = string[][];

/** What a spreadsheet would run. A negative number is not among it. */
const FORMULA = /^(?!-\d+(\.\d+)?(e[+-]?\d+)?$)[\s"]*[=+\-@＝＋－＠]/;

/** Cells as Excel and Google Sheets put them on the clipboard. */
export function tabbedText(block: Block): string {
  const text = Papa.unparse(block, { delimiter: '\t', newline: '\n', escapeFormulae: FORMULA });
  // Without the last line break, an empty last row could not be told from none.
  return block.length > 1 || text === '' ? `${text}\n` : text;
}

/** At least one cell, and as many in every row. */
export function blockIn(text: string): Block {
  const lines = text.replace(/\r\n?/g, '\n').replace(/\n$/, '');
  const parse = (fastMode: boolean): Papa.ParseResult<string[]> =>
    Papa.parse<string[]>(lines, { delimiter: '\t', newline: '\n', fastMode });
  const quoted = parse(false);
  // Spreadsheets quote a cell only for a tab or a line break, so one may well begin with a quote of its own.
  const rows = quoted.errors.length > 0 ? parse(true).data : quoted.data;
  const width = rows.reduce((most, row) => Math.max(most, row.length), 1);
  return (rows.length > 0 ? rows : [[]]).map((row: string[]) =>
    Array.from({ length: width }, (_, column) => (row[column] ?? '').replace(FORMULA_GUARD, '$1')),
  );
}
