import { meantAmong } from '../../level/typos.ts';

// Past this length a name is near to nothing, and comparing it all would only cost time.
const LONGEST_COMPARED = 40;
/** A shorter word turns up inside others by chance. */
const SHORTEST_PART = 4;

/** The candidate that the fewest edits make of `name`, whatever the letter case, if any is near enough to be meant. */
export function nearest(name: string, candidates: readonly string[]): string | undefined {
  const typed = name.slice(0, LONGEST_COMPARED).toLowerCase();
  const near = candidates.flatMap((candidate) => {
    const known = candidate.toLowerCase();
    const [shorter, longer] = typed.length < known.length ? [typed, known] : [known, typed];
    const changed = editDistance(typed, known) / longer.length;
    const isPart = shorter.length >= SHORTEST_PART && longer.includes(shorter);
    return changed <= 1 / 3 || isPart ? { candidate, changed } : [];
  });
  return meantAmong(candidates)(name) ?? near.toSorted((a, b) => a.changed - b.changed)[0]?.candidate;
}

export function editDistance(from: string, to: string): number {
  let above = Array.from({ length: to.length + 1 }, (_, index) => index);
  for (let i = 0; i < from.length; i++) {
    const row = [i + 1];
    for (let j = 0; j < to.length; j++) {
      const replaced = (above[j] ?? 0) + (from[i] === to[j] ? 0 : 1);
      row.push(Math.min(replaced, (above[j + 1] ?? 0) + 1, (row[j] ?? 0) + 1));
    }
    above = row;
  }
  return above[to.length] ?? 0;
}
