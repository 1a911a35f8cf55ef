// Past this length a name is near to nothing, and comparing it all would only cost time.
const LONGEST_COMPARED = 40;

/** The candidate that the fewest edits make of `name`, whatever the letter case. */
export function nearest(name: string, candidates: readonly string[]): string | undefined {
  const typed = name.slice(0, LONGEST_COMPARED).toLowerCase();
  const scores = candidates.map((known) => editDistance(typed, known.toLowerCase()) / (typed.length + known.length));
  return candidates[scores.indexOf(Math.min(...scores))];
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
