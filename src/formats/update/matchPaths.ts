import type { Point } from '../../level/geometry.ts';
import type { Path } from '../../level/schema.ts';
import { countsOf } from '../collections.ts';
import { likeness, outlineOf, placeKey, sharedEnds } from './likeness.ts';
import { pairByKey } from './pairing.ts';

/** A path of the map, as far as it tells which of the level's it is. */
export interface Line {
  name: string;
  points: Point[];
  /** Its id, in a map that Marchline exported. */
  id?: string | undefined;
  /** One that an import leaves out, such as a shore, must be much like a path to be taken for it. */
  isDoubtful?: boolean;
}

const ENOUGH = { likely: 0.5, doubtful: 0.85 };
/** Numbered names are given by order, so they pass to another path when one is deleted. */
const WORTH = { name: 0.6, numberedName: 0.3, end: 0.15 };

const stemOf = (name: string): string => name.replace(/\s*\d+$/, '');

function shapeKey(points: Point[]): string {
  return points.map(placeKey).toSorted().join();
}

/** For each of the level's paths that is still in the map, its line there. */
export function matchPaths<Found extends Line>(paths: readonly Path[], lines: readonly Found[]): Map<Path, Found> {
  const outlines = new Map<Path | Found, Point[]>([
    ...paths.map((path) => [path, outlineOf(path.waypoints)] as const),
    ...lines.map((line) => [line, outlineOf(line.points)] as const),
  ]);
  const stems = countsOf(paths.map(({ name }) => stemOf(name)));

  function score(path: Path, line: Found): number {
    const [own, other] = [outlines.get(path)!, outlines.get(line)!];
    const name = path.name !== line.name ? 0 : stems.get(stemOf(path.name))! > 1 ? WORTH.numberedName : WORTH.name;
    // A flight that was drawn from a spawn to an exit shares its ends with the road.
    const shared = path.waypoints.length > 2 ? sharedEnds(own, other) : 0;
    return likeness(own, other) + name + shared * WORTH.end;
  }
  const surplus = (path: Path, line: Found): number =>
    score(path, line) - (line.isDoubtful && path.name !== line.name ? ENOUGH.doubtful : ENOUGH.likely) + 1e-6;

  const pairs = new Map<Path, Found>();
  const sides: [Path[], Found[]] = [
    paths.filter(({ waypoints }) => waypoints.length > 0),
    lines.filter(({ points }) => points.length > 0),
  ];
  pairByKey(pairs, sides, [({ id }) => id, ({ id }) => id], score);
  // Two lanes may each have moved to where the next one was, so a shape alone does not overrule a name.
  pairByKey(
    pairs,
    sides,
    [({ name, waypoints }) => `${name} ${shapeKey(waypoints)}`, ({ name, points }) => `${name} ${shapeKey(points)}`],
    score,
  );
  const names = new Set(lines.map(({ name }) => name));
  const isNamed = ({ name }: Path): boolean => names.has(name) && stems.get(stemOf(name)) === 1;
  pairByKey(
    pairs,
    sides,
    [(path) => (isNamed(path) ? undefined : shapeKey(path.waypoints)), ({ points }) => shapeKey(points)],
    score,
  );
  pairByKey(pairs, sides, [() => '', () => ''], surplus);
  pairByKey(pairs, sides, [({ name }) => name, ({ name }) => name], score);
  return pairs;
}
