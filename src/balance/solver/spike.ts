/** A wave stands out when its margin is below this part of another. */
const STANDS_OUT = 0.85;
/** A fall in the margins is sudden if it is so many times the usual fall, or goes below this part of where it began. */
const SUDDEN = { times: 3, part: 0.4 };

export function medianOf(values: readonly number[]): number | undefined {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/**
 * Whether the hardest of these waves, given by their margins in order, is a spike. It must stand out from a typical wave.
 * The end of an even climb is no spike, however steep the climb, unless the wave gets through.
 */
export function hasSpike(margins: readonly number[]): boolean {
  const bar = medianOf(margins)! * STANDS_OUT;
  let lowest = Infinity;
  // Each wave is compared with the hardest before it, so that a breather does not make the next one look sudden.
  const lows = margins.map((margin) => (lowest = Math.min(lowest, margin)));
  if (lowest >= bar) return false;
  if (lowest < 1 || lowest === lows[0]) return true;
  const falls = lows.slice(1).map((low, i) => lows[i]! - low);
  const endsAClimb = margins.at(-1)! * STANDS_OUT <= lowest;
  return falls.some((fall, i) => {
    const [from, to] = [lows[i]!, lows[i + 1]!];
    if (to >= Math.min(bar, from * STANDS_OUT)) return false;
    return !endsAClimb || to < from * SUDDEN.part || fall > SUDDEN.times * (medianOf(falls.toSpliced(i, 1)) ?? fall);
  });
}
