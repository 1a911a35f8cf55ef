import { mapItems } from '../items.ts';
import type { Edited } from '../kinds/definition.ts';
import { KINDS, SELECTABLE, type Items, type Kind } from '../kinds/index.ts';
import { FOLLOW_ID } from '../kinds/references.ts';
import { keepEnemyLooks, keepTowerLooks } from '../looks.ts';
import type { Group, Level } from '../schema.ts';

export type Patch<Item> = Partial<Item> | ((item: Item) => Partial<Item>);

/** Sets fields of the items with these ids. */
export function patchItems<K extends Kind>(
  level: Level,
  kind: K,
  ids: Iterable<string>,
  patch: Patch<Items[K]>,
): Level {
  const wanted = new Set(ids);
  return mapItems(level, kind, (item) =>
    wanted.has(item.id) ? { ...item, ...(typeof patch === 'function' ? patch(item) : patch) } : item,
  );
}

/** Removes items and mends whatever referred to them. */
export function removeItems(level: Level, kind: Kind | 'link', ids: Iterable<string>): Edited {
  return SELECTABLE[kind].remove(level, new Set(ids));
}

/** Moves an item to another place in its own list. */
export function reorderItem<K extends Kind>(level: Level, kind: K, id: string, places: number): Level {
  const reordered = KINDS[kind].change(level, (list) => {
    const from = list.findIndex((item) => item.id === id);
    if (from < 0) return list;
    return list.toSpliced(from, 1).toSpliced(Math.max(0, from + places), 0, list[from]!);
  });
  return keepEnemyLooks(level, reordered);
}

export function addGroup(level: Level, waveId: string, group: Group): Level {
  return patchItems(level, 'wave', [waveId], (wave) => ({ groups: [...wave.groups, group] }));
}

export type NamedItemKind = keyof typeof FOLLOW_ID;
export const NAMED_KINDS = Object.keys(FOLLOW_ID) as NamedItemKind[];

/** Changes ids, each from its key to its value, all at once so that two items can swap. Every reference follows. */
export function changeIds(level: Level, kind: NamedItemKind, renames: ReadonlyMap<string, string>): Level {
  const to = (id: string): string => renames.get(id) ?? id;
  const changed = FOLLOW_ID[kind](
    patchItems(level, kind, renames.keys(), ({ id }) => ({ id: to(id) })),
    to,
  );
  if (kind !== 'towerType') return changed;
  // A numbered id gives a tower type its look.
  const oldIds = new Map([...renames].map(([from, id]) => [id, from]));
  return keepTowerLooks(level, changed, (id) => oldIds.get(id) ?? id);
}
