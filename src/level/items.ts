import { idMaker } from './ids.ts';
import { ALL_KINDS, KINDS, SELECTABLE, type Items, type Kind, type SelectableKind } from './kinds/index.ts';
import { freeIds, idsOf, mapIn, withIds } from './kinds/lists.ts';
import type { Level } from './schema.ts';
import { counted } from './wording.ts';

export function itemsOf<K extends Kind>(level: Level, kind: K): Items[K][] {
  return KINDS[kind].all(level);
}

export function pickableItems<K extends Kind>(level: Level, kind: K): Items[K][] {
  return KINDS[kind].pickable?.(level) ?? itemsOf(level, kind);
}

export function findItem<K extends Kind>(level: Level, kind: K, id: string | undefined): Items[K] | undefined {
  return itemsOf(level, kind).find((item) => item.id === id);
}

export function findItems<K extends Kind>(level: Level, kind: K, ids: Iterable<string>): Items[K][] {
  return withIds(itemsOf(level, kind), ids);
}

export function mapItems<K extends Kind>(level: Level, kind: K, change: (item: Items[K]) => Items[K]): Level {
  return mapIn(KINDS[kind], level, change);
}

export function newIds(level: Level, kind: Kind): () => string {
  return freeIds(KINDS[kind], level);
}

export function referencesTo(level: Level, kind: Kind): string[] {
  return KINDS[kind].references?.(level) ?? [];
}

/** Gives an id to everything that lacks one, in file order. Changes the level in place. */
export function fillMissingIds(level: Level): void {
  for (const kind of ALL_KINDS) {
    const items = itemsOf(level, kind);
    const nextId = idMaker(KINDS[kind].idPrefix, idsOf(items));
    for (const item of items) item.id ||= nextId();
  }
}

/** `waypoint`, or `3 waypoints`. */
export function nounFor(kind: SelectableKind, count: number): string {
  const { nouns } = SELECTABLE[kind];
  return count === 1 ? nouns[0] : counted(count, ...nouns);
}
