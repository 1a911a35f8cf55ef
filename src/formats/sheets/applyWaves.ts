import { newEnemy } from '../../level/create.ts';
import { flies } from '../../level/flights.ts';
import { KINDS } from '../../level/kinds/index.ts';
import { GROUPS, idsOf } from '../../level/kinds/lists.ts';
import type { Group, Level, Properties, Wave } from '../../level/schema.ts';
import { nameOf } from '../../level/wording.ts';
import { listing, quote, warning } from '../message.ts';
import { textIn } from './cellText.ts';
import { GROUP_COLUMNS, WAVE_COLUMNS } from './columns.ts';
import { emptiedPaths, pathFinder, unknownPathWarnings } from './groupPaths.ts';
import { Finder } from './references.ts';
import type { SheetReader } from './SheetReader.ts';
import { figuresBeside, standInsFor, withEnemiesNamed } from './unknownEnemies.ts';
import { onTheClock } from './waveClock.ts';
import { heirsOf, type Heir } from './waveIds.ts';
import { samePlaces } from './wavePlaces.ts';
import { cellOf, wavesIn, type GroupCells, type WaveRows } from './waveRows.ts';
import { NO_FIGURE } from './words.ts';

const BARE_WAVE: Wave = { id: '', name: '', after: 'cleared', delay: 0, reward: 0, groups: [] };
const BARE_GROUP: Group = {
  id: '',
  enemy: '',
  path: '',
  count: 1,
  endless: false,
  interval: 1,
  delay: 0,
  healthFactor: 1,
  speedFactor: 1,
  spread: 0,
};
const COUNT = GROUP_COLUMNS.find(({ key }) => key === 'count')!;
const ENDLESS = /^(∞|endless|infinite|infinity|inf)$/i;

/** A sheet has one order of columns for all its rows, so an item's own order of properties is kept where it is known. */
function inOrderOf<Item extends { properties?: Properties | undefined }>(old: Item | undefined, item: Item): Item {
  const { properties } = item;
  if (!old?.properties || !properties) return item;
  const kept = Object.entries(old.properties).filter(([name]) => Object.hasOwn(properties, name));
  return { ...item, properties: { ...Object.fromEntries(kept), ...properties } };
}

/** A wave's own cells may stand in any of its rows. */
function ownCells(reader: SheetReader, level: Level): (wave: WaveRows, base?: Wave) => Wave {
  const fields = reader.placed(WAVE_COLUMNS, 'wave.', 'waveProperty');
  return ({ name, rows }, base = BARE_WAVE) =>
    fields.reduce<Wave>(
      (wave, field) => {
        const isFilled = (cell = ''): boolean =>
          cell !== '' && !(field.column.kind === 'number' && NO_FIGURE.test(cell));
        const [row, ...others] = rows.filter(({ cells }) => isFilled(cells[field.at]));
        const other = others.find(({ cells }) => cells[field.at] !== row!.cells[field.at]);
        if (other)
          reader.say(
            'warning',
            other,
            field.at,
            `A wave has only one, so ${quote(row!.cells[field.at]!)} from row ${row!.number} was taken.`,
          );
        return row ? reader.write(wave, field, row, level) : wave;
      },
      { ...base, name: name || base.name },
    );
}

function refusalOf(reader: SheetReader): string | undefined {
  const { headings, rows } = reader.sheet;
  if (['group.enemy', 'group.count', 'counts'].every((target) => reader.placesOf(target).length === 0)) {
    const titles = listing(headings.map(({ title }) => title).filter(Boolean));
    return `This is a table of waves, but none of its columns (${titles}) says which enemies come or how many. Add the columns Enemy and Count, or a column of counts for each enemy.`;
  }
  // Only the export of a level with no waves means that there are to be none.
  return rows.length === 0 && reader.placesOf('group.id').length === 0 ? 'The table of waves has no rows.' : undefined;
}

