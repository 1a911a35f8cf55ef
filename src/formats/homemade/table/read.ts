import type { PropertyValue } from '../../../level/schema.ts';
import { quote } from '../../message.ts';
import { Refusal, type Report } from '../../read/report.ts';
import { nothingFound, type Findings, type RawList, type RawPoint } from '../findings.ts';
import { delimiterOf, isHeader, looksNumeric, numberReader, rowsOf, type Row } from './rows.ts';
import { axisPlaces, bare, meaningOf, numberIn, typed } from '../words.ts';

const PATH_COLUMN = /^(path|route|lane|track|road)(name|id|no|number|index)?$/;
const ORDER_COLUMN = /^(#|i|n|no|nr|idx|index|order|seq|sequence|step|(way)?point(index|no|number)?)$/;
const TOTAL = /^(grand |sub)?(totals?|sum|summe|average|mean|count)\b/i;
const MOST_COLUMNS = 100;
const IF_WAVES = 'If this is a table of waves, give it a first row such as Wave,Grunts,Bats.';

/** Points in rows, as a spreadsheet saves or copies them. */
export function readTable(text: string, report: Report): Findings {
  const delimiter = delimiterOf(text);
  const rows = rowsOf(text, delimiter).filter((row) => isHeader(row) || !/^(#|\/\/)(\s|$)/.test(row.cells[0] ?? ''));
  const hasNumbers = ({ cells }: Row): boolean => cells.filter(looksNumeric).length > 1;
  const headerAt = rows.findIndex(isHeader);
  const first = headerAt >= 0 ? headerAt + 1 : rows.findIndex(hasNumbers);
  if (first < 0) throw nothingFound();
  const above = rows[first - 1];
  const header =
    headerAt >= 0 || (above && above.cells.length === rows[first]?.cells.length && !above.cells.some(looksNumeric))
      ? above
      : undefined;
  const names =
    headerAt >= 0 && header
      ? header.cells
      : guessColumns(
          rows.slice(first).filter((row) => hasNumbers(row) && !isTotal(row)),
          header,
          report,
        );
  if (names.length > MOST_COLUMNS)
    throw new Refusal(`The table is past the limit of ${MOST_COLUMNS} columns.`, header?.offset);
  const places = axisPlaces(names);
  const axes = [places.x, places.y, places.z].filter((place) => place >= 0);
  const isData = (row: Row): boolean => axes.some((place) => looksNumeric(row.cells[place] ?? '')) && !isTotal(row);
  const last = rows.findLastIndex(isData);
  for (const row of [...rows.slice(0, header ? first - 1 : first), ...rows.slice(Math.max(first, last + 1))])
    report.warn(row.offset, () => `The row ${quote(row.cells.join(' '))} was left out: it is not a point.`);

  const body = rows.slice(first, last + 1).filter((row) => !isHeader(row));
  const readNumber = numberReader(
    body.flatMap(({ cells }) => axes.map((place) => cells[place] ?? '')),
    delimiter,
  );
  const pathAt = pathColumn(names, body);
  const orderAt = names.findIndex(
    (name, place) => ORDER_COLUMN.test(bare(name)) && body.every(({ cells }) => numberIn(cells[place]) !== undefined),
  );

  function pointIn({ cells, offset }: Row): RawPoint {
    if (cells.length > names.length) {
      throw new Refusal(
        `This row has ${cells.length} cells, not ${names.length}: ${quote(cells.join(delimiter))}. Name every column, and put quotes around a number with a decimal comma.`,
        offset,
      );
    }
    const [x = 0, y = 0, z] = axes.map((place) => {
      const cell = cells[place] ?? '';
      const number = place === places.z && places.y >= 0 && cell === '' ? 0 : readNumber(cell, offset);
      if (number !== undefined) return number;
      throw new Refusal(
        `Column ${quote(names[place] ?? '')} needs a number, but ${cell ? `holds ${quote(cell)}` : 'is empty'} in this row.`,
        offset,
      );
    });
    const extras = cells.flatMap((cell, place): [string, PropertyValue][] => {
      if (cell === '' || axes.includes(place) || place === pathAt || place === orderAt) return [];
      return [
        [
          names[place] || `column ${place + 1}`,
          typed(/^-?\d+,(\d\d?|\d{4,})$|^-?0,\d+$/.test(cell) ? cell.replace(',', '.') : cell),
        ],
      ];
    });
    return {
      x,
      y,
      ...(z !== undefined && { z }),
      ...(extras.length > 0 && { properties: Object.fromEntries(extras) }),
    };
  }

  const groups = new Map<string, Row[]>();
  const spellings = new Map<string, string>();
  const isHeading = (row: Row): boolean => row.cells.length === 1 && row.afterGap && !isData(row);
  let name = body.some(isHeading) ? (rows[first - (header ? 2 : 1)]?.cells[0] ?? '') : '';
  for (const row of body) {
    // A spreadsheet often names a path only in its first row.
    const written = row.cells[isHeading(row) ? 0 : pathAt] || name;
    name = spellings.get(folded(written)) ?? written;
    spellings.set(folded(written), name);
    if (!isHeading(row) && !groups.get(name)?.push(row)) groups.set(name, [row]);
  }
  const lists = [...groups].flatMap(([listName, members]): RawList[] => {
    const offset = members[0]?.offset ?? 0;
    const ordered = members.toSorted((a, b) => (numberIn(a.cells[orderAt]) ?? 0) - (numberIn(b.cells[orderAt]) ?? 0));
    const restarts = orderAt >= 0 && new Set(members.map(({ cells }) => cells[orderAt])).size < members.length;
    if (restarts)
      report.warn(
        offset,
        () => `Column ${quote(names[orderAt] ?? '')} repeats a number, so the rows were kept in file order.`,
      );
    else if (ordered.some((row, index) => row !== members[index]))
      report.warn(offset, () => `The rows were put in the order of column ${quote(names[orderAt] ?? '')}.`);
    const points = (restarts ? members : ordered).map(pointIn);
    if (points.length > 1)
      return [
        {
          name: listName,
          origin: 'rows of a table',
          offset,
          meaning: meaningOf(listName) === 'other' && !PATH_COLUMN.test(bare(names[pathAt] ?? '')) ? 'other' : 'path',
          points,
        },
      ];
    if (groups.size > 1) report.warn(offset, () => `${quote(listName)} was left out: it has only one point.`);
    return [];
  });
  return { lists, grids: [], stated: {} };
}

/** "North" and "north." are one path, typed twice. */
function folded(name: string): string {
  return name.normalize('NFKC').toLowerCase().replace(/\.$/, '');
}

function isTotal({ cells }: Row): boolean {
  return TOTAL.test(cells.find(Boolean) ?? '');
}

/** A column called "name" may name the paths or the points. It names paths if every name comes in a run. */
function pathColumn(names: string[], rows: Row[]): number {
  const certain = names.findIndex((name) => PATH_COLUMN.test(bare(name)));
  if (certain >= 0) return certain;
  return names.findIndex((name, place) => /^(name|id|group)$/.test(bare(name)) && comesInRuns(rows, place));
}

function comesInRuns(rows: Row[], place: number): boolean {
  return rows.every(
    ({ cells }, at) => cells[place] && [rows[at - 1], rows[at + 1]].some((next) => next?.cells[place] === cells[place]),
  );
}

/** Names for the columns of a table that does not say which are x and y. */
function guessColumns(rows: Row[], header: Row | undefined, report: Report): string[] {
  const [first] = rows;
  if (!first || rows.length < 2) throw nothingFound();
  const cells = first.cells.slice(0, MOST_COLUMNS + 1);
  const numeric = cells.flatMap((cell, place) => (looksNumeric(cell) ? [place] : []));
  const width = rows.reduce(
    (most, row) => (row.cells.slice(cells.length).some(looksNumeric) ? most : Math.max(most, row.cells.length)),
    cells.length,
  );
  const names = Array.from(
    { length: width },
    (_, place) => header?.cells[place] ?? (place < (numeric[0] ?? 0) ? 'name' : ''),
  );
  const [lead = 0] = numeric;
  const start = numberIn(cells[lead]) ?? -1;
  const counts = (start === 0 || start === 1) && rows.every((row, at) => numberIn(row.cells[lead]) === start + at);
  const mayBeWaves = numeric.length > 2 && counts && start === 1;
  const advice = mayBeWaves ? ` ${IF_WAVES}` : '';
  if (numeric.length > 2 && counts) names[numeric.shift() ?? 0] = 'index';
  if (numeric.length > 3) {
    throw new Refusal(
      `It is not clear which numbers in ${quote(cells.join(' '))} are x and y. Add a first row that names the columns, such as x,y.${advice}`,
      first.offset,
    );
  }
  numeric.forEach((place, axis) => (names[place] = 'xyz'.charAt(axis)));
  if (header || width > 2) {
    const [x = 0, y = 0] = numeric;
    report.warn(
      first.offset,
      () => `No row names x and y, so they were read from columns ${x + 1} and ${y + 1}.${advice}`,
    );
  }
  return names;
}
