import { textIn } from '../../formats/sheets/cellText.ts';
import { PROPERTY_KEY } from '../../formats/sheets/columnKinds.ts';
import { ENEMY_COLUMNS, TOWER_COLUMNS, type Column } from '../../formats/sheets/columns.ts';
import { newEnemy, newTowerType } from '../../level/create.ts';
import { suitPaths } from '../../level/edits/suitPaths.ts';
import { idMaker } from '../../level/ids.ts';
import { itemsOf, nounFor, referencesTo } from '../../level/items.ts';
import { KINDS, type Items } from '../../level/kinds/index.ts';
import { idsOf } from '../../level/kinds/lists.ts';
import { enemyLook } from '../../level/looks.ts';
import type { RosterKind } from '../../level/project/roster.ts';
import type { Level } from '../../level/schema.ts';
import { runCommand } from '../commands/index.ts';
import type { Editor } from '../Editor.ts';
import { selectedIds, selectionOf } from '../selection.ts';
import { span } from './cursor.ts';
import { decimalMarkOf, fieldsOf, writeCell, type Field } from './fields.ts';
import type { TableOf } from './Grid.ts';
import { withIdsOfNewRows, withTypedIds } from './ids.ts';
import type { Entry, Refusal, Written } from './table.ts';

/** The enemy types or the tower types of a level. */
interface TypeList<K extends RosterKind> {
  kind: K;
  columns: readonly Column<Items[K]>[];
  fresh: (level: Level) => Items[K];
  /** What the names of further new rows start with. */
  stem: string;
  /** Tells further new rows apart on the map. */
  withLook?: (item: Items[K], row: number) => Items[K];
}

/** The level with a new item for each row of the entries that it lacks. */
function withNewRows<K extends RosterKind>(types: TypeList<K>, level: Level, entries: readonly Entry[]): Level {
  const { kind, stem, withLook = (item) => item } = types;
  const items = itemsOf(level, kind);
  const rows = [...new Set(entries.map(({ row }) => row))].filter((row) => row >= items.length);
  if (rows.length === 0) return level;
  const fresh = types.fresh(level);
  const typed = entries.map(({ text }) => textIn(text));
  const nextId = idMaker(KINDS[kind].idPrefix, [fresh.id, ...idsOf(items), ...referencesTo(level, kind), ...typed]);
  const nextName = idMaker(stem, [fresh.name, ...items.map(({ name }) => name)]);
  const added = span(items.length, items.length + rows.length - 1).map((row) =>
    row === items.length && !typed.includes(fresh.id)
      ? fresh
      : withLook({ ...fresh, id: nextId(), name: nextName() }, row),
  );
  return KINDS[kind].change(level, (list) => [...list, ...added]);
}

function writeTypes<K extends RosterKind>(
  types: TypeList<K>,
  before: Level,
  fields: readonly Field<Items[K]>[],
  entries: readonly Entry[],
): Written | Refusal {
  const { kind } = types;
  const had = itemsOf(before, kind);
  const fresh = types.fresh(before);
  const mark = decimalMarkOf(entries, fields);
  // A cell that says what it said stays, even if the same paste renames what it names. A new row starts as any new item.
  const changes = entries.filter(({ row, column, text }) =>
    had[row] ? text !== fields[column]!.column.read(had[row], { level: before }) : text.trim() !== '',
  );
  const of = (keep: (key: string) => boolean): Entry[] => changes.filter(({ column }) => keep(fields[column]!.key));

  const start = withNewRows(types, before, entries);
  const typedIds = of((key) => key === 'id').map((entry) => [itemsOf(start, kind)[entry.row]!.id, entry] as const);
  const renamed = withTypedIds(start, kind, new Map(typedIds));
  if ('cause' in renamed) return renamed;

  let { level } = renamed;
  // Names go first, so that children and upgrades can name any row of the same paste.
  for (const turn of [of((key) => key === 'name'), of((key) => key !== 'name' && key !== 'id')]) {
    const items = [...itemsOf(level, kind)];
    for (const entry of turn) {
      const written = writeCell(fields[entry.column]!, items[entry.row]!, entry.text, { level, mark, fresh });
      if ('refusal' in written) return { cell: entry, cause: written.refusal };
      items[entry.row] = written.value;
    }
    if (turn.length > 0) level = KINDS[kind].change(level, () => items);
  }
  const added = itemsOf(level, kind).length - had.length;
  const suited = suitPaths(renamed.level, level);
  const namedRows = of((key) => key === 'name').flatMap(({ row }) => (had[row] ? [] : itemsOf(level, kind)[row]!));
  const withIds = withIdsOfNewRows(
    suited.level,
    kind,
    namedRows,
    of((key) => key === 'id'),
  );
  return {
    ...withIds,
    effects: [...(added > 1 ? [`Added ${nounFor(kind, added)}.`] : []), ...suited.effects],
    keyOf: (row) => itemsOf(withIds.level, kind)[row]?.id,
  };
}

function rosterTable<K extends RosterKind>(types: TypeList<K>): TableOf {
  const { kind } = types;
  return (level, wanted) => {
    const items = itemsOf(level, kind);
    const keys = idsOf(items);
    const { shown, hidden } = fieldsOf(types.columns, { level, items, wanted });
    const running = (command: string) => (editor: Editor, rows: readonly number[]) => {
      editor.select(
        kind,
        rows.map((row) => keys[row]!),
      );
      runCommand(editor, command);
    };
    return {
      level,
      keys,
      columns: shown,
      hidden,
      owners: [{ noun: nounFor(kind, 1), prefix: PROPERTY_KEY }],
      text: ({ row, column }) => (items[row] ? shown[column]!.column.read(items[row], { level }) : ''),
      selectionAt: ({ row }) => selectionOf(kind, [keys[row]!]),
      rowsOf(selection) {
        const ids = new Set(selectedIds(selection, kind));
        return keys.flatMap((id, row) => (ids.has(id) ? row : []));
      },
      write: (entries) => writeTypes(types, level, shown, entries),
      duplicate: running('duplicate'),
      remove: running('delete'),
    };
  };
}

export const enemyTable = rosterTable({
  kind: 'enemy',
  columns: ENEMY_COLUMNS,
  fresh: newEnemy,
  stem: 'Enemy ',
  withLook(enemy, row) {
    const { color, shape } = enemyLook({ ...enemy, color: undefined, shape: undefined }, row);
    return { ...enemy, color, shape };
  },
});

export const towerTable = rosterTable({
  kind: 'towerType',
  columns: TOWER_COLUMNS,
  fresh: newTowerType,
  stem: 'Tower ',
});
