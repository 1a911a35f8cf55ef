import { MOST_WORK_A_TICK, type Setup, type State } from '../battle/internal.ts';
import { LIMITS } from '../level/limits.ts';

// The limits that cut a battle short.

/** A tick in which more spawn than this could freeze a page. */
export const MOST_AT_ONCE = 50_000;

export const LIMIT_NAMES = {
  time: "the timeline's limit of one hour",
  enemies: `the limit of ${LIMITS.enemies} enemies`,
  ticks: `the limit of ${LIMITS.ticks} ticks`,
  crowd: `the limit of ${LIMITS.enemiesInATick} enemies in one tick`,
  shots: `the limit of ${LIMITS.shotsInFlight} shots in flight`,
  work: `the limit of ${LIMITS.rangeChecks} range checks`,
  tick: `the limit of ${MOST_WORK_A_TICK} range checks in one tick`,
  children: `the limit of ${LIMITS.enemies} enemies, children included`,
};

export interface Cut {
  readonly at: number;
  readonly limit: string;
}

export function limitReachedBy({ time, tick, enemies, shots, work }: State): Cut | undefined {
  if (time >= LIMITS.timelineSeconds) return { at: LIMITS.timelineSeconds, limit: LIMIT_NAMES.time };
  if (tick >= LIMITS.ticks) return { at: time, limit: LIMIT_NAMES.ticks };
  if (enemies.size > LIMITS.enemiesInATick) return { at: time, limit: LIMIT_NAMES.crowd };
  if (shots.size > LIMITS.shotsInFlight) return { at: time, limit: LIMIT_NAMES.shots };
  return work > LIMITS.rangeChecks ? { at: time, limit: LIMIT_NAMES.work } : undefined;
}

/** The most enemies that one tick could bring. */
export function mostAtOnce({ model: { groups, pace }, largestFamily }: Setup): number {
  const spawns = groups.reduce((sum, { count, interval }) => sum + Math.min(count, 1 / (interval * pace.tickRate)), 0);
  return spawns * largestFamily;
}
