import type { Point } from './level-data.ts';
import type { Leg } from './network.ts';

export type Cubic = readonly [from: Point, firstControl: Point, secondControl: Point, to: Point];
/** A straight line or a cubic Bézier curve, in cells. */
export type Piece = readonly [from: Point, to: Point] | Cubic;

/** The most, in cells, by which the walked line strays from a cubic. */
const TOLERANCE = 0.002;
/** Even a tiny arc turns an enemy in small steps. */
const FEWEST_STEPS = 4;
/** Lanes turn between samples, so a straight has one this far from each end, and they lie square along the rest. */
const LANE_SWING = 1;

/** A leg's exact shape, end to end. At a rounded corner it starts or ends in the middle of the arc, off the waypoint. */
export function legPieces({ from, to, curve, pieces }: Leg): readonly Piece[] {
  return curve ? pieces! : [[from, to]];
}

export function distance(a: Point, b: Point): number {
  return Math.sqrt((b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y));
}

export function moved({ x, y }: Point, by: Point, times = 1): Point {
  return { x: x + by.x * times, y: y + by.y * times };
}

/** The point that is the part `t` of the way from one to the other. */
export function between(from: Point, to: Point, t: number): Point {
  return { x: from.x + (to.x - from.x) * t, y: from.y + (to.y - from.y) * t };
}

export function pointOnCubic([a, b, c, d]: Cubic, t: number): Point {
  const s = 1 - t;
  return {
    x: s * s * (s * a.x + 3 * t * b.x) + t * t * (3 * s * c.x + t * d.x),
    y: s * s * (s * a.y + 3 * t * b.y) + t * t * (3 * s * c.y + t * d.y),
  };
}

/** Gives a leg the line that enemies walk along its pieces, of at most `mostSteps` for each cubic. */
export function sample(leg: Leg, mostSteps: number): void {
  let last = leg.pieces![0]![0];
  const curve = [last.x, last.y];
  let length = 0;
  const add = (point: Point): void => {
    const step = distance(last, point);
    if (step === 0) return;
    length += step;
    curve.push(point.x, point.y);
    last = point;
  };
  for (const piece of leg.pieces!) {
    if (piece.length === 4) {
      const steps = Math.max(FEWEST_STEPS, Math.min(stepsFor(piece), mostSteps));
      for (let i = 1; i <= steps; i++) add(pointOnCubic(piece, i / steps));
    } else {
      const part = LANE_SWING / distance(...piece);
      for (const t of part < 0.4 ? [part, 1 - part] : [0.5]) add(between(...piece, t));
      add(piece[1]);
    }
  }
  leg.curve = length > 0 ? curve : null;
  leg.length = length;
}

/** Wang's formula: so many even steps of t keep every chord within the tolerance. */
function stepsFor([a, b, c, d]: Cubic): number {
  const bend = 2 * Math.max(distance(b, between(a, c, 0.5)), distance(c, between(b, d, 0.5)));
  return Math.ceil(Math.sqrt((0.75 * bend) / TOLERANCE));
}
