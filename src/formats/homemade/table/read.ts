import type { PropertyValue } from '../../../level/schema.ts';
import { bare } from '../../import/vocabulary.ts';
import { quote } from '../../message.ts';
import { Refusal, type Report } from '../../read/report.ts';
import { nothingFound, type RawList, type RawPoint } from '../findings.ts';
import { meaningOf, numberIn, typed } from '../words.ts';
import { axisColumns, guessColumns, MOST_COLUMNS, orderColumn, PATH_COLUMN, pathColumn } from './columns.ts';
import { delimiterOf, isHeader, looksNumeric, numberReader, rowsOf, type Row } from './rows.ts';

const TOTAL = /^(grand |sub)?(totals?|sum|summe|average|mean|count)\b/i;
const COMMENT = /^(#|\/\/)(\s|$)/;
/** "1,5" and "0,125", but not "1,500". */
const DECIMAL_COMMA = /^-?\d+,(\d\d?|\d{4,})$|^-?0,\d+$/;

interface Table {
  /** Of its columns. */
  names: string[];
  body: Row[];
  /** The text in the row above it. */
  title: string;
}

const hasNumbers = ({ cells }: Row): boolean => cells.filter(looksNumeric).length > 1;
const isTotal = ({ cells }: Row): boolean => TOTAL.test(cells.find(Boolean) ?? '');
const isData = (row: Row, axes: number[]): boolean =>
  axes.some((place) => looksNumeric(row.cells[place] ?? '')) && !isTotal(row);

/** Points in rows, as a spreadsheet saves or copies them. */
export function readTable(text: string, report: Report): RawList[] {
  const delimiter = delimiterOf(text);
  const rows = rowsOf(text, delimiter).filter((row) => isHeader(row) || !COMMENT.test(row.cells[0] ?? ''));
  const table = tableIn(rows, report);
  const pathAt = pathColumn(table.names, table.body);
  const orderAt = orderColumn(table.names, table.body);
  const pointIn = pointReader(table, [pathAt, orderAt], delimiter);
  const namesPaths = PATH_COLUMN.test(bare(table.names[pathAt] ?? ''));
  const paths = rowsByPath(table, pathAt);
  return paths.flatMap(({ name, members }): RawList[] => {
    const { offset } = members[0]!;
    const points = members.map(pointIn);
    const field = table.names[orderAt];
    const numbering = field
      ? { field, numbers: members.map(({ cells }) => numberIn(cells[orderAt]) ?? NaN) }
      : undefined;
    const meaning = meaningOf(name) === 'other' && !namesPaths ? 'other' : 'path';
    if (points.length > 1) return [{ name, origin: 'rows of a table', offset, meaning, points, numbering }];
    if (paths.length > 1) report.warn(offset, () => `${quote(name)} was left out: it has only one point.`);
    return [];
  });
}

/** Finds the header and the rows of points between any titles and footers. */
function tableIn(rows: Row[], report: Report): Table {
  const headerAt = rows.findIndex(isHeader);
  const first = headerAt >= 0 ? headerAt + 1 : rows.findIndex(hasNumbers);
  if (first < 0) throw nothingFound();
  const above = rows[first - 1];
  const isCaptioned = above?.cells.length === rows[first]?.cells.length && !above?.cells.some(looksNumeric);
  const header = headerAt >= 0 || isCaptioned ? above : undefined;
  const numbered = rows.slice(first).filter((row) => hasNumbers(row) && !isTotal(row));
  const names = rows[headerAt]?.cells ?? guessColumns(numbered, header, report);
  if (names.length > MOST_COLUMNS)
    throw new Refusal(`The table is past the limit of ${MOST_COLUMNS} columns.`, header?.offset);

  const axes = axisColumns(names);
  const end = Math.max(first, rows.findLastIndex((row) => isData(row, axes)) + 1);
  const titles = rows.slice(0, header ? first - 1 : first);
  for (const row of [...titles, ...rows.slice(end)])
    report.warn(row.offset, () => `The row ${quote(row.cells.join(' '))} was left out: it is not a point.`);
  const body = rows.slice(first, end).filter((row) => !isHeader(row));
  return { names, body, title: titles.at(-1)?.cells[0] ?? '' };
}

/** A path is named in a column, often only in its first row, or by a heading after an empty row. */
function rowsByPath({ names, body, title }: Table, pathAt: number): { name: string; members: Row[] }[] {
  const axes = axisColumns(names);
  const isHeading = (row: Row): boolean => row.cells.length === 1 && row.afterGap && !isData(row, axes);
  const paths = new Map<string, { name: string; members: Row[] }>();
  let name = body.some(isHeading) ? title : '';
  for (const row of body) {
    name = row.cells[isHeading(row) ? 0 : pathAt] || name;
    // "North" and "north." are one path, typed twice.
    const key = name.normalize('NFKC').toLowerCase().replace(/\.$/, '');
    if (!paths.has(key)) paths.set(key, { name, members: [] });
    if (!isHeading(row)) paths.get(key)!.members.push(row);
  }
  return [...paths.values()].filter(({ members }) => members.length > 0);
}

/** The columns that are neither axes nor `used` otherwise become properties. */
function pointReader({ names, body }: Table, used: number[], delimiter: string): (row: Row) => RawPoint {
  const axes = axisColumns(names);
  const coordinates = body.flatMap(({ cells }) => axes.map((place) => cells[place] ?? ''));
  const readNumber = numberReader(coordinates, delimiter);

  function coordinateIn({ cells, offset }: Row, place: number): number {
    const cell = cells[place] ?? '';
    const mayBeEmpty = place === axes[2];
    const number = mayBeEmpty && cell === '' ? 0 : readNumber(cell, offset);
    if (number !== undefined) return number;
    const content = cell ? `holds ${quote(cell)}` : 'is empty';
    throw new Refusal(`Column ${quote(names[place] ?? '')} needs a number, but ${content} in this row.`, offset);
  }

  function propertyIn(cell: string, place: number): [string, PropertyValue][] {
    if (cell === '' || axes.includes(place) || used.includes(place)) return [];
    return [[names[place] || `column ${place + 1}`, typed(DECIMAL_COMMA.test(cell) ? cell.replace(',', '.') : cell)]];
  }

  return (row) => {
    const { cells, offset } = row;
    if (cells.length > names.length) {
      throw new Refusal(
        `This row has ${cells.length} cells, not ${names.length}: ${quote(cells.join(delimiter))}. Name every column, and put quotes around a number with a decimal comma.`,
        offset,
      );
    }
    const [x = 0, y = 0, z] = axes.map((place) => coordinateIn(row, place));
    const entries = cells.flatMap(propertyIn);
    return {
      x,
      y,
      ...(z !== undefined && { z }),
      ...(entries.length > 0 && { properties: Object.fromEntries(entries) }),
    };
  };
}
