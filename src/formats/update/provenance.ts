import { idMaker } from '../../level/ids.ts';

// A level does not say which of its paths and markers came from its map, but their ids and order do: an import numbers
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
