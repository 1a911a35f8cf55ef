import type { FoundLayer } from '../import/survey.ts';

/** The values among `unknown` that mostly lie in gaps of the road, as a corner piece does that was not used before. */
export function fillingGaps(
  { cells }: FoundLayer,
  width: number,
  road: ReadonlySet<number>,
  unknown: ReadonlySet<number>,
): Set<number> {
  const beside = (i: number): number[] =>
    [i % width > 0 ? i - 1 : -1, (i + 1) % width > 0 ? i + 1 : -1, i - width, i + width].filter((j) => j in cells);
  const isRoad = (i: number): boolean => road.has(cells[i]!);
  const atEnds = new Set<number>();
  const sizes = new Map<number, number>();
  for (const [i, value] of cells.entries()) {
    sizes.set(value, (sizes.get(value) ?? 0) + 1);
    if (!isRoad(i) || beside(i).filter(isRoad).length > 1) continue;
    for (const j of beside(i)) if (unknown.has(cells[j]!)) atEnds.add(j);
  }
  const mostly = (some: number[]): Set<number> => {
    const counts = new Map<number, number>();
    for (const i of some) counts.set(cells[i]!, (counts.get(cells[i]!) ?? 0) + 1);
    return new Set([...counts.keys()].filter((value) => 2 * counts.get(value)! > sizes.get(value)!));
  };
  const likely = mostly([...atEnds]);
  // A piece of road leads on, which a signpost at its end does not.
  return mostly([...atEnds].filter((i) => beside(i).filter((j) => isRoad(j) || likely.has(cells[j]!)).length > 1));
}
