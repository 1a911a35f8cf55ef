import { between, legPoints, EPSILON } from '../core/internal.ts';
import { clamp, distance, samePlace, type Point } from '../level/geometry.ts';
import { isSlot } from '../level/markers.ts';
import { networkOf } from '../level/network.ts';
import type { Level, Marker, TowerType } from '../level/schema.ts';
import { tileIndexes } from '../level/tiles.ts';
import { trafficOf, type Traffic } from './traffic.ts';

/** What of a tower type decides whom it covers. A bare number is a range. */
export type Reach = number | Pick<TowerType, 'range' | 'minRange' | 'targets'>;

export interface RankedSlot extends Marker {
  seconds: number;
  /** From 1. Slots that cover the same time share one. */
  rank: number;
}

export interface HeatMap {
  /** `coveredTime` for each cell, row by row. NaN where no tower can be built. Empty on a level with slots. */
  seconds: Float64Array;
  /** The best first. */
  slots: RankedSlot[];
  most: number;
  width: number;
}

/** A straight part of a leg, or a waypoint when its ends are one, with the time an average enemy spends on it. */
interface Segment {
  from: Point;
  to: Point;
  seconds: number;
}

type Ring = Required<Exclude<Reach, number>>;
type OnProgress = (part: number) => void;

const SAME_TIME = 1e-6;

/** The parts of the road in a tower's reach, as polylines. One for ground or air alone covers only where its targets go. */
export function coveredRoad(level: Level, at: Point, reach: Reach): Point[][] {
  const { range, minRange, targets } = ringOf(reach);
  const legs = targets === 'both' ? networkOf(level).legs : trafficOf(level, targets).walking.keys();
  const lines: Point[][] = [];
  function cover(from: Point, to: Point, enter: number, leave: number): void {
    if (leave <= enter || samePlace(from, to)) return;
    const first = between(from, to, enter);
    const open = lines.at(-1);
    if (open && samePlace(open.at(-1)!, first)) open.push(between(from, to, leave));
    else lines.push([first, between(from, to, leave)]);
  }
  for (const leg of legs) {
    if (leg.from.teleport) continue;
    const points = legPoints(leg);
    for (let i = 1; i < points.length; i++) {
      const [from, to] = [points[i - 1]!, points[i]!];
      const [enter, leave] = spanInRange(from, to, at.x, at.y, range);
      const [blindFrom, blindTo] = spanInRange(from, to, at.x, at.y, minRange);
      const isBlind = blindTo > blindFrom;
      if (isBlind) cover(from, to, enter, blindFrom);
      cover(from, to, isBlind ? blindTo : enter, leave);
    }
  }
  return lines;
}

/** The seconds that an average enemy, of those that a tower can hit, spends in its reach. No leg counts more than once. */
export function coveredTime(level: Level, at: Point, reach: Reach): number {
  const ring = ringOf(reach);
  let seconds = 0;
  for (const segment of segmentsOf(trafficOf(level, ring.targets))) seconds += timeInRing(segment, at.x, at.y, ring);
  return seconds;
}

/** What a tower would cover on each slot or, where the level has none, on each cell. */
export function heatMap(level: Level, reach: Reach, onProgress?: OnProgress): HeatMap {
  const ring = ringOf(reach);
  const segments = segmentsOf(trafficOf(level, ring.targets));
  const places = level.markers?.filter(isSlot) ?? [];
  if (places.length === 0) return heatOfCells(level, segments, ring, onProgress);
  const slots = rankSlots(places, segments, ring, onProgress);
  return { seconds: new Float64Array(), slots, most: slots[0]!.seconds, width: level.grid.width };
}

function ringOf(reach: Reach): Ring {
  const { range, minRange = 0, targets = 'both' } = typeof reach === 'number' ? { range: reach } : reach;
  return { range, minRange, targets };
}

