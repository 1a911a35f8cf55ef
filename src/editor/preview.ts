import { simulate } from '../core/simulation.ts';
import { LIMITS } from '../level/limits.ts';
import { memoizeLast } from '../level/memo.ts';
import type { Level } from '../level/schema.ts';

/** How much of a level that never ends is shown past its last event. */
const ENDLESS_SECONDS = 60;

export const simulationOf = memoizeLast((level: Level) => simulate(level));

/** How long the preview runs, and whether the level goes on beyond that. */
export const spanOf = memoizeLast((level: Level): { seconds: number; endless: boolean } => {
  const { end, groups } = simulationOf(level);
  const spawning = groups.filter((group) => group.count > 0);
  if (spawning.length === 0) return { seconds: 0, endless: false };
  if (Number.isFinite(end)) return { seconds: Math.min(end, LIMITS.timelineSeconds), endless: false };
  const events = spawning.flatMap((group) => [group.start, group.lastSpawn, group.end]).filter(Number.isFinite);
  const last = events.reduce((a, b) => Math.max(a, b), 0);
  return { seconds: Math.min(last + ENDLESS_SECONDS, LIMITS.timelineSeconds), endless: true };
});
