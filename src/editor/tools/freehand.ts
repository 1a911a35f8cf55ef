import { simplifyLine } from '../../level/edits/simplify.ts';
import { distance, samePlace, type Point } from '../../level/geometry.ts';
import { snapTo, type SnapMode } from '../snap.ts';

/** How far, in cells, a hand may wander from a leg before that counts as a bend. */
const WOBBLE = 0.55;

/** The waypoints to put between the two ends of a stroke. */
export function bendsOf(stroke: readonly Point[], from: Point, to: Point, snap: SnapMode): Point[] {
  const rough = simplifyLine([from, ...stroke, to], WOBBLE)
    .slice(1, -1)
    .map((point) => snapTo(snap, point));
  const distinct = rough.filter((point, i) => !samePlace(point, rough[i - 1] ?? from));
  while (distinct.length > 0 && distance(distinct.at(-1)!, to) < WOBBLE) distinct.pop();
  // Snapping can line up points that were apart.
  return simplifyLine([from, ...distinct, to], 0.05).slice(1, -1);
}
