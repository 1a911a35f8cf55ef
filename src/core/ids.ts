/** The items' ids, each missing one filled as the file reader fills it: the prefix and the first free number. */
export function idsOf(items: readonly { readonly id?: string }[], prefix: string): string[] {
  let used: Set<string | undefined> | undefined;
  let number = 0;
  return items.map(({ id }) => {
    if (id) return id;
    used ??= new Set(items.map((item) => item.id));
    do number++;
    while (used.has(prefix + number));
    return prefix + number;
  });
}

/** Where each id stands in its list. Of two equal ids, the first counts. */
export function indexById(ids: readonly string[]): Map<string, number> {
  const indexes = new Map<string, number>();
  for (let i = ids.length - 1; i >= 0; i--) indexes.set(ids[i]!, i);
  return indexes;
}
