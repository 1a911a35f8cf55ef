import { between, compileNetwork, type Cubic, type Leg } from '../../core/internal.ts';
import { samePlace, type Point } from '../geometry.ts';
import { handleTo, legsBySide, SIDES, withHandles, type Handles, type Side } from '../handles.ts';
import { mapItems } from '../items.ts';
import type { Level, Path } from '../schema.ts';

export type Corners = 'sharp' | 'rounded' | 'smooth';

/** In cells: the widest whole radius that stays on a road one cell wide. */
const USUAL_RADIUS = 1;

export function cornersOfPath({ smooth, cornerRadius }: Path): Corners {
  return smooth ? 'smooth' : cornerRadius ? 'rounded' : 'sharp';
}

/** Only a rounded path has a radius, so that any other can stay in a version 1 file. */
export function setCorners(level: Level, pathIds: readonly string[], corners: Corners): Level {
  const wanted = new Set(pathIds);
  return mapItems(level, 'path', (path) => {
    if (!wanted.has(path.id)) return path;
    const { cornerRadius, ...rest } = path;
    const radius = corners === 'rounded' && { cornerRadius: cornerRadius || USUAL_RADIUS };
    return { ...rest, smooth: corners === 'smooth', ...radius };
  });
}

/** Sets handles of these waypoints, and takes away those that are given as undefined. */
export function setHandles(level: Level, ids: readonly string[], handles: Handles): Level {
  const wanted = new Set(ids);
  return mapItems(level, 'waypoint', (waypoint) =>
    wanted.has(waypoint.id) ? withHandles(waypoint, handles) : waypoint,
  );
}

/** Gives waypoints the handles that they lack, as a smooth path would have them. */
export function addHandles(level: Level, ids: readonly string[]): Level {
  const wanted = new Set(ids);
  const { legs, nodeById } = compileNetwork({ paths: level.paths.map((path) => ({ ...path, smooth: true })) });
  const bySide = legsBySide(legs);
  return mapItems(level, 'waypoint', (waypoint) => {
    if (!wanted.has(waypoint.id)) return waypoint;
    const handles: Handles = {};
    for (const side of SIDES) {
      const leg = bySide[side].get(nodeById.get(waypoint.id)!);
      handles[side] = waypoint[side] ?? (leg?.pieces ? smoothHandle(leg, side) : undefined);
    }
    return withHandles(waypoint, handles);
  });
}

/** Where a smooth path has none, as at its ends, the handle lies along the curve, long enough to take hold of. */
function smoothHandle(leg: Leg, side: Side): Point {
  const cubic = leg.pieces![0] as Cubic;
  const [end, control, further] = side === 'out' ? cubic : cubic.toReversed();
  return handleTo(samePlace(end!, control!) ? between(end!, further!, 0.4) : control!, end!);
}
