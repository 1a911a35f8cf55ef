import { findItems } from '../level/items.ts';
import type { Items, Kind } from '../level/items.ts';
import type { Level } from '../level/schema.ts';

/** Items of one kind, by id. With nothing selected, the subject is the level itself. */
export interface Selection {
  kind: Kind | 'level';
  ids: readonly string[];
}

export const NOTHING: Selection = { kind: 'level', ids: [] };

export function selectionOf(kind: Selection['kind'], ids: readonly string[]): Selection {
  return ids.length > 0 ? { kind, ids } : NOTHING;
}

export function selectedIds(selection: Selection, kind: Selection['kind']): readonly string[] {
  return selection.kind === kind ? selection.ids : NOTHING.ids;
}

export function selectedItems<K extends Kind>(state: { level: Level; selection: Selection }, kind: K): Items[K][] {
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
  const present = findItems(level, kind, ids).map((item) => item.id);
  return present.length === ids.length ? selection : selectionOf(kind, present);
}
