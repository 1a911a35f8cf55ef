import { newWaypoint } from '../../level/create.ts';
import type { Point } from '../../level/geometry.ts';
import { KINDS } from '../../level/kinds/index.ts';
import { PATH_COLORS } from '../../level/looks.ts';
import type { Path, Waypoint } from '../../level/schema.ts';
import type { Choices } from './choices.ts';
import { idKeeper } from './idKeeper.ts';
import { placingOf } from './placing.ts';
import { ifAny, type FoundLink, type FoundPath, type FoundPoint, type Survey } from './survey.ts';

/** The chosen paths, in cells, joined where the survey says that they fork and merge. */
export function pathsFrom(survey: Survey, choices: Choices): Path[] {
  const { toCells, handleToCells } = placingOf(survey, choices);
  const walks = choices.paths.flatMap(({ index, reversed, closed }) => {
    const found = survey.paths[index];
    return found ? [{ found, reversed, closed, points: inWalkingOrder(found, reversed, closed) }] : [];
  });
  const walkOf = new Map(walks.flatMap((walk) => walk.points.map((point) => [point, walk])));
  const isShared = ({ sameAs }: FoundPoint): boolean => sameAs !== undefined && walkOf.has(sameAs);
  const pathId = idKeeper(
    KINDS.path.idPrefix,
    walks.map(({ found }) => found.original?.id),
  );
  const waypointId = idKeeper(
    KINDS.waypoint.idPrefix,
    [...walkOf.keys()].map(({ id }) => id),
  );
  const waypointAt = new Map<FoundPoint, Waypoint>();

  const paths = walks.map(({ found, points, reversed }, order): Path => {
    // Where a closed path repeats its first point, the repeat holds the handle of the closing leg.
    const repeat = points.length < found.points.length ? found.points.at(-1) : undefined;
    const waypoints = points
      .filter((point) => !isShared(point))
      .map((point) => {
        const waypoint = { ...newWaypoint(waypointId(point.id), toCells(point)), ...ifAny(point.properties) };
        const handles = [(point === points[0] && repeat?.in) || point.in, point.out];
        const [arriving, leaving] = reversed ? handles.toReversed() : handles;
        if (isHandle(arriving, point)) waypoint.in = handleToCells(arriving);
        if (isHandle(leaving, point)) waypoint.out = handleToCells(leaving);
        waypointAt.set(point, waypoint);
        return waypoint;
      });
    const color = found.color ?? PATH_COLORS[order % PATH_COLORS.length]!;
    const { name, original, properties } = found;
    return { name, color, smooth: false, ...original, id: pathId(original?.id), ...ifAny(properties), waypoints };
  });

  function link(...ends: FoundLink): void {
    const points = ends.map((end) => (isShared(end) ? end.sameAs! : end));
    const [from, to] = points.map((point) => waypointAt.get(point));
    // Only a level's own waypoint is meant to lead to itself.
    if (from && to && (from !== to || points[0]!.id !== undefined)) from.links.push({ to: to.id, weight: 1 });
  }
  for (const { points, closed } of walks) {
    points.forEach((point, i) => {
      const next = points[i + 1];
      if (next && (isShared(point) || isShared(next))) link(point, next);
      else if (!next && closed) link(point, points[0]!);
    });
  }
  for (const [from, to] of survey.links ?? []) {
    if (walkOf.get(from)?.reversed && walkOf.get(to)?.reversed) link(to, from);
    else link(from, to);
  }
  return paths;
}

/** Engines write a handle of no length where there is none. In a level of our own, it keeps a corner sharp. */
function isHandle(handle: Point | undefined, { id }: FoundPoint): handle is Point {
  return handle !== undefined && (id !== undefined || handle.x !== 0 || handle.y !== 0);
}

function inWalkingOrder({ points, closed: wasClosed }: FoundPath, reversed: boolean, closed: boolean): FoundPoint[] {
  const [first, last] = [points[0], points.at(-1)];
  if (!closed || !first || !last) return reversed ? points.toReversed() : points;
  const isOwnWaypoint = wasClosed && last.id !== undefined;
  const repeatsFirst = points.length > 1 && !isOwnWaypoint && first.x === last.x && first.y === last.y;
  const rest = points.slice(1, repeatsFirst ? -1 : undefined);
  // A loop keeps its spawn whichever way it is walked.
  return [first].concat(reversed ? rest.toReversed() : rest);
}
