/** Deep equality of plain data, but for `ignored` keys. Quick on levels, since an edit shares whatever it left alone. */
export function sameData(a: unknown, b: unknown, ignored?: ReadonlySet<string>): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return false;
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item, i) => sameData(item, b[i], ignored));
  const counts = ([key, value]: [string, unknown]): boolean => value !== undefined && !ignored?.has(key);
  const left = Object.entries(a).filter(counts);
  const right = new Map(Object.entries(b).filter(counts));
  return left.length === right.size && left.every(([key, value]) => sameData(value, right.get(key), ignored));
}
