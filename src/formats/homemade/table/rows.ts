import { LIMITS } from '../../../level/limits.ts';
import { forEachRow, holdsCells } from '../../csvRows.ts';
import { quote } from '../../message.ts';
import { pastLimit, Refusal } from '../../read/report.ts';
import { HEAD } from '../syntax.ts';
import { axisPlaces, numberIn } from '../words.ts';

export interface Row {
  cells: string[];
  offset: number;
  afterGap: boolean;
}

/** In the order that settles a tie. A space stands for any run of blanks. */
const DELIMITERS = ['\t', ';', '|', ',', ' '];
const SAMPLE = 20_000;
const MOST_ROWS = 2 * LIMITS.waypoints;
const LONGEST_NUMBER = 60;
const WITH_THOUSANDS = /^[-−]?\d{1,3}([.,'’\u00A0\u202F ]\d{3})+([.,]\d+)?$/;
const SEVERAL_NUMBERS = /^[-\d\s.,;|]+$/;
/** What speaks for a delimiter. Any sentence may have an x and a y between spaces. */
const SCORES = { header: 1000, headerOfWords: 1, numbers: 2, numbersInOneCell: -1 };

export function isHeader({ cells }: Row): boolean {
  const { x, y, z } = axisPlaces(cells);
  return x >= 0 && (y >= 0 || z >= 0) && !cells.some(looksNumeric);
}

/** Whether the text is a table with x and y over numbers. A line of code may have x and y between commas too. */
export function namesColumns(text: string): boolean {
  const head = text.slice(0, HEAD);
  const rows = rowsOf(head, delimiterOf(head), true);
  return rows.some((row, at) => {
    const { x } = axisPlaces(row.cells);
    const isOverNumbers = rows.slice(at + 1, at + 4).some(({ cells }) => looksNumeric(cells[x] ?? ''));
    return isHeader(row) && isOverNumbers && !isCode(row);
  });
}

/** Apart from units in brackets, it has an assignment, a block or an open call. */
function isCode({ cells }: Row): boolean {
  const withoutUnits = cells.join('\n').replace(/\([^\n]*\)/g, '');
  return /[=:{]|\w\([^)]*$/.test(withoutUnits);
}

/** With either decimal mark, and with or without thousands marks. */
export function looksNumeric(cell: string): boolean {
  return (
    cell.length <= LONGEST_NUMBER &&
    /\d$|\d\.$/.test(cell) &&
    (numberIn(cell.replace(',', '.')) !== undefined || WITH_THOUSANDS.test(cell))
  );
}

export function delimiterOf(text: string): string {
  const declared = /^"?sep=(.)/i.exec(text)?.[1];
  if (declared && DELIMITERS.includes(declared)) return declared;
  const scores = DELIMITERS.map((delimiter) => {
    let score = 0;
    for (const row of rowsOf(text.slice(0, SAMPLE), delimiter, true)) {
      if (isHeader(row)) score += delimiter === ' ' ? SCORES.headerOfWords : SCORES.header;
      if (row.cells.filter(looksNumeric).length > 1) score += SCORES.numbers;
      if (row.cells.some((cell) => SEVERAL_NUMBERS.test(cell) && !looksNumeric(cell))) score += SCORES.numbersInOneCell;
    }
    return score;
  });
  return DELIMITERS[scores.indexOf(Math.max(...scores))] ?? ',';
}

/** The rows that hold anything, with their cells trimmed. */
export function rowsOf(text: string, delimiter: string, isSample = false): Row[] {
  const rows: Row[] = [];
  let afterGap = false;
  let count = 0;
  const tidy = (cell: string): string => cell.trim().replace(/^"(.*)"$/s, '$1');
  const spaced = delimiter === ' ' ? text.replaceAll('\t', ' ') : text;
  forEachRow(spaced, { delimiter, isSample, tidy }, (cells, offset) => {
    if (++count > MOST_ROWS) throw pastLimit(MOST_ROWS, 'rows', offset);
    if (holdsCells(cells, offset)) rows.push({ cells, offset, afterGap });
    afterGap = cells.length === 0;
  });
  return rows;
}

/** Reads numbers by the decimal mark that the table's other numbers show, and refuses those that could be either. */
export function numberReader(
  samples: string[],
  delimiter: string,
): (cell: string, offset: number) => number | undefined {
  const eitherWay = /^[-−+]?[1-9]\d{0,2}[.,]\d{3}$/;
  const shown = new Set(samples.filter((cell) => looksNumeric(cell) && !eitherWay.test(cell)).map(decimalMark));
  return (cell, offset) => {
    if (!looksNumeric(cell)) return undefined;
    let mark = decimalMark(cell);
    if (eitherWay.test(cell)) {
      if (shown.has(',') !== shown.has('.')) mark = shown.has(',') ? ',' : '.';
      else if (mark === ',' || delimiter === ';') {
        const whole = cell.replace(/[.,]/, '');
        throw new Refusal(
          `${quote(cell)} could have a thousands mark or a decimal mark. Write ${whole} or ${cell}0.`,
          offset,
        );
      }
    }
    return numberIn(cell.replace(/[.,'’\s]/g, (sign) => (sign === mark ? '.' : '')));
  };
}

/** The last point or comma, unless it repeats and so parts thousands. */
function decimalMark(cell: string): string {
  const mark = cell.charAt(Math.max(cell.lastIndexOf('.'), cell.lastIndexOf(',')));
  return mark !== '' && cell.indexOf(mark) === cell.lastIndexOf(mark) ? mark : '';
}
