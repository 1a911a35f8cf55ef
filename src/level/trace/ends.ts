import { boundsOf } from '../geometry.ts';
import { distancesFrom, otherEnd, type Junction, type Corridor } from './graph.ts';
import type { Lattice } from './lattice.ts';

export interface Ends {
  starts: Junction[];
  exits: Junction[];
  /** On a road with no way out, the corridor that leads from the one "exit" back round. */
  loop?: Corridor;
}

/** -1 on the map's left or top edge, 1 on its right or bottom edge, 0 inside. */
function edgeOf(end: Junction, { width, height }: Lattice): number {
  const corridor = end.corridors[0]!;
  const before = (corridor.from === end ? corridor.corners[0] : corridor.corners.at(-1)) ?? otherEnd(corridor, end);
  const side = (at: number, size: number): number => Number(at === size - 1) - Number(at === 0);
  const [across, down] = [side(end.x, width), side(end.y, height)];
  // In a corner of the map, the way the road runs tells which edge it meets.
  return before.y === end.y ? across || down : down || across;
}

/** Parts ends down the middle of the longer side of their box. */
function splitByPlace(ends: Junction[]): Ends {
  const { left, right, top, bottom } = boundsOf(ends);
  const isStart = ({ x, y }: Junction): boolean =>
    right - left >= bottom - top ? 2 * x < left + right : 2 * y < top + bottom;
  return { starts: ends.filter(isStart), exits: ends.filter((end) => !isStart(end)) };
}

function guessEnds(tips: Junction[], lattice: Lattice): Ends {
  if (tips.length < 2) return { starts: tips, exits: [] };
  const on = (edge: number): Junction[] => tips.filter((tip) => edgeOf(tip, lattice) === edge);
  const [starts, inner, exits] = [on(-1), on(0), on(1)];
  if (starts.length > 0 && exits.length > 0) return { starts, exits };
  if (starts.length + exits.length > 1) return splitByPlace([...starts, ...exits]);
  if (starts.length > 0) return { starts, exits: inner };
  return exits.length > 0 ? { starts: inner, exits } : splitByPlace(inner);
}

function farthestFrom(sources: Junction[]): Junction[] {
  const [junction, far] = [...distancesFrom(sources)].reduce((best, entry) => (entry[1] > best[1] ? entry : best));
  return far > 0 ? [junction] : [];
}

/** Walks on from `start` until a corridor leads back to where it has been. */
function findLoop(start: Junction): { last: Junction; loop: Corridor } | undefined {
  const [seen, walked, stack] = [new Set([start]), new Set<Corridor>(), [start]];
  for (let at = stack.at(-1); at; at = stack.at(-1)) {
    const corridor = at.corridors.find((way) => !walked.has(way));
    if (!corridor) {
      stack.pop();
      continue;
    }
    const next = otherEnd(corridor, at);
    if (seen.has(next)) return { last: at, loop: corridor };
    walked.add(corridor);
    seen.add(next);
    stack.push(next);
  }
  return undefined;
}

/** Where enemies come onto a road and leave it: as marked, and guessed where there is no mark. */
export function chooseEnds(road: Junction[], marked: Ends, lattice: Lattice): Ends {
  let { starts, exits } = marked;
  const taken = new Set([...starts, ...exits]);
  const tips = road.filter((junction) => junction.corridors.length === 1 && !taken.has(junction));
  const edgeTips = tips.filter((tip) => edgeOf(tip, lattice) !== 0);
  const bestTips = edgeTips.length > 0 ? edgeTips : tips;
  if (taken.size === 0) ({ starts, exits } = guessEnds(tips, lattice));
  else if (starts.length === 0) starts = bestTips.length > 0 ? bestTips : farthestFrom(exits);
  else if (exits.length === 0) exits = bestTips;

  if (starts.length === 0) starts = road.slice(0, 1);
  if (exits.length > 0) return { starts, exits };
  const ring = findLoop(starts[0]!);
  if (!ring) return { starts, exits: farthestFrom(starts) };
  return { starts: starts.filter((start, i) => i === 0 || start !== ring.last), exits: [ring.last], loop: ring.loop };
}

/** The starts with the longest way to go first, which makes that way the main road. */
export function farthestFirst({ starts, exits }: Ends): Junction[] {
  const toExit = distancesFrom(exits);
  return starts.toSorted((a, b) => toExit.get(b)! - toExit.get(a)!);
}
