import { distance, type Point } from '../geometry.ts';
import type { CentreLine } from './centreLine.ts';

/** An end, a fork, a mark, or the one place at which a bare ring is entered. */
export interface Junction extends Point {
  spot: number;
  corridors: Corridor[];
}

/** The road from one junction to the next. */
export interface Corridor {
  from: Junction;
  to: Junction;
  corners: Point[];
  length: number;
}

/** Caps the work spent on one slope, which keeps tracing linear. */
const MOST_STEPS_CUT = 32;

export function otherEnd(corridor: Corridor, junction: Junction): Junction {
  return corridor.from === junction ? corridor.to : corridor.from;
}

/** The turns of a run of spots. A flight of small steps inside a wide road is a slope, and is cut straight. */
function cornersOf({ lattice, depth }: CentreLine, run: number[]): Point[] {
  const turns = run.filter((spot, i) => i === 0 || i === run.length - 1 || spot - run[i - 1]! !== run[i + 1]! - spot);
  const points = turns.map((spot) => lattice.pointAt(spot));
  const corners: Point[] = [];
  let lastKept = 0;
  for (let i = 1; i < points.length - 1; i++) {
    const [before, here, after] = [points[i - 1]!, points[i]!, points[i + 1]!];
    const isStep = depth[turns[i]!]! > 1 && distance(before, here) <= 1 && distance(here, after) <= 1;
    const from = points[lastKept]!;
    const goesOn = distance(from, after) > distance(from, here);
    if (isStep && goesOn && i - lastKept < MOST_STEPS_CUT && lattice.holdsLine(from, after)) continue;
    corners.push(here);
    lastKept = i;
  }
  return corners;
}

/** The junctions of each separate road, the longest road first. */
export function roadsOf(line: CentreLine): Junction[][] {
  const seen = new Uint8Array(line.kept.length);
  const roads: { junctions: Junction[]; length: number }[] = [];

  const explore = (first: number): void => {
    const junctions = new Map<number, Junction>();
    const junctionAt = (spot: number): Junction => {
      if (!junctions.has(spot)) junctions.set(spot, { ...line.lattice.pointAt(spot), spot, corridors: [] });
      return junctions.get(spot)!;
    };
    let total = 0;
    junctionAt(first);
    for (const from of junctions.values()) {
      seen[from.spot] = 1;
      for (const next of line.neighbours(from.spot)) {
        if (seen[next]) continue;
        const run = line.follow(from.spot, next);
        const to = junctionAt(run.at(-1)!);
        for (const spot of run.slice(1, -1)) seen[spot] = 1;
        const corners = cornersOf(line, run);
        const length = [...corners, to].reduce((sum, point, i) => sum + distance(corners[i - 1] ?? from, point), 0);
        const corridor = { from, to, corners, length };
        from.corridors.push(corridor);
        to.corridors.push(corridor);
        total += length;
      }
    }
    roads.push({ junctions: [...junctions.values()], length: total });
  };

  line.kept.forEach((on, spot) => {
    if (on && !seen[spot] && (line.marked.has(spot) || line.neighbours(spot).length !== 2)) explore(spot);
  });
  // What is left is bare rings.
  line.kept.forEach((on, spot) => {
    if (on && !seen[spot]) explore(spot);
  });
  return roads.toSorted((a, b) => b.length - a.length).map((road) => road.junctions);
}

/** How far each junction is from the nearest source, by the way with the fewest junctions. */
export function distancesFrom(sources: Junction[]): Map<Junction, number> {
  const distances = new Map(sources.map((source) => [source, 0]));
  for (const [junction, far] of distances) {
    for (const corridor of junction.corridors.toSorted((a, b) => a.length - b.length)) {
      const other = otherEnd(corridor, junction);
      if (!distances.has(other)) distances.set(other, far + corridor.length);
    }
  }
  return distances;
}