function rankSlots(places: Marker[], segments: Segment[], ring: Ring, onProgress?: OnProgress): RankedSlot[] {
  const slots = places.map((slot) => ({ ...slot, seconds: 0, rank: 1 }));
  const fromLeft = slots.toSorted((a, b) => a.x - b.x);
  const reach = ring.range + EPSILON;
  const leftOf = ({ from, to }: Segment): number => Math.min(from.x, to.x) - reach;
  // Both are taken from left to right, so that a segment meets only the slots in the columns near it.
  let first = 0;
  for (const [done, segment] of segments.toSorted((a, b) => leftOf(a) - leftOf(b)).entries()) {
    onProgress?.(done / segments.length);
    while (first < slots.length && fromLeft[first]!.x < leftOf(segment)) first++;
    const right = Math.max(segment.from.x, segment.to.x) + reach;
    for (let i = first; i < slots.length && fromLeft[i]!.x <= right; i++) {
      const slot = fromLeft[i]!;
      slot.seconds += timeInRing(segment, slot.x, slot.y, ring);
    }
  }
  const gain = (a: RankedSlot, b: RankedSlot): number =>
    Math.round(b.seconds / SAME_TIME) - Math.round(a.seconds / SAME_TIME);
  slots.sort(gain);
  for (let i = 1; i < slots.length; i++)
    slots[i]!.rank = gain(slots[i - 1]!, slots[i]!) === 0 ? slots[i - 1]!.rank : i + 1;
  return slots;
}

function heatOfCells(level: Level, segments: Segment[], ring: Ring, onProgress?: OnProgress): HeatMap {
  const { width, height } = level.grid;
  const seconds = new Float64Array(width * height);
  const reach = ring.range + EPSILON;
  for (const [done, segment] of segments.entries()) {
    onProgress?.(done / segments.length);
    const { from, to } = segment;
    const bottom = Math.min(height - 1, Math.max(from.y, to.y) + reach);
    for (let y = Math.max(0, Math.ceil(Math.min(from.y, to.y) - reach)); y <= bottom; y++) {
      // Only the part of the segment within reach of this row matters, which keeps a long diagonal cheap.
      const flat = from.y === to.y;
      const a = flat ? from.x : xNearRow(segment, y - reach);
      const b = flat ? to.x : xNearRow(segment, y + reach);
      const right = Math.min(width - 1, Math.max(a, b) + reach);
      for (let x = Math.max(0, Math.ceil(Math.min(a, b) - reach)); x <= right; x++) {
        seconds[y * width + x]! += timeInRing(segment, x, y, ring);
      }
    }
  }

  const tiles = tileIndexes(level);
  let most = 0;
  for (let cell = 0; cell < seconds.length; cell++) {
    if (tiles[cell]! >= 0 && !level.tiles!.types[tiles[cell]!]!.buildable) seconds[cell] = NaN;
    else most = Math.max(most, seconds[cell]!);
  }
  return { seconds, slots: [], most, width };
}

function segmentsOf({ walking, waiting }: Traffic): Segment[] {
  const segments = Array.from(waiting, ([node, seconds]): Segment => ({ from: node, to: node, seconds }));
  for (const [leg, seconds] of walking) {
    const points = legPoints(leg);
    for (let i = 1; i < points.length; i++) {
      const from = points[i - 1]!;
      const to = points[i]!;
      const part = leg.length > 0 ? distance(from, to) / leg.length : 1 / (points.length - 1);
      segments.push({ from, to, seconds: seconds * part });
    }
  }
  return segments;
}

function timeInRing(segment: Segment, x: number, y: number, { range, minRange }: Ring): number {
  const seconds = timeInRange(segment, x, y, range);
  // An enemy that waits exactly at the least range can be hit.
  return minRange > 0
    ? Math.max(0, seconds - timeInRange(segment, x, y, Math.max(0, minRange - 2 * EPSILON)))
    : seconds;
}

function timeInRange({ from, to, seconds }: Segment, x: number, y: number, range: number): number {
  const span = spanInRange(from, to, x, y, range);
  return (span[1] - span[0]) * seconds;
}

/** Where a segment enters and leaves a circle, from 0 at its start to 1 at its end. Equal when it misses. */
function spanInRange(from: Point, to: Point, x: number, y: number, range: number): [enter: number, leave: number] {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const offsetX = x - from.x;
  const offsetY = y - from.y;
  const squared = dx * dx + dy * dy;
  if (squared === 0) return [0, Math.hypot(offsetX, offsetY) <= range + EPSILON ? 1 : 0];
  const nearest = (offsetX * dx + offsetY * dy) / squared;
  const aside = offsetX * dy - offsetY * dx;
  const half = Math.sqrt(Math.max(0, range * range * squared - aside * aside)) / squared;
  return [clamp(nearest - half, 0, 1), clamp(nearest + half, 0, 1)];
}

function xNearRow({ from, to }: Segment, y: number): number {
  return from.x + (to.x - from.x) * clamp((y - from.y) / (to.y - from.y), 0, 1);
}
