export interface Candidate<Old, New> {
  old: Old;
  found: New;
  score: number;
}

/** Pairs the best first, and each side at most once. Equal scores go by their order. Adds to `pairs`, if given. */
export function bestPairs<Old, New>(candidates: Candidate<Old, New>[], pairs = new Map<Old, New>()): Map<Old, New> {
  const taken = new Set(pairs.values());
  for (const { old, found } of candidates.toSorted((a, b) => b.score - a.score)) {
    if (pairs.has(old) || taken.has(found)) continue;
    pairs.set(old, found);
    taken.add(found);
  }
  return pairs;
}

/** Past this many, things are not compared each with each. */
const MOST_COMPARISONS = 250_000;

/** Pairs what is still free and has the same key, by `score` where several do. A score of 0 or less forbids a pair. */
export function pairByKey<Old, New>(
  pairs: Map<Old, New>,
  [olds, founds]: [readonly Old[], readonly New[]],
  [oldKey, foundKey]: [(old: Old) => string | undefined, (found: New) => string | undefined],
  score: (old: Old, found: New) => number,
): void {
  const taken = new Set(pairs.values());
  const groups = new Map<string | undefined, { olds: Old[]; founds: New[] }>();
  for (const old of olds.filter((each) => !pairs.has(each))) {
    const key = oldKey(old);
    if (key !== undefined && !groups.get(key)?.olds.push(old)) groups.set(key, { olds: [old], founds: [] });
  }
  for (const found of founds) if (!taken.has(found)) groups.get(foundKey(found))?.founds.push(found);
  const candidates = [...groups.values()].flatMap((group) => {
    const isCrowded = group.olds.length * group.founds.length > MOST_COMPARISONS;
    return group.olds.flatMap((old, i) =>
      (isCrowded ? group.founds.slice(i, i + 1) : group.founds)
        .map((found) => ({ old, found, score: score(old, found) }))
        .filter((candidate) => candidate.score > 0),
    );
  });
  bestPairs(candidates, pairs);
}
