import { distinctNames } from '../../level/distinctNames.ts';
import type { Enemy, Level, TowerType } from '../../level/schema.ts';
import { quote, warning } from '../message.ts';
import { membersIn, textIn } from './cellText.ts';
import { NO_MEMBERS } from './columnKinds.ts';
import { idsForNames, type EntryKind } from './entries.ts';
import { Finder, folded, isMadeUpId } from './references.ts';
import { SHEET_NOUNS, type Row } from './sheet.ts';
import type { SheetReader } from './SheetReader.ts';
import { standInsFor, withEnemiesNamed } from './unknownEnemies.ts';
import { NO_FIGURE } from './words.ts';

interface Identity {
  row: Row;
  id: string;
  name: string;
}

function identitiesIn(reader: SheetReader): Identity[] {
  const [[idAt = -1], [nameAt = -1]] = [reader.placesOf('id'), reader.placesOf('name')];
  const distinct = distinctNames();
  const rowsById = new Map<string, Row>();
  return reader.sheet.rows.flatMap((row) => {
    const [id = '', written = ''] = [idAt, nameAt].map((at) => textIn(row.cells[at] ?? ''));
    const name = id || !written ? written : distinct(written);
    const first = rowsById.get(id);
    if (first) reader.say('error', row, idAt, `${quote(id)} is the id of row ${first.number} too. Give each its own.`);
    else if (!id && !name) reader.say('error', row, Math.max(nameAt, idAt), 'It needs a name or an id.');
    else if (name !== written)
      reader.say('warning', row, nameAt, `${quote(written)} is there already, so this is ${quote(name)}.`);
    if (id && !first) rowsById.set(id, row);
    return first || (!id && !name) ? [] : { row, id, name };
  });
}

/** Each item goes to one row at most, and the surer matches are made first. */
function pair<Item extends Enemy | TowerType>(
  identities: Identity[],
  items: Item[],
  { referent }: EntryKind<Item>,
): Map<Identity, Item> {
  const finder = new Finder(items);
  const ways: ((identity: Identity) => Item | undefined)[] = [
    // Any level has an "enemy1", so such an id yields to the name.
    ({ id, name }) => {
      const item = finder.byId(id);
      return item && (!isMadeUpId(id, referent) || folded(item.name) === folded(name)) ? item : undefined;
    },
    ({ name }) => finder.byName(name),
    ({ id }) => finder.find(id),
    ({ name }) => finder.find(name),
    ({ id, name }) => finder.findAnyNumber(name || id),
  ];
  const pairs = new Map<Identity, Item>();
  const claimed = new Set<Item>();
  for (const way of ways)
    for (const identity of identities) {
      const item = pairs.has(identity) ? undefined : way(identity);
      if (!item || claimed.has(item)) continue;
      pairs.set(identity, item);
      claimed.add(item);
    }
  return pairs;
}

/** Updates the enemies or tower types that the rows name, and adds the others. What has no column is left alone. */
export function applyRoster<Item extends Enemy | TowerType>(
  before: Level,
  reader: SheetReader,
  entryKind: EntryKind<Item>,
): Level {
  const { key, referent, starter } = entryKind;
  if (reader.placesOf('id').length + reader.placesOf('name').length === 0) {
    reader.messages.push({
      severity: 'error',
      text: `No column says which ${SHEET_NOUNS[key][0]} a row is. Call one Name or Id.`,
    });
    return before;
  }
  const own = before[key] as Item[];
  const identities = identitiesIn(reader);
  const pairs = pair(identities, own, entryKind);
  const ownIds = new Set(own.map(({ id }) => id));
  const idFor = idsForNames(referent, [...ownIds, ...identities.map(({ id }) => id)]);
  const items = new Map(own.map((item) => [item.id, item]));
  /** A row's id, where the level knows its item by another. */
  const aliases = new Map<string, string>();
  const rows = identities.map((identity) => {
    const { row, id, name } = identity;
    const known = pairs.get(identity);
    const item = known ?? ({ id: id && !ownIds.has(id) ? id : idFor(name), name, ...starter } as Item);
    const isRenamed = known && id !== '' && name !== known.name && reader.placesOf('name').length > 0;
    items.set(item.id, isRenamed && (name !== '' || reader.sheet.source !== 'tree') ? { ...item, name } : item);
    if (id && id !== item.id) aliases.set(id, item.id);
    reader.named.add(item.id);
    return { row, id: item.id };
  });

  const fields = reader
    .placed(entryKind.columns, '', 'property')
    .filter(({ column }) => !['id', 'name'].includes(column.key));
  let level: Level = { ...before, [key]: [...items.values()] };
  // The names in a list are looked up among the level's own and these.
  const withAliases = (known: Level): Level => ({
    ...known,
    [key]: [...known[key], ...[...aliases].map(([name, id]) => ({ id, name }))],
  });
  const children = fields.find(({ column }) => column.refers === 'enemy');
  if (children) {
    const named = rows.flatMap(({ row, id }) => {
      const cell = row.cells[children.at] ?? '';
      const isSame = cell === children.column.read(items.get(id)!, { level, isForFile: true });
      return isSame || NO_MEMBERS.test(cell) ? [] : membersIn(cell).map(({ name }) => name);
    });
    level = withEnemiesNamed(
      level,
      named.filter((name) => !aliases.has(name)),
      reader,
    );
    for (const { name, id } of standInsFor(level, reader)) aliases.set(name, id);
  }
  const lookup = withAliases(level);
  for (const { row, id } of rows)
    for (const field of fields) {
      const { kind, isBasic } = field.column;
      const cell = row.cells[field.at] ?? '';
      const isBlank = cell === '' || (NO_FIGURE.test(cell) && (kind === 'number' || kind === 'choice'));
      if (isBlank && entryKind.needed.includes(field.column.key) && !ownIds.has(id))
        reader.say(
          'warning',
          row,
          field.at,
          `It has no figure, so ${field.column.read(items.get(id)!, { level })} was taken.`,
        );
      if (isBlank && (isBasic || reader.sheet.source === 'tree')) continue;
      items.set(id, reader.write(items.get(id)!, field, row, lookup, isBlank ? '' : cell));
    }
  const missing = entryKind.needed.filter((field) => reader.placesOf(field).length === 0);
  if (missing.length > 0 && items.size > own.length) {
    const figures = missing.map((field) => `a ${field} of ${(starter as unknown as Record<string, number>)[field]}`);
    reader.messages.push(warning(`With no column for it, new ${SHEET_NOUNS[key][1]} have ${figures.join(' and ')}.`));
  }
  return { ...level, [key]: (level[key] as Item[]).map((item) => items.get(item.id) ?? item) };
}
