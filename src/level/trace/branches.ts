import type { Point } from '../geometry.ts';
import type { Way } from './flow.ts';
import type { Junction } from './graph.ts';

/** A waypoint to be. */
export interface Stop extends Point {
  next: Stop[];
  waysIn: number;
  isStart: boolean;
}

function isMidRun(before: Point, stop: Stop): boolean {
  if (stop.isStart || stop.waysIn !== 1 || stop.next.length !== 1) return false;
  const after = stop.next[0]!;
  const [inX, inY, outX, outY] = [stop.x - before.x, stop.y - before.y, after.x - stop.x, after.y - stop.y];
  return inX * outY === inY * outX && inX * outX + inY * outY > 0;
}

/** Links up the junctions and corners of these ways, and gives the starts that lead anywhere. */
function startStops(ways: Way[], starts: Junction[]): Stop[] {
  const stops = new Map<Point, Stop>();
  const stopAt = (point: Point): Stop => {
    if (!stops.has(point)) stops.set(point, { x: point.x, y: point.y, next: [], waysIn: 0, isStart: false });
    return stops.get(point)!;
  };
  for (const { from, to, corridor } of ways) {
    let last = stopAt(from);
    for (const point of [...(corridor.from === from ? corridor.corners : corridor.corners.toReversed()), to]) {
      const stop = stopAt(point);
      last.next.push(stop);
      stop.waysIn++;
      last = stop;
    }
  }
  const first = starts.map(stopAt).filter((stop) => stop.next.length > 0);
  for (const stop of first) stop.isStart = true;
  return first;
}

/** Cuts the ways into runs, one a path: first one from each start, then the branches off them. */
export function branchesOf(ways: Way[], starts: Junction[]): Stop[][] {
  const first = startStops(ways, starts);
  const placed = new Set(first);
  const runFrom = (head: Stop): Stop[] => {
    const run = [head];
    placed.add(head);
    for (const stop of run) {
      stop.next = stop.next.map((next) => {
        while (isMidRun(stop, next)) next = next.next[0]!;
        return next;
      });
      const onward = stop.next.find((next) => !placed.has(next));
      if (!onward) break;
      placed.add(onward);
      run.push(onward);
    }
    return run;
  };
  const runs = first.map(runFrom);
  for (const run of runs) {
    for (const stop of run) for (const next of stop.next) if (!placed.has(next)) runs.push(runFrom(next));
  }
  return runs;
}
