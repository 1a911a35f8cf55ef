import { legPoints, EPSILON } from '../core/internal.ts';
import { clamp, distance, samePlace, type Point } from '../level/geometry.ts';
import { networkOf } from '../level/network.ts';
import type { Level } from '../level/schema.ts';
import { tileIndexes } from '../level/tiles.ts';
import { trafficOf, type Traffic } from './traffic.ts';

export interface HeatMap {
  /** `coveredTime` for each cell, row by row. NaN where no tower can be built. */
  seconds: Float64Array;
  most: number;
  width: number;
}

/** A straight piece of road, or a waypoint when its ends are one, with the time an average enemy spends on it. */
interface Piece {
  from: Point;
  to: Point;
  seconds: number;
}

/** The pieces of road within range of a point, as polylines. */
export function coveredRoad(level: Level, at: Point, range: number): Point[][] {
  const lines: Point[][] = [];
  for (const leg of networkOf(level).legs) {
    if (leg.from.teleport) continue;
    const points = legPoints(leg);
    for (let i = 1; i < points.length; i++) {
      const from = points[i - 1]!;
      const to = points[i]!;
      const [enter, leave] = spanInRange(from, to, at.x, at.y, range);
      if (leave <= enter || samePlace(from, to)) continue;
      const first = between(from, to, enter);
      const open = lines.at(-1);
      if (open && samePlace(open.at(-1)!, first)) open.push(between(from, to, leave));
      else lines.push([first, between(from, to, leave)]);
    }
  }
  return lines;
}

/** The seconds that an average enemy of the level spends within range of a point. No leg counts more than once. */
export function coveredTime(level: Level, at: Point, range: number): number {
  let seconds = 0;
  for (const piece of piecesOf(trafficOf(level))) seconds += timeInRange(piece, at.x, at.y, range);
  return seconds;
}

export function heatMap(level: Level, range: number, onProgress?: (part: number) => void): HeatMap {
  const { width, height } = level.grid;
  const seconds = new Float64Array(width * height);
  const reach = range + EPSILON;
  const pieces = piecesOf(trafficOf(level));
  for (const [done, piece] of pieces.entries()) {
    onProgress?.(done / pieces.length);
    const { from, to } = piece;
    const bottom = Math.min(height - 1, Math.max(from.y, to.y) + reach);
    for (let y = Math.max(0, Math.ceil(Math.min(from.y, to.y) - reach)); y <= bottom; y++) {
      // Only the part of the piece within reach of this row matters, which keeps a long diagonal cheap.
      const flat = from.y === to.y;
      const a = flat ? from.x : xNearRow(piece, y - reach);
      const b = flat ? to.x : xNearRow(piece, y + reach);
      const right = Math.min(width - 1, Math.max(a, b) + reach);
      for (let x = Math.max(0, Math.ceil(Math.min(a, b) - reach)); x <= right; x++) {
        seconds[y * width + x]! += timeInRange(piece, x, y, range);
      }
    }
  }

  const tiles = tileIndexes(level);
  let most = 0;
  for (let cell = 0; cell < seconds.length; cell++) {
    if (tiles[cell]! >= 0 && !level.tiles!.types[tiles[cell]!]!.buildable) seconds[cell] = NaN;
    else most = Math.max(most, seconds[cell]!);
  }
  return { seconds, most, width };
}

function piecesOf({ walking, waiting }: Traffic): Piece[] {
  const pieces = Array.from(waiting, ([node, seconds]): Piece => ({ from: node, to: node, seconds }));
  for (const [leg, seconds] of walking) {
    const points = legPoints(leg);
    for (let i = 1; i < points.length; i++) {
      const from = points[i - 1]!;
      const to = points[i]!;
      const part = leg.length > 0 ? distance(from, to) / leg.length : 1 / (points.length - 1);
      pieces.push({ from, to, seconds: seconds * part });
    }
  }
  return pieces;
}

function timeInRange({ from, to, seconds }: Piece, x: number, y: number, range: number): number {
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

function xNearRow({ from, to }: Piece, y: number): number {
  return from.x + (to.x - from.x) * clamp((y - from.y) / (to.y - from.y), 0, 1);
}

function between(from: Point, to: Point, along: number): Point {
  return { x: from.x + (to.x - from.x) * along, y: from.y + (to.y - from.y) * along };
}
