import type { Group, Level } from '../../level/schema.ts';
import { quote, warning } from '../message.ts';
import { membersIn, textIn } from './cellText.ts';
import { NO_MEMBERS } from './columnKinds.ts';
import { GROUP_COLUMNS } from './columns.ts';
import { NO_COUNT } from './matching.ts';
import { finderOf, folded } from './references.ts';
import type { Row, Sheet } from './sheet.ts';
import type { Placed, SheetReader } from './SheetReader.ts';
import { enemyInTitle, WAVE_CELL } from './words.ts';

/** A group as a sheet has it, before anything is looked up. */
export interface GroupCells {
  row: Row;
  /** Undefined where the sheet has no column for it. */
  enemy: string | undefined;
  count: { cell: string; at: number };
  fields: Placed<Group>[];
  /** The path that its column is under. */
  lane?: string | undefined;
}

export interface WaveRows {
  /** What the wave column calls it, where that is more than its number. */
  name: string;
  /** Where the sheet gives it one. */
  number: number | undefined;
  rows: Row[];
  groups: GroupCells[];
}

/** The path that a column's title names, or the title above it. Over columns that are called alike, that must be one. */
function laneOf({ headings }: Sheet, at: number, level: Level): string | undefined {
  const { title, above = '' } = headings[at]!;
  const isPath = (name: string): boolean =>
    !!finderOf(level, 'path').find(name) && !finderOf(level, 'enemy').findAnyNumber(name);
  const isRepeated = headings.some((other) => other.title === title && other.above !== headings[at]!.above);
  return [title, above].find(isPath) ?? (isRepeated ? above : undefined);
}

/** The groups in a row: one, one for each enemy's column, one for each set of repeated columns, or a list in one cell. */
function groupReader(reader: SheetReader, level: Level): (row: Row) => GroupCells[] {
  const all = reader
    .placed(GROUP_COLUMNS, 'group.', 'property')
    .filter(({ column }) => !['enemy', 'count'].includes(column.key));
  const [enemyAts, countAts, ownAts] = [
    reader.placesOf('group.enemy'),
    reader.placesOf('group.count'),
    reader.placesOf('counts'),
  ];
  const sets = Array.from({ length: Math.max(enemyAts.length, Math.min(1, countAts.length)) }, (_, index) => ({
    enemyAt: enemyAts[index],
    lane: laneOf(reader.sheet, enemyAts[index] ?? countAts[0]!, level),
    countAt: countAts[index] ?? countAts[0] ?? -1,
    fields: all.filter((field) => {
      const alike = all.filter(({ column }) => column === field.column);
      return alike.length === 1 || alike[index] === field;
    }),
  }));
  const owners = ownAts.map((at) => {
    const [{ title, above }, lane] = [reader.sheet.headings[at]!, laneOf(reader.sheet, at, level)];
    const name = lane === title ? above : title;
    return { enemy: name ? textIn(enemyInTitle(name)) : undefined, lane };
  });
  return (row) => {
    const cellAt = (at = -1): string => row.cells[at] ?? '';
    const wide = ownAts.flatMap((at, index) =>
      NO_COUNT.test(cellAt(at)) ? [] : { row, ...owners[index]!, count: { cell: cellAt(at), at }, fields: all },
    );
    const long = sets.flatMap(({ enemyAt, countAt, fields, lane }): GroupCells[] => {
      const [cell, count] = [cellAt(enemyAt), { cell: cellAt(countAt), at: countAt }];
      if (enemyAt === undefined)
        return NO_COUNT.test(count.cell) ? [] : [{ row, enemy: undefined, count, fields, lane }];
      const isKnown = finderOf(level, 'enemy').find(textIn(cell)) !== undefined;
      if (cell === '' || (NO_MEMBERS.test(cell) && !isKnown && NO_COUNT.test(count.cell))) {
        const isOwnCount = sets.length === 1 || countAts.length > 1;
        if (isOwnCount && !NO_COUNT.test(count.cell))
          reader.say('error', row, enemyAt, 'It is empty, but the row has a count.');
        return [];
      }
      if (isKnown || count.cell !== '' || cell.startsWith('"')) {
        if (count.cell === '' && countAt >= 0 && reader.sheet.source !== 'tree')
          reader.say('warning', row, countAt, 'It is empty, so the count is 1.');
        return [{ row, enemy: textIn(cell), count, fields, lane }];
      }
      if (/:\d+:/.test(cell))
        reader.say('warning', row, enemyAt, 'Of the numbers after a name, only the first was read, as its count.');
      return membersIn(cell.replace(/(:\d+)(:[\d.]+)+/g, '$1').replace(/\s?\+\s?/g, ',')).map(
        ({ name, amount = '' }) => {
          if (amount === '' && countAt >= 0 && reader.sheet.source !== 'tree')
            reader.say('warning', row, countAt, 'It is empty, so the count is 1.');
          return { row, enemy: name, count: { cell: amount, at: enemyAt }, fields, lane };
        },
      );
    });
    return [...long, ...wide];
  };
}

