import { legPieces, legPoints, pointOnCubic, type Cubic, type Leg, type Piece } from '../../core/internal.ts';
import { distance, nearestOnSegment, type Point } from '../../level/geometry.ts';

/** In cells. An export promises 0.01, and the rest is for rounding. */
const MOST_STRAYING = 0.009;
const CHECKS_A_SAMPLE = 8;
/**
 * A leg as lines and cubics that keep to what enemies walk. A smooth leg is walked in a few straight steps however
 * long it is, so where those stray from its cubic, it is the steps.
 */
export function walkedPieces(leg: Leg): readonly Piece[] {
  const pieces = legPieces(leg);
  const [first] = pieces;
  if (pieces.length > 1 || first?.length !== 4) return pieces;
  const line = legPoints(leg);
  return keepsTo(first, line) ? pieces : line.slice(1).map((to, index): Piece => [line[index]!, to]);
}

function keepsTo(cubic: Cubic, line: Point[]): boolean {
  const checks = CHECKS_A_SAMPLE * line.length;
  for (let check = 1, step = 1; check < checks; check++) {
    const point = pointOnCubic(cubic, check / checks);
    while (distance(point, nearestOnSegment(point, line[step - 1]!, line[step]!)) > MOST_STRAYING)
      if (++step === line.length) return false;
  }
  return true;
}
