import { addPath, newPath } from '../kinds/path.ts';
import { newWaypoint } from '../create.ts';
import { reversePaths } from '../edits/reverse.ts';
import type { Point } from '../geometry.ts';
import { idMaker } from '../ids.ts';
import { itemsOf, newIds } from '../items.ts';
import { LIMITS } from '../limits.ts';
import { PATH_COLORS } from '../looks.ts';
import type { Level, Path, Waypoint } from '../schema.ts';
import { commonestTile, tileIndexes } from '../tiles.ts';
import { counted, figure, namesOf } from '../wording.ts';
import { branchesOf, type Stop } from './branches.ts';
import { CentreLine } from './centreLine.ts';
import { chooseEnds, farthestFirst } from './ends.ts';
import { flowOf } from './flow.ts';
import { roadsOf, type Junction } from './graph.ts';
import { Lattice } from './lattice.ts';
import { placeMarks } from './marks.ts';
import { withoutFollowedRoads } from './followed.ts';

export interface TraceOptions {
  /** By default the walkable tiles, or only bridges and the unbuildable ones when there are such types, less any road that has a path. */
  isRoad?: (x: number, y: number) => boolean;
  /** Where enemies come on, on or beside the road. Guessed for a road that has none. */
  starts?: Point[];
  exits?: Point[];
  /** Whether to turn the traced paths round. */
  reversed?: boolean | undefined;
}

export interface Trace {
  level: Level;
  /** The new paths, the main road first. */
  pathIds: string[];
  /** What was guessed or left out, in sentences for the designer. */
  notes: string[];
}

const PLACES_NAMED = 4;
/** A new tile type is buildable, and few would think to change that for a bridge. */
const CROSSING = /bridge|\bford/i;

/** The road that has no path yet, and what was left out of it. */
function paintedRoad(level: Level): { isRoad: (x: number, y: number) => boolean; skipped: string[] } {
  const types = level.tiles?.types ?? [];
  const hasRoadType = types.some((type) => type.walkable && !type.buildable);
  const isRoadType = types.map(
    (type) => type.walkable && (!hasRoadType || !type.buildable || CROSSING.test(type.name)),
  );
  const indexes = tileIndexes(level);
  const { isRoad, followers } = withoutFollowedRoads(
    level,
    (x, y) => isRoadType[indexes[y * level.grid.width + x]!] ?? false,
  );
  const ground = commonestTile(level);
  const open = types.filter((type, i) => type.walkable && !isRoadType[i] && i !== ground && indexes.includes(i));
  const skipped = [
    followers.length > 0 &&
      `Left alone the road under ${namesOf(followers, 'path')}. To trace it afresh, delete ${followers.length > 1 ? 'them' : 'that path'} first.`,
    open.length > 0 &&
      `Did not take ${namesOf(
        open.map(({ symbol, name }) => ({ id: symbol, name })),
        'tile type',
      )} for road, as it is buildable.`,
  ].filter((text) => text !== false);
  return { isRoad, skipped };
}

/** A sentence that ends in a few of these places, or none when there are no places. */
function note(opening: string, places: Point[]): string[] {
  if (places.length === 0) return [];
  const named = places.slice(0, PLACES_NAMED).map(({ x, y }) => `(${figure(x)}, ${figure(y)})`);
  const more = places.length > PLACES_NAMED ? ` and ${places.length - PLACES_NAMED} more` : '';
  return [`${opening} ${named.join(', ')}${more}.`];
}

