/** Adds a value to the list that a key has, or starts that list. */
export function addUnder<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  if (!lists.get(key)?.push(value)) lists.set(key, [value]);
}

/** `Map.groupBy`, which is not in Node 20. */
export function groupsByKey<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) addUnder(groups, keyOf(item), item);
  return groups;
}

/** The same groups, without their keys. */
export function groupBy<Item>(items: Iterable<Item>, keyOf: (item: Item) => unknown): Item[][] {
  return [...groupsByKey(items, keyOf).values()];
}

/** How often each value comes. */
export function countsOf<Value>(values: Iterable<Value>): Map<Value, number> {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}

/** Of several that come equally often, the first. */
export function commonest<Value>(values: Iterable<Value>): Value | undefined {
  return [...countsOf(values)].toSorted((a, b) => b[1] - a[1])[0]?.[0];
}

/** Cells that are kept row by row, as a list for each row. */
export function inRows(cells: Iterable<number>, width: number): number[][] {
  const all = [...cells];
  return Array.from({ length: all.length / width }, (_, y) => all.slice(y * width, (y + 1) * width));
}
