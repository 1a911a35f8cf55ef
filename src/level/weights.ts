import type { Waypoint } from './schema.ts';

/** How a waypoint shares enemies out. */
export type WaysOut = Pick<Waypoint, 'weight' | 'links' | 'split'>;

const LARGEST_DENOMINATOR = 100;
/** A weight this much smaller than another counts as none. */
const NEGLIGIBLE = 1e-20;

export function sum(values: readonly number[]): number {
  return values.reduce((a, b) => a + b, 0);
}

export function withoutNoise(weight: number): number {
  return Number(weight.toPrecision(12));
}

/** The same proportions, in the smallest whole numbers where there are such. */
export function tidyWeights(weights: readonly number[]): number[] {
  const floor = weights.reduce((a, b) => Math.max(a, b), 0) * NEGLIGIBLE;
  const least = weights.reduce((a, b) => (b > floor ? Math.min(a, b) : a), Infinity);
  const times = (factor: number): number[] => weights.map((each) => (each > floor ? (each / least) * factor : 0));
  for (let factor = 1; factor <= LARGEST_DENOMINATOR; factor++) {
    if (times(factor).every((each) => Math.abs(each - Math.round(each)) < 1e-9)) return times(factor).map(Math.round);
  }
  return times(1).map(withoutNoise);
}

/**
 * The ways out of one waypoint that shares enemies out as these did, one after the other.
 * `goesOn` says whether the last of them has a next waypoint.
 */
export function inARow(row: readonly WaysOut[], goesOn: boolean): WaysOut {
  const forks = row.filter(({ links }) => links.length > 0);
  const { weight, links, split } = forks[0] ?? row[0]!;
  if (forks.length < 2) return { weight, links, split };
  let onward = 1;
  const shared = forks.flatMap((fork) => {
    const hasNext = goesOn || fork !== row.at(-1);
    const weights = [hasNext ? fork.weight : 0, ...fork.links.map((link) => link.weight)];
    const total = sum(weights);
    const reaching = onward;
    const shareOf = (part: number): number =>
      reaching * (total > 0 ? part / total : 1 / (fork.links.length + +hasNext));
    onward = hasNext ? shareOf(fork.weight) : 0;
    return fork.links.map((link) => ({ ...link, weight: shareOf(link.weight) }));
  });
  const tidy = tidyWeights([goesOn ? onward : 0, ...shared.map((link) => link.weight)]);
  return { split, weight: goesOn ? tidy[0]! : 1, links: shared.map((link, i) => ({ ...link, weight: tidy[i + 1]! })) };
}

/** Ways that lead to one place become one, with the weight of them all. */
export function withoutRepeats(ways: WaysOut, nextId: string | undefined): WaysOut {
  const weights = new Map(nextId === undefined ? [] : [[nextId, ways.weight]]);
  for (const { to, weight } of ways.links)
    weights.set(to, weights.has(to) ? withoutNoise(weights.get(to)! + weight) : weight);
  const links = Array.from(weights, ([to, weight]) => ({ to, weight })).filter(({ to }) => to !== nextId);
  if (nextId === undefined || links.length === ways.links.length) return { ...ways, links };
  return { ...ways, links, weight: links.length > 0 ? weights.get(nextId)! : 1 };
}
