import { findChains, type Chains } from './chains.ts';
import { findSequences } from './sequences.ts';
import { kinOf, type Stop, type WarnAt, type Way } from './stop.ts';

/** The paths that separate objects make: by their references, and else by their numbers, names or likeness. */
export function findWays<S extends Stop>(
  stops: S[],
  warn: WarnAt<S>,
): Omit<Chains<S>, 'ways'> & Record<'chains' | 'sequences', Way<S>[]> {
  const { ways, links } = findChains(stops, warn);
  const chained = new Set(ways.flatMap((way) => way.stops));
  // A waypoint that was dropped from its chain starts no path with others like it.
  const kin = new Set([...chained].map(kinOf));
  const free = stops.filter((stop) => !chained.has(stop) && (kin.size === 0 || !kin.has(kinOf(stop))));
  return { chains: ways, sequences: findSequences(free), links };
}
