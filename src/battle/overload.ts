import type { State } from './state.ts';

/** Effects can make every enemy meet every other, so one tick has a bound, in range checks. */
export const MOST_WORK_A_TICK = 30_000_000;
/** A shot or a hit, with the memory that it takes, counts as this many. */
export const HIT_WORK = 20;

/** One tick would take too long. The battle cannot go on after it. */
export class Overload extends RangeError {}

export function spend(state: State, work: number): void {
  if ((state.work += work) - state.workBeforeTick <= MOST_WORK_A_TICK) return;
  throw new Overload(`The tick at ${state.time} s is past the limit of ${MOST_WORK_A_TICK} range checks in one tick.`);
}
