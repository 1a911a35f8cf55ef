import { cellsAlong } from '../../level/cells.ts';
import { cellAt, type Point } from '../../level/geometry.ts';
import type { Level, Path } from '../../level/schema.ts';
import { onMap } from '../../level/tiles.ts';
import { traceRoad } from '../../level/trace/index.ts';
import { freeName } from '../../level/wording.ts';
import type { Survey } from '../import/survey.ts';
import type { Account } from './account.ts';
import { matchPaths } from './matchPaths.ts';
import { mergePaths } from './mergePaths.ts';

export type IsRoad = (cell: Point) => boolean;

/** A traced line may cut the corner of a cell. */
const ON_ROAD = 0.8;

function cellsOf({ waypoints }: Path, { grid }: Level): Point[] {
  return waypoints.flatMap((to, i) => cellsAlong(waypoints[i - 1] ?? to, to, grid).slice(Math.min(i, 1)));
}

export function cellsOnMap(level: Level, paths: Path[]): Point[] {
  return paths.flatMap((path) => cellsOf(path, level)).filter((cell) => onMap(level, cell));
}

function partOn(isRoad: IsRoad, path: Path, level: Level): number {
  const cells = cellsOnMap(level, [path]);
  return cells.filter(isRoad).length / (cells.length || 1);
}

/** Tracing puts every waypoint in the middle of a cell or on its edge. */
function looksTraced({ waypoints }: Path): boolean {
  return waypoints.every(({ x, y }) => Number.isInteger(2 * x) && Number.isInteger(2 * y));
}

/** The ends that enemies had, where all the starts or else all the exits are still on the road. */
function endsOf(paths: Path[], isRoad: IsRoad): { starts?: Point[]; exits?: Point[] } {
  const entered = new Set(
    paths.flatMap(({ waypoints }) => waypoints.flatMap(({ links }) => links.map(({ to }) => to))),
  );
  const starts = paths.map(({ waypoints }) => waypoints[0]!).filter(({ id }) => !entered.has(id));
  const exits = paths.map(({ waypoints }) => waypoints.at(-1)!).filter(({ links }) => links.length === 0);
  const areStillEnds = (ends: Point[]): boolean => ends.length > 0 && ends.map(cellAt).every(isRoad);
  if (areStillEnds(starts)) return { starts: starts.map(cellAt) };
  return areStillEnds(exits) ? { exits: exits.map(cellAt) } : {};
}

/** Traces a road that has changed afresh, for the strays that ran along it. Settles in `strays` what it finds out. */
export function retrace(
  level: Level,
  survey: Survey,
  road: { before: IsRoad; now: IsRoad; isChanged: boolean },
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
  const isRoad = (x: number, y: number): boolean => road.now({ x, y });
  const traced = traceRoad(
    { ...level, paths: [] },
    { ...(isMarked ? survey.trace : endsOf(followers, road.now)), isRoad },
  );
  const lines = traced.level.paths.map((path) => ({ name: path.name, points: path.waypoints, path }));
  const pairs = new Map([...matchPaths(followers, lines)].map(([old, { path }]) => [old, path]));
  // However far a road has moved, the first path is still the main one.
  const [main, mainLine] = [followers[0], lines[0]?.path];
  if (main && mainLine && !pairs.has(main) && ![...pairs.values()].includes(mainLine)) pairs.set(main, mainLine);
  for (const path of followers) {
    if (pairs.has(path)) strays.delete(path.id);
    else strays.set(path.id, partOn(road.now, path, level) < 1);
  }

  const matched = new Set(pairs.values());
  const named = [...level.paths];
  const added = traced.level.paths
    .filter((path) => !matched.has(path))
    .map((path) => named[named.push({ ...path, name: freeName(path.name, named) }) - 1]!);
  account.notes.push(...traced.notes.filter((note) => !note.startsWith('Guessed') || added.length > 0));
  // A traced road has no direction or names of its own that the level's could differ from.
  return mergePaths(level, { pairs, added, removed: [] }, { ...account, notes: [] });
}
