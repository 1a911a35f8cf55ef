import { newWaypoint } from '../../level/create.ts';
import type { Point } from '../../level/geometry.ts';
import { ID_PREFIX, idMaker } from '../../level/ids.ts';
import { PATH_COLORS } from '../../level/looks.ts';
import type { Path, Properties } from '../../level/schema.ts';
import type { Choices, FoundPoint, Survey } from './survey.ts';

/** The chosen paths, in cells. */
export function pathsFrom(survey: Survey, choices: Choices): Path[] {
  const nextPathId = idMaker(ID_PREFIX.path, []);
  const nextWaypointId = idMaker(ID_PREFIX.waypoint, []);
  const toCells = converter(survey, choices);
  return choices.paths.flatMap(({ index, reversed, closed }, order): Path[] => {
    const found = survey.paths[index];
    if (!found) return [];
    const waypoints = inWalkingOrder(found.points, reversed, closed).map((point) => ({
      ...newWaypoint(nextWaypointId(), toCells(point)),
      ...propertiesOf(point),
    }));
    if (closed && waypoints.length > 1) waypoints.at(-1)!.links.push({ to: waypoints[0]!.id, weight: 1 });
    const color = found.color ?? PATH_COLORS[order % PATH_COLORS.length]!;
    return [{ id: nextPathId(), name: found.name, color, smooth: false, ...propertiesOf(found), waypoints }];
  });
}

/** The field to spread into an object, so that one with no properties has no key for them. */
export function propertiesOf({ properties }: { properties?: Properties }): { properties?: Properties } {
  return properties && Object.keys(properties).length > 0 ? { properties } : {};
}

function converter({ units: surveyed }: Survey, { units, origin, tileSize }: Choices): (point: Point) => Point {
  if (surveyed === 'fixed' || units === 'cells') return (point) => point;
  const shift = origin === 'centre' ? 0.5 : 0;
  return ({ x, y }) => ({ x: x / tileSize - shift, y: y / tileSize - shift });
}

function inWalkingOrder(points: FoundPoint[], reversed: boolean, closed: boolean): FoundPoint[] {
  const [first, last] = [points[0], points.at(-1)];
  if (!closed || !first || !last) return reversed ? points.toReversed() : points;
  const repeatsFirst = points.length > 1 && first.x === last.x && first.y === last.y;
  const rest = points.slice(1, repeatsFirst ? -1 : undefined);
  // A loop keeps its spawn whichever way it is walked.
  return [first].concat(reversed ? rest.toReversed() : rest);
}
