import { findLinks } from '../level/edits/links.ts';
import type { Placed } from '../level/edits/transform.ts';
import { findItems, itemsOf, waveOf } from '../level/items.ts';
import type { Items, Kind } from '../level/items.ts';
import type { Level, Path, Wave } from '../level/schema.ts';
import { derived } from '../level/derived.ts';

/** Items of one kind, by id. With nothing selected, the subject is the level itself. */
export interface Selection {
  kind: Kind | 'link' | 'level';
  ids: readonly string[];
}

interface Selected {
  level: Level;
  selection: Selection;
}

export const NOTHING: Selection = { kind: 'level', ids: [] };

export function selectionOf(kind: Selection['kind'], ids: readonly string[]): Selection {
  return ids.length > 0 ? { kind, ids } : NOTHING;
}

export function selectedIds(selection: Selection, kind: Selection['kind']): readonly string[] {
  return selection.kind === kind ? selection.ids : NOTHING.ids;
}

export function selectedItems<K extends Kind>(state: Selected, kind: K): Items[K][] {
  return findItems(state.level, kind, selectedIds(state.selection, kind));
}

export function toggled(selection: Selection, kind: Selection['kind'], id: string): Selection {
  const ids = selectedIds(selection, kind);
  return selectionOf(kind, ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id]);
}

/** The selection without whatever the level no longer holds. */
export function stillIn(level: Level, selection: Selection): Selection {
  const { kind, ids } = selection;
  if (kind === 'level') return selection;
  const present = (kind === 'link' ? findLinks(level, ids) : findItems(level, kind, ids)).map((item) => item.id);
  return present.length === ids.length ? selection : selectionOf(kind, present);
}

// Many commands and panels ask on every change, and a level may have 100,000 waypoints.
const pathsOf = derived(
  ({ paths }, selection: Selection) => [paths, selection],
  (level, [selection]): Path[] => {
    if (selection.kind !== 'waypoint') return selectedItems({ level, selection }, 'path');
    const ids = new Set(selection.ids);
    return level.paths.filter((path) => path.waypoints.some(({ id }) => ids.has(id)));
  },
);

/** The selected paths, or the paths of the selected waypoints. */
export function selectedPaths({ level, selection }: Selected): Path[] {
  return pathsOf(level, selection);
}

/** What moves when the selection does. Locked paths stay put. */
export function selectedPlaces(state: Selected): Placed {
  const { kind, ids } = state.selection;
  if (kind === 'tower') return { kind, ids };
  const unlocked = selectedPaths(state).flatMap((path) => (path.locked ? [] : path.waypoints.map(({ id }) => id)));
  const chosen = new Set(ids);
  return { kind: 'waypoint', ids: kind === 'path' ? unlocked : unlocked.filter((id) => chosen.has(id)) };
}

/** The selected wave, or the wave of the selected group. */
export function selectedWave(state: Selected): Wave | undefined {
  return selectedItems(state, 'wave')[0] ?? waveOf(state.level, selectedItems(state, 'group')[0]?.id);
}

/** The ids of the groups that the selection points at: selected themselves or by their wave. */
export function litGroups(level: Level, { kind, ids }: Selection): ReadonlySet<string> {
  if (kind === 'wave') return new Set(findItems(level, kind, ids).flatMap((wave) => wave.groups.map(({ id }) => id)));
  return new Set(kind === 'group' ? ids : []);
}

/** The selection with every item from its last one to `id` added. */
export function extendedTo({ level, selection }: Selected, kind: Kind, id: string): Selection {
  const all = itemsOf(level, kind).map((item) => item.id);
  const ids = selectedIds(selection, kind);
  const ends = [all.indexOf(ids.at(-1) ?? id), all.indexOf(id)];
  return selectionOf(kind, [...new Set([...ids, ...all.slice(Math.min(...ends), Math.max(...ends) + 1)])]);
}
