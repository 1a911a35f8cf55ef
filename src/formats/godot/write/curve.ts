import type { Node } from '../../../core/internal.ts';
import type { Point } from '../../../level/geometry.ts';
import { walkedPieces } from '../../geometry/pieces.ts';
import type { FlatRoute } from '../../geometry/routes.ts';
import type { PixelSpace } from '../../geometry/space.ts';
import { Literal, type Fields } from './values.ts';

/** A `PathFollow2D` walks the baked points, which at Godot's own 5 pixels apart would cut a corner by 0.04 cell. */
const BAKED_A_CELL = 32;
/** With more on one leg, Godot 3 spaces them unevenly. */
const MOST_BAKED_A_LEG = 700;

/** In cells, with its control points on the map and not yet relative to it. */
interface CurvePoint {
  at: Point;
  in?: Point;
  out?: Point;
}

interface Curve {
  /** Each point's `in`, `out` and position, as a `Curve2D` saves them. */
  points: Literal;
  bakeInterval: number;
  /** What the curve cannot hold of each waypoint, with its `point` and its `offset` in pixels along the curve. */
  waypoints: Fields[];
  /** The index of the point that the last repeats, in a loop. */
  loopTo: number | undefined;
}

export function curveOf({ start, legs, loopLeg }: FlatRoute, { size, place }: PixelSpace): Curve {
  const points: CurvePoint[] = [{ at: walkedPieces(legs[0]!)[0]![0] }];
  let [offset, loopTo]: [number, number | undefined] = [0, undefined];
  const reached = ({ id, wait, speedFactor, teleport, properties }: Node): Fields => ({
    id,
    point: points.length - 1,
    offset: size(offset),
    wait: wait || undefined,
    speed_factor: speedFactor === 1 ? undefined : speedFactor,
    teleport: teleport || undefined,
    properties,
  });

  const waypoints = [reached(start)];
  legs.forEach((leg, index) => {
    if (index === loopLeg) loopTo = points.length - 1;
    for (const piece of walkedPieces(leg)) {
      if (piece.length === 4) points.at(-1)!.out = piece[1];
      points.push(piece.length === 4 ? { in: piece[2], at: piece[3] } : { at: piece[1] });
    }
    offset += leg.length;
    waypoints.push(reached(leg.to));
  });

  const numbers = points.flatMap(({ at, in: before = at, out: after = at }) => {
    const { x, y } = place(at);
    return [size(before.x - at.x), size(before.y - at.y), size(after.x - at.x), size(after.y - at.y), x, y];
  });
  const bakeInterval = size(
    legs.reduce((most, { length }) => Math.max(most, length / MOST_BAKED_A_LEG), 1 / BAKED_A_CELL),
  );
  return { bakeInterval, points: new Literal(`PoolVector2Array( ${numbers.join(', ')} )`), waypoints, loopTo };
}
