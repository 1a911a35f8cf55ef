import type { Enemy, Level } from '../../level/schema.ts';
import { ENEMY_COLUMNS } from './columns.ts';
import { matchColumns } from './matching.ts';
import { SheetReader } from './SheetReader.ts';
import type { GroupCells } from './waveRows.ts';

/** Gives a new enemy the health, speed and the like that stand beside its name, in columns that no group has a field for. */
export function describer(reader: SheetReader, groups: GroupCells[], level: Level): (enemy: Enemy) => Enemy {
  const { sheet } = reader;
  const spare = reader.placesOf('group.enemy').length === 1 ? reader.placesOf('property') : [];
  if (spare.length === 0) return (enemy) => enemy;
  const headings = sheet.headings.map((heading, at) => (spare.includes(at) ? heading : { title: '' }));
  const roster = new SheetReader({ sheet, kind: 'enemies', matches: matchColumns({ ...sheet, headings }, 'enemies') });
  const figures = ENEMY_COLUMNS.filter(({ kind }) => kind === 'number' || kind === 'flag');
  const fields = roster.placed(figures, '', '');
  const rows = new Map(groups.toReversed().map(({ enemy, row }) => [enemy, row]));
  return (plain) => {
    const row = rows.get(plain.name)!;
    return fields.reduce(
      (enemy, field) => (row.cells[field.at] ? roster.write(enemy, field, row, level) : enemy),
      plain,
    );
  };
}
