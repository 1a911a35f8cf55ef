import { cellsAlong } from '../../level/cells.ts';
import { cellAt, distance, type Point } from '../../level/geometry.ts';
import type { Level, Link, Path } from '../../level/schema.ts';
import { onMap } from '../../level/tiles.ts';
import { traceRoad, type Trace, type TraceOptions } from '../../level/trace/index.ts';
import { freeName } from '../../level/wording.ts';
import type { Survey } from '../import/survey.ts';
import type { Account } from './account.ts';
import { joinsOf } from './joins.ts';
import { matchPaths } from './matchPaths.ts';
import { walkersOf, mergePaths } from './mergePaths.ts';
import { pairByKey } from './pairing.ts';

export type IsRoad = (cell: Point) => boolean;

type Line = Pick<Path, 'waypoints'>;

interface Road {
  before: IsRoad;
  now: IsRoad;
  isChanged: boolean;
}

/** A traced line may cut the corner of a cell. */
export const ON_ROAD = 0.8;

function cellsOf({ waypoints }: Line, { grid }: Level): Point[] {
  return waypoints.flatMap((to, i) => cellsAlong(waypoints[i - 1] ?? to, to, grid).slice(Math.min(i, 1)));
}

export function cellsOnMap(level: Level, paths: Line[]): Point[] {
  return paths.flatMap((path) => cellsOf(path, level)).filter((cell) => onMap(level, cell));
}

export function partOn(isRoad: IsRoad, path: Line, level: Level): number {
  const cells = cellsOnMap(level, [path]);
  return cells.filter(isRoad).length / (cells.length || 1);
}

/** Tracing puts every waypoint in the middle of a cell or on its edge. */
function looksTraced({ waypoints }: Path): boolean {
  return waypoints.every(({ x, y }) => Number.isInteger(2 * x) && Number.isInteger(2 * y));
}

/** The links among these paths that follow the road. Any other is the designer's. */
function linksAlong(isRoad: IsRoad, paths: Path[], level: Level): Set<Link> {
  const byId = new Map(paths.flatMap(({ waypoints }) => waypoints.map((waypoint) => [waypoint.id, waypoint])));
  const along = joinsOf(paths).filter(({ from, to }) => {
    const waypoints = [from, to].flatMap((id) => byId.get(id) ?? []);
    return waypoints.length === 2 && partOn(isRoad, { waypoints }, level) >= ON_ROAD;
  });
  return new Set(along.map(({ link }) => link));
}

function endsOf(paths: Path[]): Record<'starts' | 'exits', Point[]> {
  const entered = new Set(joinsOf(paths).map(({ to }) => to));
  const isSpawn = ({ waypoints }: Path): boolean => !entered.has(waypoints[0]!.id) || waypoints === paths[0]!.waypoints;
  return {
    starts: paths.filter(isSpawn).map(({ waypoints }) => waypoints[0]!),
    exits: paths.map(({ waypoints }) => waypoints.at(-1)!).filter(({ links }) => links.length === 0),
  };
}

/** Where enemies come on now: where they did if the road there is as it was, and else at the nearest of its ends. */
function startsNow(followers: Path[], guessed: Path[], road: Road): Point[] {
  const [had, has] = [endsOf(followers), endsOf(guessed)];
  const pairs = new Map<Point, Point>();
  const ends: [Point[], Point[]] = [
    [...had.starts, ...had.exits],
    [...has.starts, ...has.exits],
  ];
  pairByKey(pairs, ends, [() => '', () => ''], (old, found) => 1 / (1 + distance(old, found)));
  const paired = new Set(pairs.values());
  const isGuessRight = had.starts.every((start) => has.starts.includes(pairs.get(start)!));
  const added = isGuessRight ? has.starts.filter((start) => !paired.has(start)) : [];
  const kept = had.starts.flatMap((start) => {
    const { x, y } = cellAt(start);
    const around = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => ({ x: x + dx, y: y + dy })));
    const isAsItWas = around.every((cell) => road.before(cell) === road.now(cell));
    const isOnLoop = has.exits.length === 0 && road.now({ x, y });
    const now = isAsItWas || isOnLoop ? start : pairs.get(start);
    return now ?? [];
  });
  return [...kept, ...added].map(cellAt);
}

/** Traces a road that has changed afresh, for the strays that ran along it. Settles in `strays` what it finds out. */
export function retrace(
  level: Level,
  survey: Survey,
  road: Road,
  strays: Map<string, boolean>,
  account: Account,
): Level {
  const followers = level.paths.filter(
    (path) =>
      strays.has(path.id) &&
      partOn(road.before, path, level) >= ON_ROAD &&
      (looksTraced(path) || partOn(road.now, path, level) < 1),
  );
  const isFirstRoad = level.paths.length === 0 && survey.trace !== undefined;
  if (!road.isChanged) for (const { id } of followers) strays.delete(id);
  if (!road.isChanged || (followers.length === 0 && !isFirstRoad)) return level;

  const isMarked = survey.trace && survey.trace.starts.length + survey.trace.exits.length > 0;
  const trace = (marks?: TraceOptions): Trace =>
    traceRoad({ ...level, paths: [] }, { ...marks, isRoad: (x, y) => road.now({ x, y }) });
  const traced = trace(isMarked ? survey.trace : { starts: startsNow(followers, trace().level.paths, road) });
  const lines = traced.level.paths.map((path) => ({ name: path.name, points: path.waypoints, path }));
  const pairs = new Map([...matchPaths(followers, lines)].map(([old, { path }]) => [old, path]));
  // However far a road has moved, the first path is still the main one.
  const [main, mainLine] = [followers[0], lines[0]?.path];
  if (main && mainLine && !pairs.has(main) && ![...pairs.values()].includes(mainLine)) pairs.set(main, mainLine);
  for (const path of followers) {
    if (pairs.has(path)) strays.delete(path.id);
    // A path along the road may as well have been drawn on it, so one that groups walk is not taken away.
    else strays.set(path.id, partOn(road.now, path, level) < 1 && !walkersOf(level, path));
  }

  const matched = new Set(pairs.values());
  const named = [...level.paths];
  for (const path of traced.level.paths)
    if (!matched.has(path)) named.push({ ...path, name: freeName(path.name, named) });
  const added = named.slice(level.paths.length);
  account.notes.push(...traced.notes.filter((note) => !note.startsWith('Guessed') || added.length > 0));
  const tracedLinks = linksAlong(road.before, [...pairs.keys()], level);
  // A traced road has no direction or names of its own that the level's could differ from.
  return mergePaths(
    level,
    { pairs, added, removed: [], tracedLinks, isDirected: !isMarked },
    { ...account, notes: [] },
  );
}
