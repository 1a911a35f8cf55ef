import type { Point } from '../../../level/geometry.ts';
import type { FoundLink, FoundPoint } from '../../import/survey.ts';
import { saysNext, saysPrevious } from '../../import/vocabulary.ts';
import { NOTE } from '../../notes.ts';
import { edgesOf, graphOf } from '../../objects/graph.ts';
import { quote } from '../../message.ts';
import type { Report } from '../../read/report.ts';
import { LINK_CLASS } from '../conventions.ts';
import { ownPoints } from './noted.ts';
import type { MapObject } from './objects.ts';

const PLACES_A_CELL = 100;

/**
 * Finds the forks and merges that Marchline's export noted on its lines. A branch's ends are marked in place, and
 * `linkLines` are the lines that turn out to be links and no paths.
 */
export function joinLines(lines: MapObject[], report: Report): { links: FoundLink[]; linkLines: Set<MapObject> } {
  const links: FoundLink[] = [];
  const linkLines = new Set<MapObject>();
  const joining = lines.filter(
    ({ properties, points }) => points.length > 1 && (NOTE.from in properties || NOTE.to in properties),
  );
  if (joining.length === 0) return { links, linkLines };
  const paths = lines.filter(({ type }) => type !== LINK_CLASS);
  const objectIds = new Set(paths.map(({ id }) => id));
  const waypoints = pointsByPlace(paths);

  function touched({ properties, name, offset }: MapObject, key: string, end: Point): FoundPoint | undefined {
    if (!(key in properties)) return undefined;
    const [which, idKey] = key === NOTE.from ? ['start', NOTE.fromWaypoint] : ['end', NOTE.toWaypoint];
    const objectId = String(properties[key]);
    const places = keysAround(objectId, end);
    const point = [...places.map((place) => `${place} ${properties[idKey]}`), ...places]
      .map((place) => waypoints.get(place))
      .find(Boolean);
    if (!point) {
      const fault = objectIds.has(objectId)
        ? 'is no longer on a point of its path'
        : `was on the object with the id ${quote(objectId)}, which does not exist`;
      report.warn(offset, () => `The ${which} of ${quote(name)} ${fault}, so it is not joined.`);
    }
    return point;
  }

  for (const line of joining) {
    const [first, last] = [line.points[0]!, line.points.at(-1)!];
    const [from, to] = [touched(line, NOTE.from, first), touched(line, NOTE.to, last)];
    if (line.type !== LINK_CLASS) {
      if (from) first.sameAs = from;
      if (to) last.sameAs = to;
    } else if (from && to) {
      links.push([from, to]);
      linkLines.add(line);
    }
  }
  return { links, linkLines };
}

/** Where a line's `next` refers to another line, its end leads to that one's start. */
export function linksOnward(lines: MapObject[]): FoundLink[] {
  const byId = new Map(lines.map((line) => [line.id, line]));
  const link = (from?: MapObject, to?: MapObject): FoundLink[] =>
    from && to && from !== to ? [[from.points.at(-1)!, to.points[0]!]] : [];
  const stated = lines.flatMap((line) =>
    line.references.flatMap(([key, id]) =>
      saysNext(key) ? link(line, byId.get(id)) : saysPrevious(key) ? link(byId.get(id), line) : [],
    ),
  );
  return edgesOf(graphOf(stated.flat(), stated));
}

/** By place and not by number, so that points may be added to a line in Tiled. An id settles a shared place. */
function pointsByPlace(paths: MapObject[]): Map<string, FoundPoint> {
  const byPlace = new Map<string, FoundPoint>();
  for (const path of paths) {
    for (const point of ownPoints(path)) {
      const place = placeKey(path.id, point);
      byPlace.set(place, point);
      if (point.id !== undefined) byPlace.set(`${place} ${point.id}`, point);
    }
  }
  return byPlace;
}

function placeKey(objectId: string, { x, y }: Point, across = 0, down = 0): string {
  return `${objectId} ${Math.round(x * PLACES_A_CELL) + across} ${Math.round(y * PLACES_A_CELL) + down}`;
}

/** Tiled rounds coordinates when it saves, which can move a point into the next place. Its own comes first. */
function keysAround(objectId: string, point: Point): string[] {
  const steps = [0, -1, 1];
  return steps.flatMap((across) => steps.map((down) => placeKey(objectId, point, across, down)));
}
