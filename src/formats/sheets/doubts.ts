import { listing, quote } from '../message.ts';
import { FIELDS } from './claims.ts';
import { headerWithUnit } from './columns.ts';
import { holdsFractions } from './converter.ts';
import { columnLetters, filledCells, mostAre } from './sheet.ts';
import type { Reading } from './SheetReader.ts';
import { fits } from './units.ts';
import { propertyInTitle, readTitle } from './words.ts';

/** By a field's unit: the figure from which another unit is likelier, and the names of both. */
const TOO_LARGE: Record<string, [least: number, own: string, other: string, short: string]> = {
  s: [200, 'seconds', 'milliseconds', 'ms'],
  cells: [30, 'cells', 'pixels', 'px'],
  'cells/s': [30, 'cells', 'pixels', 'px'],
};

function unitDoubt({ sheet, kind, matches }: Reading, at: number): string | undefined {
  const column = FIELDS[kind].get(matches[at]!.target);
  const { title } = sheet.headings[at]!;
  if (sheet.source !== 'workbook' && holdsFractions(sheet, at, matches[at]!))
    return `${quote(title)} has only small figures, so 1 was read as 100%.`;
  if (column?.kind !== 'number' || matches[at]!.unit) return undefined;
  const { unit } = readTitle(title);
  if (unit && fits(column, unit)) return undefined;
  if (unit) return `The unit in ${quote(title)} does not fit, so its figures were read as ${headerWithUnit(column)}.`;
  const [least, own, other, short] = TOO_LARGE[column.unit ?? ''] ?? [];
  if (!least || !mostAre(filledCells(sheet, at), (cell) => Number(cell) >= least)) return undefined;
  return `${quote(title)} was read in ${own}. If it is in ${other}, call it ${quote(`${title} (${short})`)}.`;
}

/** What was guessed of the columns, or may have been misread. */
export function doubtsOf(reading: Reading): string[] {
  return reading.matches.flatMap(({ note }, at) => note ?? unitDoubt(reading, at) ?? []);
}

/** Names the columns that became properties, but for those that say so themselves and those that are `known` as such. */
export function keptAsProperties({ sheet, matches }: Reading, known: ReadonlySet<string>): string[] {
  const titles = sheet.headings.flatMap(({ title }, at) => {
    const isKept = /property$/i.test(matches[at]?.target ?? '') && sheet.rows.some(({ cells }) => cells[at]);
    const isExpected = propertyInTitle(title) || known.has(title);
    return isKept && !isExpected ? title || `column ${columnLetters(at)}` : [];
  });
  const whose = sheet.source === 'text' ? '' : ` of ${quote(sheet.name)}`;
  const what = titles.length > 1 ? 'properties, which have' : 'a property, which has';
  return titles.length > 0 ? [`Kept ${listing(titles)}${whose} as ${what} no effect on play.`] : [];
}
