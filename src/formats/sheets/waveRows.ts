import type { Group, Level } from '../../level/schema.ts';
import { membersIn, textIn } from './cellText.ts';
import { NO_MEMBERS } from './columnKinds.ts';
import { GROUP_COLUMNS } from './columns.ts';
import { NO_COUNT } from './matching.ts';
import { finderOf, folded } from './references.ts';
import type { Row } from './sheet.ts';
import type { Placed, SheetReader } from './SheetReader.ts';
import { enemyInTitle, WAVE_CELL } from './words.ts';

/** A group as a sheet has it, before anything is looked up. */
export interface GroupCells {
  row: Row;
  /** Undefined where the sheet has no column for it. */
  enemy: string | undefined;
  count: { cell: string; at: number };
  fields: Placed<Group>[];
}

export interface WaveRows {
  /** What the wave column calls it, where that is more than its number. */
  name: string;
  /** Where the sheet gives it one. */
  number: number | undefined;
  rows: Row[];
  groups: GroupCells[];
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
    countAt: countAts[index] ?? countAts[0] ?? -1,
    fields: all.filter((field) => {
      const alike = all.filter(({ column }) => column === field.column);
      return alike.length === 1 || alike[index] === field;
    }),
  }));
  const enemies = ownAts.map((at) => textIn(enemyInTitle(reader.sheet.headings[at]!.title)));
  return (row) => {
    const cellAt = (at = -1): string => row.cells[at] ?? '';
    const wide = ownAts.flatMap((at, index) =>
      NO_COUNT.test(cellAt(at)) ? [] : { row, enemy: enemies[index], count: { cell: cellAt(at), at }, fields: all },
    );
    const long = sets.flatMap(({ enemyAt, countAt, fields }): GroupCells[] => {
      const [cell, count] = [cellAt(enemyAt), { cell: cellAt(countAt), at: countAt }];
      if (enemyAt === undefined) return NO_COUNT.test(count.cell) ? [] : [{ row, enemy: undefined, count, fields }];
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
        return [{ row, enemy: textIn(cell), count, fields }];
      }
      if (/:\d+:/.test(cell))
        reader.say('warning', row, enemyAt, 'Of the numbers after a name, only the first was read, as its count.');
      return membersIn(cell.replace(/(:\d+)(:[\d.]+)+/g, '$1').replace(/\s?\+\s?/g, ',')).map(
        ({ name, amount = '' }) => {
          if (amount === '' && countAt >= 0 && reader.sheet.source !== 'tree')
            reader.say('warning', row, countAt, 'It is empty, so the count is 1.');
          return { row, enemy: name, count: { cell: amount, at: enemyAt }, fields };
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

/** Gathers the rows into waves, in the order of their numbers. A row with an empty wave cell goes on with the wave above. */
export function wavesIn(reader: SheetReader, level: Level): WaveRows[] {
  const [waveAt] = reader.placesOf('wave');
  const groupsIn = groupReader(reader, level);
  const waves = new Map<string | number, WaveRows>();
  const hasHeadings = reader.sheet.rows.some(headingIn);
  let key: string | number = 0;
  for (const row of reader.sheet.rows) {
    const heading = headingIn(row);
    const cell = textIn(heading ?? row.cells[waveAt ?? -1] ?? '');
    const isNumber = /^#?\d+([.,]0*)?$/.test(cell) || WAVE_CELL.test(cell);
    if (waveAt === undefined && !hasHeadings) key = waves.size + 1;
    else if (cell !== '') key = isNumber ? Number(/\d+/.exec(cell)![0]) : folded(cell);
    const number = isNumber ? Number(key) : undefined;
    if (!waves.has(key)) waves.set(key, { name: isNumber ? '' : cell, number, rows: [], groups: [] });
    const wave = waves.get(key)!;
    if (heading) continue;
    wave.rows.push(row);
    for (const group of groupsIn(row)) wave.groups.push(group);
  }
  const entries = [...waves];
  if (entries.every(([number]) => typeof number === 'number')) entries.sort(([a], [b]) => Number(a) - Number(b));
  return entries.map(([, wave]) => wave);
}
