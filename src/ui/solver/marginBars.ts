/** In seconds. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** Each wave's own part of the time axis. One ends where the next starts, and those that start together share evenly. */
export function sideBySide(waves: readonly Span[]): Span[] {
  return waves.map(({ start }, i) => {
    const first = waves.findIndex((wave) => wave.start === start);
    const together = waves.filter((wave) => wave.start === start);
    const next = waves.find((wave) => wave.start > start)?.start ?? Infinity;
    const share = (Math.min(next, Math.max(...together.map(({ end }) => end))) - start) / together.length;
    return { start: start + share * (i - first), end: start + share * (i - first + 1) };
  });
}
