import { between, pointOnCubic, type Cubic } from '../core/internal.ts';
import { distance, samePlace, type Point } from './geometry.ts';
import { areInLine, handleTo, lengthOf, scaled, tipOf, withHandles, type Handles } from './handles.ts';
import type { Waypoint } from './schema.ts';

const TRIES = 64;
const ROUNDS = 4;

/** The t at which a cubic comes nearest to a point. Each round looks closely about the best of the one before. */
function nearestT(cubic: Cubic, point: Point): number {
  let [best, least] = [0.5, Infinity];
  for (let round = 0, span = 1; round < ROUNDS; round++, span *= 2 / TRIES) {
    const first = best - span / 2;
    for (let i = 0; i <= TRIES; i++) {
      const t = first + (span * i) / TRIES;
      const away = t > 0 && t < 1 ? distance(pointOnCubic(cubic, t), point) : Infinity;
      if (away < least) [best, least] = [t, away];
    }
  }
  return best;
}

export interface Cut {
  /** The handle of the leg's start, the waypoint that cuts it, and the handle of its end. One of no length stays as it is. */
  out: Point | undefined;
  middle: Point & Handles;
  in: Point | undefined;
}

/** De Casteljau's cut of a cubic into two that have its shape, at its nearest point to `near`. */
export function cutCubic(cubic: Cubic, near: Point): Cut {
  const t = nearestT(cubic, near);
  const [a, b, c, d] = cubic;
  const [ab, bc, cd] = [between(a, b, t), between(b, c, t), between(c, d, t)];
  const at = scaled(pointOnCubic(cubic, t), 1);
  const middle = { ...at, in: handleTo(between(ab, bc, t), at), out: handleTo(between(bc, cd, t), at) };
  return {
    out: samePlace(a, b) ? undefined : handleTo(ab, a),
    middle,
    in: samePlace(c, d) ? undefined : handleTo(cd, d),
  };
}

/** The neighbours of a waypoint that goes, with handles that make up for it where that keeps the curve nearer to it. */
export function mendedAround(before: Waypoint, gone: Waypoint, after: Waypoint): [Waypoint, Waypoint] {
  if (!areInLine(gone)) return [before, after];
  // If it came of a cut, this undoes the cut.
  const t = lengthOf(gone.in!) / (lengthOf(gone.in!) + lengthOf(gone.out!));
  const mended: [Waypoint, Waypoint] = [
    withHandles(before, { out: before.out && scaled(before.out, 1 / t) }),
    withHandles(after, { in: after.in && scaled(after.in, 1 / (1 - t)) }),
  ];
  const miss = (from: Waypoint, to: Waypoint): number =>
    distance(pointOnCubic([from, tipOf(from, from.out), tipOf(to, to.in), to], t), gone);
  return miss(...mended) < miss(before, after) ? mended : [before, after];
}
