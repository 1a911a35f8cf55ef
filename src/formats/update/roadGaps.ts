import { countsOf } from '../collections.ts';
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
  const sizes = countsOf(cells);
  for (const i of cells.keys()) {
    if (!isRoad(i) || beside(i).filter(isRoad).length > 1) continue;
    for (const j of beside(i)) if (unknown.has(cells[j]!)) atEnds.add(j);
  }
  const mostly = (some: number[]): Set<number> => {
    const counts = countsOf(some.map((i) => cells[i]!));
    return new Set([...counts.keys()].filter((value) => 2 * counts.get(value)! > sizes.get(value)!));
  };
  const likely = mostly([...atEnds]);
  // A piece of road leads on, which a signpost at its end does not.
  return mostly([...atEnds].filter((i) => beside(i).filter((j) => isRoad(j) || likely.has(cells[j]!)).length > 1));
}
