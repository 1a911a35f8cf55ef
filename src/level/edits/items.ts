import { changeLists, mapItems } from '../items.ts';
import type { Items, Kind } from '../items.ts';
import type { Group, Level, Path } from '../schema.ts';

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

/** Takes items out of their lists and nothing more; `removeItems` also mends what referred to them. */
export function dropItems(level: Level, kind: Kind, ids: ReadonlySet<string>): Level {
  return changeLists(level, kind, (list) =>
    list.some((item) => ids.has(item.id)) ? list.filter((item) => !ids.has(item.id)) : list,
  );
}

/** Moves an item to another place in its own list. */
export function reorderItem(level: Level, kind: Kind, id: string, places: number): Level {
  return changeLists(level, kind, (list) => {
    const from = list.findIndex((item) => item.id === id);
    if (from < 0) return list;
    return list.toSpliced(from, 1).toSpliced(Math.max(0, from + places), 0, list[from]!);
  });
}

/** Adds a path. Groups that have no path yet take it, so a first or redrawn path is walked at once. */
export function addPath(level: Level, path: Path): Level {
  const added = { ...level, paths: [...level.paths, path] };
  return mapItems(added, 'group', (group) => (group.path === '' ? { ...group, path: path.id } : group));
}

export function addGroup(level: Level, waveId: string, group: Group): Level {
  return patchItems(level, 'wave', [waveId], (wave) => ({ groups: [...wave.groups, group] }));
}
