import { bare } from '../../import/vocabulary.ts';
import { quote } from '../../message.ts';
import { Refusal, type Report } from '../../read/report.ts';
import { nothingFound } from '../findings.ts';
import { axisPlaces, numberIn } from '../words.ts';
import { looksNumeric, type Row } from './rows.ts';

export const PATH_COLUMN = /^(path|route|lane|track|road)(name|id|no|number|index)?$/;
const NAME_COLUMN = /^(name|id|group)$/;
const ORDER_COLUMN = /^(#|i|n|no|nr|idx|index|order|seq|sequence|step|(way)?point(index|no|number)?)$/;
export const MOST_COLUMNS = 100;
const IF_WAVES = ' If this is a table of waves, give it a first row such as Wave,Grunts,Bats.';

/** Where x, y and z are, as far as there are such columns. */
export function axisColumns(names: string[]): number[] {
  const { x, y, z } = axisPlaces(names);
  return [x, y, z].filter((place) => place >= 0);
}

/** A column called "name" may name the paths or the points. It names paths if every name comes in a run. */
export function pathColumn(names: string[], rows: Row[]): number {
  const certain = names.findIndex((name) => PATH_COLUMN.test(bare(name)));
  if (certain >= 0) return certain;
  return names.findIndex((name, place) => NAME_COLUMN.test(bare(name)) && comesInRuns(rows, place));
}

function comesInRuns(rows: Row[], place: number): boolean {
  const values = rows.map(({ cells }) => cells[place]);
  return values.every((value, at) => value && (value === values[at - 1] || value === values[at + 1]));
}

export function orderColumn(names: string[], rows: Row[]): number {
  const isNumbered = (place: number): boolean =>
    rows.filter(({ cells }) => numberIn(cells[place]) !== undefined).length > rows.length / 2;
  return names.findIndex((name, place) => ORDER_COLUMN.test(bare(name)) && isNumbered(place));
}

/** Names for the columns of a table that does not say which are x and y. */
export function guessColumns(rows: Row[], header: Row | undefined, report: Report): string[] {
  const [first, second] = rows;
  if (!first || !second) throw nothingFound();
  const cells = first.cells.slice(0, MOST_COLUMNS + 1);
  const numeric = cells.flatMap((cell, place) => (looksNumeric(cell) ? [place] : []));
  const lead = numeric[0] ?? 0;
  const rowsWithNotes = rows.filter((row) => !row.cells.slice(cells.length).some(looksNumeric));
  const width = rowsWithNotes.reduce((most, row) => Math.max(most, row.cells.length), cells.length);
  const names = Array.from({ length: width }, (_, place) => header?.cells[place] ?? (place < lead ? 'name' : ''));

  const countsFrom = (start: number): boolean =>
    numeric.length > 2 && rows.every((row, at) => numberIn(row.cells[lead]) === start + at);
  const hasIndex = countsFrom(0) || countsFrom(1);
  const advice = countsFrom(1) ? IF_WAVES : '';
  const axes = hasIndex ? numeric.slice(1) : numeric;
  if (axes.length > 3) {
    throw new Refusal(
      `It is not clear which numbers in ${quote(cells.join(' '))} are x and y. Add a first row that names the columns, such as x,y.${advice}`,
      first.offset,
    );
  }
  if (hasIndex) names[lead] = 'index';
  for (const [axis, place] of axes.entries()) names[place] = 'xyz'.charAt(axis);
  const [x = 0, y = 0] = axes;
  const guess = `No row names x and y, so they were read from columns ${x + 1} and ${y + 1}.${advice}`;
  if (header || width > 2) report.warn(first.offset, () => guess);
  return names;
}