/** Replaces the level's waves with the sheet's, unless another placing was chosen. */
export function applyWaves(before: Level, reader: SheetReader): Level {
  const refusal = refusalOf(reader);
  if (refusal) {
    reader.messages.push({ severity: 'error', text: refusal });
    return before;
  }
  const found = wavesIn(reader, before);
  const groups = found.flatMap((wave) => wave.groups);
  const missingEnemies = new Map(
    GROUPS.all(before).flatMap(({ id, enemy }) => (flies(before, enemy) === undefined ? [[id, enemy] as const] : [])),
  );
  // A group that named a missing enemy in the level may go on doing so.
  const isAsItWas = (group: GroupCells): boolean =>
    missingEnemies.has(textIn(cellOf(group, 'id'))) && missingEnemies.get(textIn(cellOf(group, 'id'))) === group.enemy;
  let level = withEnemiesNamed(
    before,
    groups.flatMap((group) => (isAsItWas(group) ? [] : (group.enemy ?? []))),
    reader,
    figuresBeside(reader, groups, before),
  );
  if (groups.some(({ enemy }) => enemy === undefined)) {
    if (level.enemies.length === 0) level = { ...level, enemies: [newEnemy(level)] };
    reader.messages.push(
      warning(`No column names the enemy, so every group is of ${quote(nameOf(level.enemies[0]!))}.`),
    );
  }
  if (reader.placesOf('group.count').length === 0 && groups.some(({ count }) => count.cell === ''))
    reader.messages.push(
      warning('No column gives a count, so a group without one has 1 enemy. Call the column Count.'),
    );
  const enemies = new Finder([...level.enemies, ...standInsFor(level, reader)]);
  const enemyOf = (group: GroupCells): string => {
    if (group.enemy === undefined) return level.enemies[0]!.id;
    return group.enemy === '' || isAsItWas(group) ? group.enemy : enemies.findAnyNumber(group.enemy)!.id;
  };

  const { placing = 'all' } = reader.options;
  const replaced = placing === 'same' ? samePlaces(level, found).map((at) => level.waves[at]) : [];
  const going = new Set(replaced);
  const staying = placing === 'all' ? [] : level.waves.filter((wave) => !going.has(wave));
  const waveFrom = ownCells(reader, level);
  const bare = found.map((wave, at) => waveFrom(wave, replaced[at]));
  const stated = bare.map((wave, at) => ({
    ...wave,
    id: replaced[at]?.id ?? wave.id,
    groups: found[at]!.groups.map((group) => ({ id: textIn(cellOf(group, 'id')), enemy: enemyOf(group) })),
  }));
  const unknownPaths = new Map<string, string>();
  const pathOf = pathFinder(level, groups, unknownPaths);
  const groupFrom = (cells: GroupCells, { id, old }: Heir['groups'][number]): Group => {
    const { row, count, fields } = cells;
    const enemy = enemyOf(cells);
    reader.named.add(enemy);
    let group: Group = { ...BARE_GROUP, id, enemy, path: pathOf(cells, enemy, old), endless: ENDLESS.test(count.cell) };
    if (!group.endless) group = reader.write(group, { column: COUNT, at: count.at }, row, level, count.cell);
    for (const field of fields) {
      const [{ key, kind }, cell] = [field.column, row.cells[field.at]];
      if (cell && key !== 'id' && key !== 'path' && !(kind === 'number' && NO_FIGURE.test(cell)))
        group = reader.write(group, field, row, level);
    }
    return inOrderOf(old, group);
  };
  // The waves that stay are first to claim their ids.
  const brought = heirsOf(level, [...staying, ...stated])
    .slice(staying.length)
    .map(({ id, old, groups: heirs }, at) =>
      inOrderOf(old, {
        ...bare[at]!,
        id,
        groups: found[at]!.groups.map((cells, index) => groupFrom(cells, heirs[index]!)),
      }),
    );
  const earlier = placing === 'all' ? [] : level.waves;
  const waves = [...new Map([...earlier, ...onTheClock(brought, reader)].map((wave) => [wave.id, wave])).values()];
  const late = placing === 'same' ? found.find((_, at) => !replaced[at])?.number : undefined;
  if (late !== undefined && late > earlier.length + 1)
    reader.messages.push(
      warning(`The level has no wave ${late - 1}, so wave ${late} becomes wave ${earlier.length + 1}.`),
    );
  reader.messages.push(...unknownPathWarnings(level, unknownPaths), ...emptiedPaths(before, waves, groups));

  // Plans that waited for a wave which goes are told of its heir by the new name.
  const kept = new Map(waves.map((wave) => [wave.id, wave]));
  const { level: pruned, effects } = KINDS.wave.remove(
    { ...level, waves: level.waves.map((wave) => kept.get(wave.id) ?? wave) },
    new Set(idsOf(level.waves).filter((id) => !kept.has(id))),
  );
  reader.messages.push(...effects.map(warning));
  return { ...pruned, waves };
}
