import { GUARD } from './numbers.ts';
import type { Troop } from './troop.ts';

/** The level format's limit. It keeps an endless group on a loop from exhausting memory. */
const MOST_ENEMIES = 1_000_000;
/** For each of a group's journeys, how far ahead its enemies are placed. Beyond this many, lines are too thin to pay. */
const placedTo = new Int32Array(64);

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
export function addTroop(frame: FrameBuffer, troop: Troop, group: number, elapsed: number): void {
  const spawned = troop.spawnedBy(elapsed);
  if (spawned === 0) return;
  troop.prepare(spawned - 1);
  const surelyGone = troop.spawnedBy(elapsed - troop.longestLife - 2 * GUARD);
  const first = Math.max(surelyGone, spawned - (MOST_ENEMIES - frame.count));
  reserve(frame, frame.count + spawned - first);

  const { journeys, interval, pace, spread } = troop;
  const { x, y, heading, index } = frame;
  let count = frame.count;
  const period = journeys.length;
  let slot = (first % period) | 0;
  const lined = !pace.snap && period <= placedTo.length;
  placedTo.fill(0, 0, period);
  for (let k = 0, total = (spawned - first) | 0; k < total; k++, slot = slot + 1 < period ? slot + 1 : 0) {
    if (lined && k < placedTo[slot]!) {
      count++;
      continue;
    }
    const i = first + k;
    const journey = journeys[slot]!;
    const age = elapsed - i * interval;
    let clock = pace.clockAt(age);
    // Kept apart from the search, the common case is small enough to be inlined.
    if (!journey.covers(clock) && (clock = journey.moveTo(clock)) < 0) continue;
    const distance = journey.distanceAt(clock);
    const { stretch } = journey;
    const lane = spread > 0 ? troop.laneOf(i) : 0;
    x[count] = stretch.xAt(distance, lane);
    y[count] = stretch.yAt(distance, lane);
    heading[count] = stretch.heading;
    index[count++] = i;

    // Those who follow on the same stretch stand in a line. If nobody younger is gone, their entries are known too.
    const gap = period * interval;
    if (!lined || journey.timeOnStretch(clock) <= gap || age + 2 * GUARD >= troop.shortestLife) continue;
    const behind = Math.min((total - k - 1) / period, journey.timeOnStretch(clock) / gap) | 0;
    stretch.placeLine(frame, count - 1, behind, distance, gap * journey.step, troop);
    placedTo[slot] = k + behind * period + 1;
    if (period > 1) continue;
    k += behind;
    count += behind;
  }
  frame.group.fill(group, frame.count, count);
  frame.count = count;
}

function reserve(frame: FrameBuffer, size: number): void {
  if (size <= frame.x.length) return;
  const larger = createFrame(Math.min(MOST_ENEMIES, Math.max(size, frame.x.length * 2)));
  for (const key of ['x', 'y', 'heading', 'group', 'index'] as const) larger[key].set(frame[key]);
  Object.assign(frame, larger, { count: frame.count });
}
