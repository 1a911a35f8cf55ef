import { derived } from '../level/derived.ts';
import { findItems, itemsOf } from '../level/items.ts';
import type { Placed, Selected, Selection } from '../level/kinds/definition.ts';
import { MAP_KINDS, SELECTABLE, isMapKind, mapKind, type Items, type Kind } from '../level/kinds/index.ts';
import { idsOf, withIds } from '../level/kinds/lists.ts';
import { planIdOf, stepKind, type PlanStep } from '../level/kinds/step.ts';
import type { Level } from '../level/schema.ts';

export type { Selection };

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

export function selectedSteps({ level, selection }: Selected): PlanStep[] {
  return selection.kind === 'step' ? withIds(stepKind.all(level), selection.ids) : [];
}

/** The id of the plan that was picked last, itself or by one of its steps. */
export function planPointedAt({ kind, ids }: Selection): string | undefined {
  if (kind === 'step') return planIdOf(ids.at(-1)!);
  return kind === 'plan' ? ids.at(-1) : undefined;
}

export function toggled(selection: Selection, kind: Selection['kind'], id: string): Selection {
  const ids = selectedIds(selection, kind);
  return selectionOf(kind, ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id]);
}

/** The selection without whatever the level no longer holds. */
export function stillIn(level: Level, selection: Selection): Selection {
  const { kind, ids } = selection;
  if (kind === 'level') return selection;
  const present = idsOf(withIds(SELECTABLE[kind].all(level), ids));
  return present.length === ids.length ? selection : selectionOf(kind, present);
}

/** The selected items if they are on the map, or else their parts that are. */
export function placesOf(level: Level, { kind, ids }: Selection): Placed {
  if (isMapKind(kind)) return { kind, ids };
  return (kind !== 'level' && SELECTABLE[kind].parts?.(level, ids)) || { kind: MAP_KINDS[0]!, ids: [] };
}

// Many commands ask on every change, and a level may have 100,000 waypoints.
const unlockedPlaces = derived(
  (level, selection: Selection) => [level, selection],
  (level, [selection]): Placed => {
    const { kind, ids } = placesOf(level, selection);
    const locks = ids.length > 0 ? mapKind(kind).locked?.(level) : undefined;
    return { kind, ids: locks?.size ? ids.filter((id) => !locks.has(id)) : ids };
  },
);

/** What moves when the selection does. What is locked stays put. */
export function selectedPlaces({ level, selection }: Selected): Placed {
  return unlockedPlaces(level, selection);
}

/** The selection with every item from its last one to `id` added. */
export function extendedTo({ level, selection }: Selected, kind: Kind, id: string): Selection {
  const all = idsOf(itemsOf(level, kind));
  const ids = selectedIds(selection, kind);
  const ends = [all.indexOf(ids.at(-1) ?? id), all.indexOf(id)];
  return selectionOf(kind, [...new Set([...ids, ...all.slice(Math.min(...ends), Math.max(...ends) + 1)])]);
}
