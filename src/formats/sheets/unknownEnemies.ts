import type { Enemy, Level } from '../../level/schema.ts';
import { addUnder } from '../collections.ts';
import { listing, warning } from '../message.ts';
import { ENEMY_COLUMNS } from './columns.ts';
import { ENEMIES, idsForNames } from './entries.ts';
import { matchColumns } from './matching.ts';
import { Finder, finderOf, type Named } from './references.ts';
import { SheetReader } from './SheetReader.ts';
import type { GroupCells } from './waveRows.ts';

/** The chosen stand-ins whose enemy the level has. */
export function standInsFor(level: Level, { options }: SheetReader): Named[] {
  return options.standIns?.filter(({ id }) => finderOf(level, 'enemy').byId(id)) ?? [];
}

/** Makes the enemies that are named and that the level lacks, and says so. `described` adds what the sheet says of one. */
export function withEnemiesNamed(
  level: Level,
  names: Iterable<string>,
  reader: SheetReader,
  described = (enemy: Enemy): Enemy => enemy,
): Level {
  const finder = new Finder<Named>(level.enemies);
  const standIns = new Map(standInsFor(level, reader).map((standIn) => [standIn.name, standIn]));
  const idFor = idsForNames(
    'enemy',
    level.enemies.map(({ id }) => id),
  );
  const made: Enemy[] = [];
  const namesBy = new Map<string, string[]>();
  for (const name of names) {
    if (name === '' || finder.findAnyNumber(name)) continue;
    reader.unknownEnemies.push(name);
    if (standIns.has(name)) {
      finder.add(standIns.get(name)!);
      continue;
    }
    const plain = { id: idFor(name), name, ...ENEMIES.starter, bounty: 10 };
    const enemy = described(plain);
    made.push(enemy);
    finder.add(enemy);
    const figures = enemy === plain ? 'a speed of 2 and 100 health' : 'figures from the first row of that name';
    addUnder(namesBy, figures, name);
  }
  for (const [figures, some] of namesBy)
    reader.messages.push(
      warning(`Made the unknown ${some.length > 1 ? 'enemies' : 'enemy'} ${listing(some)}, with ${figures}.`),
    );
  return made.length > 0 ? { ...level, enemies: [...level.enemies, ...made] } : level;
}

/** Gives a new enemy the health, speed and the like that stand beside its name, in columns that no group has a field for. */
export function figuresBeside(reader: SheetReader, groups: GroupCells[], level: Level): (enemy: Enemy) => Enemy {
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
