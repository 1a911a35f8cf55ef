import { samePlace, type Point } from '../../level/geometry.ts';
import type { FoundLink, FoundPath, FoundPoint } from '../import/survey.ts';
import type { Knot, Line } from './lines.ts';

const NO_HANDLE = { x: 0, y: 0 };
const sameHandle = (a: Point = NO_HANDLE, b: Point = NO_HANDLE): boolean => samePlace(a, b);

/**
 * Joins the paths where their lines fork, merge and loop. A waypoint has one handle for all its ways in and one for all
 * its ways out, so an end that curves differently from the point it repeats stays, and is linked one point further off.
 */
export function joinPaths(lines: Line[], paths: FoundPath[]): FoundLink[] {
  const places = new Map(lines.flatMap(({ knots }, line) => knots.map((knot, i) => [knot, { line, i }])));
  const pointAt = (knot: Knot | undefined, offset = 0): FoundPoint | undefined => {
    const place = knot && places.get(knot);
    const points = place && paths[place.line]!.points;
    return points?.at((place!.i + offset) % points.length);
  };

  const links: FoundLink[] = [];
  lines.forEach(({ knots, links: own = [] }, index) => {
    const { points } = paths[index]!;
    const [first, last] = [points[0]!, points.at(-1)!];
    const [forkKnot, mergeKnot] = [knots[0]!.sameAs, knots.at(-1)!.sameAs];
    const [fork, merge] = [pointAt(forkKnot), pointAt(mergeKnot)];
    if (fork && sameHandle(fork.out, first.out)) first.sameAs = fork;
    else if (fork) {
      first.in = fork.in;
      links.push([pointAt(forkKnot, -1)!, first]);
    }
    // A path needs one point of its own.
    if (merge && sameHandle(merge.in, last.in) && !(first.sameAs && points.length === 2)) last.sameAs = merge;
    else if (merge) {
      last.out = merge.out;
      links.push([last, pointAt(mergeKnot, 1)!]);
    }
    for (const [from, to] of own) if (pointAt(from) && pointAt(to)) links.push([pointAt(from)!, pointAt(to)!]);
  });
  lines.forEach(({ loopTo }, index) => {
    const { points } = paths[index]!;
    if (loopTo && loopTo in points.slice(0, -2)) links.push(loopInto(loopTo, points));
  });
  return links;
}

/** The last point repeats the one at `entry`. */
function loopInto(entry: number, points: FoundPoint[]): FoundLink {
  const last = points.at(-1)!;
  if (sameHandle(points[entry]!.in, last.in)) {
    points.pop();
    return [points.at(-1)!, points[entry]!];
  }
  last.out = points[entry]!.out;
  return [last, points[entry + 1]!];
}
