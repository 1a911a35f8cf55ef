import type { ModelGroup } from './group.ts';
import { Mover } from './mover.ts';
import { EPSILON } from './numbers.ts';

/** The level format's limit. It keeps an endless group on a loop from exhausting memory. */
const MOST_ENEMIES = 1_000_000;
const GONE = -1;

/**
 * The enemies alive at one time, in order of group and then index. Only the first `count` entries of each array
 * mean anything, and the next call overwrites them.
 */
export interface Frame {
  readonly count: number;
  /** Cells. A whole number is the middle of a cell. */
  readonly x: Float64Array;
  readonly y: Float64Array;
  /** Radians: 0 is right, π/2 is down. */
  readonly heading: Float64Array;
  /** Index in `simulation.groups`. */
  readonly group: Uint32Array;
  /** The enemy's number in its group, from 0. */
  readonly index: Float64Array;
}

export type FrameBuffer = { -readonly [Key in keyof Frame]: Frame[Key] };

export function createFrame(size: number): FrameBuffer {
  return {
    count: 0,
    x: new Float64Array(size),
    y: new Float64Array(size),
    heading: new Float64Array(size),
    group: new Uint32Array(size),
    index: new Float64Array(size),
  };
}

/** Adds those of a group who are alive `elapsed` seconds after its first spawn. */
export function addGroup(frame: FrameBuffer, group: ModelGroup, elapsed: number): void {
  const spawned = group.spawnedBy(elapsed);
  const surelyGone = group.spawnedBy(elapsed - group.longestLife(spawned) - 2 * EPSILON);
  const first = Math.max(surelyGone, spawned - (MOST_ENEMIES - frame.count));
  const total = (spawned - first) | 0;
  const end = frame.count + total;
  reserve(frame, end);

  const period = group.period(spawned);
  let gaps = false;
  for (let k = 1; k <= Math.min(period, total); k++) {
    if (!placeInFile(frame, group, elapsed, spawned - k, end - k, period)) gaps = true;
  }
  const count = gaps ? closeGaps(frame, end) : end;
  frame.group.fill(group.number, frame.count, count);
  frame.count = count;
}

/**
 * Places enemy `youngest` as entry `at`, and every `period`th before it. They all take one route, so one mover
 * visits them leg by leg. Says whether all are alive.
 */
function placeInFile(
  frame: FrameBuffer,
  group: ModelGroup,
  elapsed: number,
  youngest: number,
  at: number,
  period: number,
): boolean {
  const { x, y, index, count } = frame;
  const { pace, interval, spread } = group;
  const route = group.routeOf(youngest);
  const gone = route.loops ? Infinity : pace.timeOf(route, group.speed);
  const mover = new Mover(route, group);
  let i = youngest;
  let clock = pace.clockAt(elapsed - i * interval);
  while (at >= count && clock + EPSILON < gone) {
    mover.jumpTo(clock);
    const legEnd = Math.min(mover.arrival, gone) - EPSILON;
    const first = at;
    do {
      x[at] = mover.distanceAt(clock);
      y[at] = spread > 0 ? group.laneOf(i) : 0;
      index[at] = i;
      at -= period;
      i -= period;
      clock = pace.clockAt(elapsed - i * interval);
    } while (at >= count && clock < legEnd);
    mover.place(frame, first, at + period, period, EPSILON * mover.step);
  }
  const allAlive = at < count;
  for (; at >= count; at -= period) index[at] = GONE;
  return allAlive;
}

function closeGaps({ x, y, heading, index, count }: FrameBuffer, end: number): number {
  for (let at = count; at < end; at++) {
    if (index[at] === GONE) continue;
    x[count] = x[at]!;
    y[count] = y[at]!;
    heading[count] = heading[at]!;
    index[count++] = index[at]!;
  }
  return count;
}

function reserve(frame: FrameBuffer, size: number): void {
  if (size <= frame.x.length) return;
  const larger = createFrame(Math.min(MOST_ENEMIES, Math.max(size, frame.x.length * 2)));
  for (const key of ['x', 'y', 'heading', 'group', 'index'] as const) larger[key].set(frame[key]);
  Object.assign(frame, larger, { count: frame.count });
}
