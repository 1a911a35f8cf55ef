import type { ModelGroup } from './group.ts';
import { Mover } from './mover.ts';
import { EPSILON } from './numbers.ts';
import { createPlaces } from './position.ts';

/** The most enemies that a level may hold, children included. It also bounds an endless group on a loop. */
export const MOST_ENEMIES = 1_000_000;
const GONE = -1;
const ENEMIES_A_BLOCK = 128;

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
  const { x, y, heading, index } = createPlaces(size);
  return { count: 0, x, y, heading, group: new Uint32Array(size), index };
}

/** Adds those of a group who are alive `elapsed` seconds after its first spawn. */
export function addGroup(frame: FrameBuffer, group: ModelGroup, elapsed: number): void {
  const spawned = group.spawnedBy(elapsed);
  const surelyGone = group.spawnedBy(elapsed - group.longestLife(spawned) - 2 * EPSILON);
  const first = Math.max(surelyGone, spawned - (MOST_ENEMIES - frame.count));
  const total = (spawned - first) | 0;
  const end = frame.count + total;
  reserve(frame, end);

  const period = group.period(spawned) | 0;
  const movers: Mover[] = [];
  let gaps = false;
  // A block at a time, so that the routes find the road that they share, and the frame, in the processor's cache.
  const block = period > 1 ? period * ENEMIES_A_BLOCK : total;
  for (let top = end - 1; top >= frame.count; top -= block) {
    const last = Math.max(frame.count, top - block + 1);
    // Every `period`th enemy takes the same route. One mover visits them from the youngest on, a leg at a time.
    for (let k = 0; k < period && top - k >= last; k++) {
      const mover = (movers[k] ??= new Mover(group.routeOf(spawned - 1 - k), group));
      const gone = mover.route.loops ? Infinity : group.pace.timeOf(mover.route, group.speed);
      let at = top - k;
      while (at >= last) {
        const index = spawned - end + at;
        const clock = group.pace.clockAt(elapsed - index * group.interval);
        if (clock + EPSILON >= gone) break;
        mover.jumpTo(clock);
        at -=
          period *
          mover.placeColumn(frame, at, index, period, ((at - last) / period + 1) | 0, period * group.interval, gone);
      }
      gaps ||= at >= last;
      for (; at >= last; at -= period) frame.index[at] = GONE;
    }
  }
  const count = gaps ? closeGaps(frame, end) : end;
  frame.group.fill(group.number, frame.count, count);
  frame.count = count;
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
