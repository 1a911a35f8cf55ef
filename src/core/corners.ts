import type { Point } from './level-data.ts';
import type { Leg, Node } from './network.ts';
import { EPSILON } from './numbers.ts';
import { distance, moved, type Cubic, type Piece } from './pieces.ts';

// Arcs are made with square roots alone, since engines differ in the last digits of a sine.

/** The tangent of half a turn of 166°. An arc in a tighter hairpin would cut off the whole way there and back. */
const HAIRPIN = 8;
/** One cubic strays from an arc by about 0.0003 × radius × (1 - cosine of its turn)³. This holds that to 0.0001 cell. */
const MOST_STRAYING = 1 / 3;

interface Corner {
  into: Leg;
  outOf: Leg;
  /** The tangent of half its turn: an arc starts this many radii before the waypoint. */
  sharpness: number;
  /** The cells that it would take from each leg, if they were long enough. */
  wanted: number;
}

/** Gives pieces to the straight legs at each corner that `radiusAt` rounds, and returns those legs. */
export function roundCorners(legs: readonly Leg[], radiusAt: (node: Node) => number): Leg[] {
  const corners = new Map<Node, Corner>();
  for (const leg of legs) {
    const corner = cornerAfter(leg, radiusAt(leg.to));
    if (corner) corners.set(leg.to, corner);
  }
  // Two corners share a short leg equally, unless one needs less than half.
  const roomOn = ({ length }: Leg, otherEnd: Node): number =>
    Math.max(length / 2, length - (corners.get(otherEnd)?.wanted ?? 0));

  const starts = new Map<Leg, Cubic[]>();
  const ends = new Map<Leg, Cubic[]>();
  for (const [node, { into, outOf, sharpness, wanted }] of corners) {
    const cut = Math.min(wanted, roomOn(into, into.from), roomOn(outOf, outOf.to));
    const radius = cut / sharpness;
    const [before, after] = [directionOf(into), directionOf(outOf)];
    const first = { at: moved(node, before, -cut), facing: before };
    const last = { at: moved(node, after, cut), facing: after };
    const middle = middleOf(first, last, radius);
    ends.set(into, arc(first, middle, radius));
    starts.set(outOf, arc(middle, last, radius));
  }

  const rounded = [...new Set([...ends.keys(), ...starts.keys()])];
  for (const leg of rounded) {
    const [start = [], end = []] = [starts.get(leg), ends.get(leg)];
    const straight: Piece = [start.at(-1)?.[3] ?? leg.from, end[0]?.[0] ?? leg.to];
    leg.pieces = distance(...straight) > EPSILON ? [...start, straight, ...end] : [...start, ...end];
  }
  return rounded;
}

function cornerAfter(into: Leg, radius: number): Corner | undefined {
  const { out, waysIn, wait, handleIn, handleOut } = into.to;
  if (radius === 0 || out.length !== 1 || waysIn > 1 || wait > 0 || handleIn || handleOut) return undefined;
  const outOf = out[0]!;
  if (!isStraight(into) || !isStraight(outOf)) return undefined;
  const [before, after] = [directionOf(into), directionOf(outOf)];
  const sharpness = distance(before, after) / distance(before, { x: -after.x, y: -after.y });
  const wanted = radius * Math.min(sharpness, (HAIRPIN * HAIRPIN) / sharpness);
  return wanted > 1e-6 ? { into, outOf, sharpness, wanted } : undefined;
}

function isStraight({ from, curve, length }: Leg): boolean {
  return length > 1e-6 && !from.teleport && !curve;
}

function directionOf({ from, to, length }: Leg): Point {
  return { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
}

interface OnArc {
  at: Point;
  facing: Point;
}

function middleOf(first: OnArc, last: OnArc, radius: number): OnArc {
  const sum = moved(first.facing, last.facing);
  const size = distance({ x: 0, y: 0 }, sum);
  const facing = { x: sum.x / size, y: sum.y / size };
  // From an end to the middle runs a chord, which lies along the sum of the directions there.
  const cross = Math.abs(first.facing.x * facing.y - first.facing.y * facing.x);
  return { at: moved(first.at, moved(first.facing, facing), (radius * cross) / (1 + size / 2)), facing };
}

/** An arc of up to a quarter turn. */
function arc(first: OnArc, last: OnArc, radius: number): Cubic[] {
  const chord = distance(first.facing, last.facing);
  const versine = (chord * chord) / 2;
  if (radius * versine * versine * versine > MOST_STRAYING) {
    const middle = middleOf(first, last, radius);
    return [...arc(first, middle, radius), ...arc(middle, last, radius)];
  }
  const reach = (radius * chord * 2) / 3 / (1 + Math.sqrt(1 - versine / 2));
  return [[first.at, moved(first.at, first.facing, reach), moved(last.at, last.facing, -reach), last.at]];
}
