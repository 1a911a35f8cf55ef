import { idMaker } from '../../level/ids.ts';
import type { ObjectIds } from '../import/survey.ts';

// An imported level does not say which of its paths and markers came from its map, but their ids and order do: an import numbers
// them from 1, and whatever is drawn later comes after them. What an update adds has an id that says so.

const ADDED = 'map-';

/** Gives the ids of what an update adds. */
export function addedIds(prefix: string, taken: Iterable<string>): () => string {
  return idMaker(ADDED + prefix, taken);
}

/** The items that must have come from the map, given which of them are surely still in it. */
export function fromTheMap<Item extends { id: string }>(
  items: readonly Item[],
  prefix: string,
  isInMap: (item: Item) => boolean,
): Set<Item> {
  const known = new Set<Item>();
  let latest = 0;
  for (const item of items.toReversed()) {
    const number = item.id.startsWith(prefix) ? Number(item.id.slice(prefix.length)) : NaN;
    if (isInMap(item) && number > latest) latest = number;
    if (number <= latest || item.id.startsWith(ADDED)) known.add(item);
  }
  return known;
}

/** Whether an object between these two ids has been deleted. */
export function hasGap({ used, next }: ObjectIds, after: number, before = next): boolean {
  for (let id = after + 1; id < before; id++) if (!used.has(id)) return true;
  return false;
}

/**
 * The items past the last that is still in the map, as far as both their ids and the ids that the map has lost follow
 * straight on from that one's. `serials` are the objects' ids of those that are still in it.
 */
export function deletedLast<Item extends { id: string }>(
  items: readonly Item[],
  prefix: string,
  serials: ReadonlyMap<Item, number>,
  ids: ObjectIds | undefined,
): Item[] {
  const last = items.findLastIndex((item) => serials.has(item));
  const serial = last < 0 ? 0 : serials.get(items[last]!)!;
  const rest = items.slice(last + 1);
  const end = rest.findIndex(
    ({ id }, i) =>
      id !== prefix + (last + i + 2) || !ids || !(serial + i + 1 < ids.next) || ids.used.has(serial + i + 1),
  );
  return end < 0 ? rest : rest.slice(0, end);
}
