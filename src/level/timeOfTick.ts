import { EPSILON } from '../core/internal.ts';

/** The `at` of a step that runs on this tick, in few digits. It is rounded down, but never as far as the tick before. */
export function timeOfTick(tick: number, tickRate: number): number {
  const scale = 10 ** Math.max(2, Math.ceil(Math.log10(tickRate)));
  return Math.floor((tick / tickRate + EPSILON) * scale) / scale;
}
