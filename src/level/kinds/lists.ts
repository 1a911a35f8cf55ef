import { derived } from '../derived.ts';
import { idMaker } from '../ids.ts';
import type { Level } from '../schema.ts';
import { counted } from '../wording.ts';
import type { Definition, Edited } from './definition.ts';

type WithId = { id: string };

/** Where a level keeps the items of a kind. */
export interface Lists<Item> {
  all(level: Level): Item[];
  /** Changes every list: one for most kinds, one a path for waypoints, one a wave for groups. */
  change(level: Level, change: (list: Item[]) => Item[]): Level;
  /** Takes items out of their lists and nothing more. */
  remove(level: Level, ids: ReadonlySet<string>): Edited;
}

/** Like `map`, but gives the same list back when no member changed. */
export function mapShared<Item>(list: Item[], change: (item: Item, index: number) => Item): Item[] {
  const changed = list.map(change);
  return changed.every((item, i) => item === list[i]) ? list : changed;
}

function withKey<Owner, Key extends keyof Owner>(owner: Owner, key: Key, value: Owner[Key]): Owner {
  return owner[key] === value ? owner : { ...owner, [key]: value };
}

function lists<Item extends WithId>(all: Lists<Item>['all'], change: Lists<Item>['change']): Lists<Item> {
  const without = (list: Item[], ids: ReadonlySet<string>): Item[] =>
    list.some(({ id }) => ids.has(id)) ? list.filter(({ id }) => !ids.has(id)) : list;
  return { all, change, remove: (level, ids) => ({ level: change(level, (list) => without(list, ids)), effects: [] }) };
}

type ListKey = { [Key in keyof Level]-?: NonNullable<Level[Key]> extends WithId[] ? Key : never }[keyof Level];
type MemberOf<Key extends ListKey> = NonNullable<Level[Key]>[number];

const NONE: never[] = [];

/** A list that a level may leave out stays out until it has a member. */
export function listAt<Key extends ListKey>(key: Key): Lists<MemberOf<Key>> {
  const all = (level: Level): MemberOf<Key>[] => level[key] ?? NONE;
  return lists<MemberOf<Key>>(all, (level, change) => {
    const list = change(all(level));
    return level[key] || list.length > 0 ? withKey(level, key, list as Level[Key]) : level;
  });
}

function listsIn<Key extends string, Owner extends Record<Key, WithId[]>>(
  owners: Lists<Owner>,
  key: Key,
): Lists<Owner[Key][number]> {
  const all = derived(
    (level) => [owners.all(level)],
    (level) => {
      // Many times faster than `flatMap`, and a drag asks on every frame.
      const items: Owner[Key][number][] = [];
      for (const owner of owners.all(level)) for (const item of owner[key]) items.push(item);
      return items;
    },
  );
  return lists(all, (level, change) =>
    mapIn(owners, level, (owner) => withKey(owner, key, change(owner[key]) as Owner[Key])),
  );
}

export const PLANS = listAt('plans');
export const PATHS = listAt('paths');
export const WAYPOINTS = listsIn(PATHS, 'waypoints');
export const GROUPS = listsIn(listAt('waves'), 'groups');

export function mapIn<Item>(where: Lists<Item>, level: Level, change: (item: Item) => Item): Level {
  return where.change(level, (list) => mapShared(list, change));
}

export function withIds<Item extends WithId>(items: Item[], ids: Iterable<string>): Item[] {
  const wanted = new Set(ids);
  return wanted.size === 0 ? [] : items.filter(({ id }) => wanted.has(id));
}

export function idsOf(items: readonly WithId[]): string[] {
  return items.map(({ id }) => id);
}

/** Makes unused ids. One that something still refers to counts as used, so a new item never inherits a broken reference. */
export function freeIds(kind: Pick<Definition<WithId>, 'idPrefix' | 'all' | 'references'>, level: Level): () => string {
  return idMaker(kind.idPrefix, idsOf(kind.all(level)).concat(kind.references?.(level) ?? []));
}

/** Each call of the result gives a copied item its own id, or a new one where the level has that. */
export function keptIds(kind: Parameters<typeof freeIds>[0], level: Level, copied: Level): (id: string) => string {
  const taken = new Set(idsOf(kind.all(level)).concat(kind.references?.(level) ?? []));
  const nextId = idMaker(kind.idPrefix, [...taken, ...idsOf(kind.all(copied))]);
  return (id) => (taken.has(id) ? nextId() : id);
}

export function unassignGroups(level: Level, field: 'path' | 'enemy', gone: ReadonlySet<string>): Edited {
  const orphans = GROUPS.all(level).filter((group) => gone.has(group[field])).length;
  return {
    level: mapIn(GROUPS, level, (group) => (gone.has(group[field]) ? { ...group, [field]: '' } : group)),
    effects: orphans > 0 ? [`${counted(orphans, 'group has', 'groups have')} no ${field} now.`] : [],
  };
}