function traceRuns(lattice: Lattice, options: TraceOptions): { runs: Stop[][]; notes: string[] } {
  const starts = placeMarks(lattice, options.starts ?? []);
  const exits = placeMarks(lattice, options.exits ?? []);
  const line = new CentreLine(lattice, new Set([...starts.spots, ...exits.spots]));
  const markOrder = new Map([...starts.spots].map((spot, i) => [spot, i]));
  const inMarkedOrder = (junctions: Junction[]): Junction[] =>
    junctions.toSorted((a, b) => markOrder.get(a.spot)! - markOrder.get(b.spot)!);
  const traced = roadsOf(line).map((road) => {
    const marked = {
      starts: road.filter(({ spot }) => starts.spots.has(spot)),
      exits: road.filter(({ spot }) => exits.spots.has(spot) && !starts.spots.has(spot)),
    };
    const ends = chooseEnds(road, marked, lattice);
    const ways = flowOf(road, ends);
    const walked = new Set(ways.map((way) => way.corridor));
    const reached = new Set(ways.flatMap(({ from, to }) => [from, to]));
    const skipped = road.filter(({ corridors }) => corridors.some((corridor) => !walked.has(corridor)));
    const deadEnds = skipped.filter(({ corridors }) => corridors.length === 1);
    return {
      runs: branchesOf(ways, marked.starts.length > 0 ? inMarkedOrder(ends.starts) : farthestFirst(ends)),
      isMarked: marked.starts.length > 0,
      guessedStarts: marked.starts.length > 0 ? [] : ends.starts.filter((start) => reached.has(start)),
      guessedExits: marked.exits.length > 0 || ends.loop ? [] : ends.exits.filter((exit) => reached.has(exit)),
      loops: ends.loop ? ends.starts.slice(0, 1) : [],
      leftOut: deadEnds.length > 0 ? deadEnds : skipped,
      specks: road.filter(({ corridors }) => corridors.length === 0),
    };
  });
  const all = (key: Exclude<keyof (typeof traced)[number], 'runs' | 'isMarked'>): Point[] =>
    traced.flatMap((road) => road[key]);
  return {
    runs: traced.toSorted((a, b) => Number(b.isMarked) - Number(a.isMarked)).flatMap((road) => road.runs),
    notes: [
      ...note('Ignored a start with no road beside it, at', starts.missed),
      ...note('Ignored an exit with no road beside it, at', exits.missed),
      ...note('Guessed that enemies start at', all(options.reversed ? 'guessedExits' : 'guessedStarts')),
      ...note('Guessed that enemies leave at', all(options.reversed ? 'guessedStarts' : 'guessedExits')),
      ...note('Made a loop of the road with no way out that starts at', all('loops')),
      ...note('Left out dead ends and road that is on no way to an exit, at', all('leftOut')),
      ...note('Left out road too short to walk, at', all('specks')),
    ],
  };
}

function pathsOf(level: Level, runs: Stop[][]): Path[] {
  const nextWaypointId = newIds(level, 'waypoint');
  const ids = new Map(runs.flat().map((stop) => [stop, nextWaypointId()]));
  const waypointsOf = (run: Stop[]): Waypoint[] =>
    run.map((stop, i) => ({
      ...newWaypoint(ids.get(stop)!, stop),
      links: stop.next.filter((next) => next !== run[i + 1]).map((next) => ({ to: ids.get(next)!, weight: 1 })),
    }));
  // newPath looks through every path, which is too slow to repeat for the thousands that a maze has.
  const model = newPath(level, [], 'Road');
  const names = [...level.paths.map((path) => path.name), model.name];
  const nextRoadName = idMaker('Road ', [...names, 'Road 1']);
  const nextBranchName = idMaker('Branch ', names);
  const nextPathId = newIds(level, 'path');
  const firstColor = PATH_COLORS.indexOf(model.color!);
  return runs.map((run, i) => ({
    ...model,
    id: nextPathId(),
    name: i === 0 ? model.name : run[0]!.isStart ? nextRoadName() : nextBranchName(),
    color: PATH_COLORS[(firstColor + i) % PATH_COLORS.length]!,
    waypoints: waypointsOf(run),
  }));
}

/** Adds paths along the middle of the painted road, with a waypoint at each corner and fork. */
export function traceRoad(level: Level, options: TraceOptions = {}): Trace {
  const { isRoad, skipped } = options.isRoad ? { isRoad: options.isRoad, skipped: [] } : paintedRoad(level);
  const lattice = new Lattice(level.grid.width, level.grid.height, isRoad);
  if (!lattice.road.includes(1)) {
    const notes = skipped.length > 0 ? skipped : ['There is no road to trace. Paint one with a walkable tile first.'];
    return { level, pathIds: [], notes };
  }
  const { runs, notes } = traceRuns(lattice, options);
  notes.push(...skipped);
  const needed = runs.reduce((sum, run) => sum + run.length, 0);
  if (needed === 0) return { level, pathIds: [], notes };
  if (needed + itemsOf(level, 'waypoint').length > LIMITS.waypoints) {
    const refusal = `Nothing was traced: the road needs ${counted(needed, 'waypoint')}, which takes the level past the limit of ${LIMITS.waypoints}.`;
    return { level, pathIds: [], notes: [refusal] };
  }
  const paths = pathsOf(level, runs);
  const withMain = addPath(level, paths[0]!);
  const traced = { ...withMain, paths: withMain.paths.concat(paths.slice(1)) };
  const pathIds = paths.map((path) => path.id);
  return { level: options.reversed ? reversePaths(traced, pathIds).level : traced, pathIds, notes };
}
