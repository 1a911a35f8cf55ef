import { patchItems } from '../level/edits/items.ts';
import { roundTo, tidySum } from '../level/geometry.ts';
import { findItems } from '../level/items.ts';
import { LIMITS } from '../level/limits.ts';
import type { Level } from '../level/schema.ts';

// What dragging a clip and its keys do.

const GRID_STEPS = [0.05, 0.1, 0.25, 0.5, 1, 5, 10];
const FINEST_SECONDS = 0.01;
const MAGNET_PIXELS = 6;

/** Shifts delays together, stopping when the first of them reaches zero. */
export function shiftDelays(level: Level, kind: 'group' | 'wave', ids: readonly string[], seconds: number): Level {
  const by = findItems(level, kind, ids).reduce((least, { delay }) => Math.max(least, -delay), seconds);
  return patchItems(level, kind, ids, ({ delay }) => ({ delay: Math.max(0, tidySum(delay, by)) }));
}

export function changeCounts(level: Level, ids: readonly string[], by: number): Level {
  return patchItems(level, 'group', ids, ({ count, endless }) =>
    endless ? {} : { count: Math.min(LIMITS.enemies, Math.max(1, count + by)) },
  );
}

export function changeIntervals(level: Level, ids: readonly string[], by: number): Level {
  return patchItems(level, 'group', ids, ({ interval }) => ({ interval: Math.max(0, tidySum(interval, by)) }));
}

/** The nearest magnet if one is close on screen, and else the nearest line of a grid that suits the zoom. */
export function snapSeconds(seconds: number, pixelsASecond: number, magnets: readonly number[] | 'free'): number {
  if (magnets === 'free') return roundTo(seconds, FINEST_SECONDS);
  const nearest = magnets.reduce(
    (best, magnet) => (Math.abs(magnet - seconds) < Math.abs(best - seconds) ? magnet : best),
    Infinity,
  );
  if (Math.abs(nearest - seconds) * pixelsASecond <= MAGNET_PIXELS) return roundTo(nearest, 1e-6);
  return roundTo(seconds, GRID_STEPS.find((step) => step * pixelsASecond >= 4) ?? GRID_STEPS.at(-1)!);
}
