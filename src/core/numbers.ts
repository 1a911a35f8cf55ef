/** A moment this close before a boundary (a spawn, a waypoint, a tick, an exit) counts as on it. */
export const EPSILON = 1e-9;

/** Every input is held under this, so that no product of inputs overflows into NaN. */
export const LARGEST = 1e9;

/** A finite number of zero or more, whatever was given. */
export function amount(value: number | undefined, fallback: number): number {
  if (typeof value !== 'number') return fallback;
  return value > 0 ? Math.min(value, LARGEST) : 0;
}

export function coordinate(value: number): number {
  return Math.max(-LARGEST, Math.min(value, LARGEST)) || 0;
}

/** The last index from `low` to `high` that passes a test which, once it fails, fails for all later ones; or `low`. */
export function lastPassing(low: number, high: number, passes: (index: number) => boolean): number {
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (passes(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** Stirs a whole number into a 32-bit hash. */
export function mix(hash: number, value: number): number {
  let h = (hash + Math.imul(value, 0x9e3779b1) + 0x7f4a7c15) | 0;
  h = Math.imul(h ^ (h >>> 16), 0x85ebca6b);
  h = Math.imul(h ^ (h >>> 13), 0xc2b2ae35);
  return h ^ (h >>> 16);
}

export function hashText(text: string): number {
  let hash = 0;
  for (let i = 0; i < text.length; i++) hash = mix(hash, text.charCodeAt(i));
  return hash;
}

/** A hash as a number from 0 up to, not including, 1. */
export function fraction(hash: number): number {
  return (hash >>> 0) / 2 ** 32;
}

/** An array to be filled by index. Growing one by pushes leaves garbage, which shows when every drag frame does it. */
export function sized<Item>(length: number): Item[] {
  // oxlint-disable-next-line no-new-array -- the argument is a length
  return new Array<Item>(length);
}