/** `Wave 2` alone in its row starts that wave. */
function headingIn({ cells }: Row): string | undefined {
  const [first = '', second] = cells.filter(Boolean);
  return !second && WAVE_CELL.test(first) ? first : undefined;
}

/** Beyond it, a cell is likelier a date or a code than a run of waves. */
const MOST_REPEATS = 1000;
const RANGE = /^(?:\p{L}+ )?(\d+)\s?(?:[-–—]|to|\.\.)\s?(\d+)$/u;

/** The cells such as `1-3`, unless they are names such as `1-1`, `1-2` and `2-1`. */
function rangesIn(reader: SheetReader, at: number): Map<string, [first: number, last: number]> {
  const ranges = new Map<string, [number, number]>();
  let [rows, repeats] = [0, 0];
  for (const { cells } of reader.sheet.rows) {
    const [cell, first, last] = RANGE.exec(cells[at] ?? '') ?? [];
    if (cells[at]) repeats = cell ? Number(last) - Number(first) : 0;
    if (cell) ranges.set(cell, [Number(first), Number(last)]);
    rows += repeats;
  }
  if (ranges.size === 0) return ranges;
  const spans = [...ranges.values()];
  const areRanges =
    spans.every(([first, last]) => first < last) && new Set(spans.map(([first]) => first)).size === spans.length;
  const isTaken = areRanges && rows < MOST_REPEATS;
  const how = isTaken ? 'a run of waves that are alike' : 'the name of one wave';
  reader.messages.push(warning(`A cell such as ${quote([...ranges.keys()][0]!)} was read as ${how}.`));
  return isTaken ? ranges : new Map();
}

/** Spelling parts no waves, but `1-1` is not `1.1`. */
const keyOf = (name: string): string => (/\d\D+\d/.test(name) ? name.toLowerCase().replace(/\s/g, '') : folded(name));

/** Gathers the rows into waves, in the order of their numbers. A row with an empty wave cell goes on with the wave above. */
export function wavesIn(reader: SheetReader, level: Level): WaveRows[] {
  const [waveAt] = reader.placesOf('wave');
  const groupsIn = groupReader(reader, level);
  const waves = new Map<string | number, WaveRows>();
  const hasHeadings = reader.sheet.rows.some(headingIn);
  const ranges = rangesIn(reader, waveAt ?? -1);
  let keys: (string | number)[] = [0];
  for (const row of reader.sheet.rows) {
    const heading = headingIn(row);
    const cell = textIn(heading ?? row.cells[waveAt ?? -1] ?? '');
    const range = ranges.get(cell);
    const isNumber = /^#?\d+([.,]0*)?$/.test(cell) || WAVE_CELL.test(cell);
    if (waveAt === undefined && !hasHeadings) keys = [waves.size + 1];
    else if (range) keys = Array.from({ length: range[1] - range[0] + 1 }, (_, step) => range[0] + step);
    else if (cell !== '') keys = [isNumber ? Number(/\d+/.exec(cell)![0]) : keyOf(cell)];
    const groups = heading ? [] : groupsIn(row);
    for (const key of keys) {
      const number = isNumber || range ? Number(key) : undefined;
      if (!waves.has(key)) waves.set(key, { name: typeof key === 'number' ? '' : cell, number, rows: [], groups: [] });
      if (!heading) waves.get(key)!.rows.push(row);
      for (const group of groups) waves.get(key)!.groups.push(group);
    }
  }
  const entries = [...waves];
  if (entries.every(([number]) => typeof number === 'number')) entries.sort(([a], [b]) => Number(a) - Number(b));
  return entries.map(([, wave]) => wave);
}

export function cellOf({ row, fields }: GroupCells, key: string): string {
  return row.cells[fields.find(({ column }) => column.key === key)?.at ?? -1] ?? '';
}
