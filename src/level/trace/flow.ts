import type { Ends } from './ends.ts';
import { distancesFrom, otherEnd, type Junction, type Corridor } from './graph.ts';

/** A corridor with the way it is walked. */
export interface Way {
  from: Junction;
  to: Junction;
  corridor: Corridor;
}

// All starts are numbered as one node and all exits as another.
const START = 0;
const EXIT = 1;

/**
 * Tarjan's st-numbering: ranks nodes so that each has a neighbour before it and one after it.
 * A node that no route from START to EXIT can pass without doubling back gets no rank (-1).
 */
function rankNodes(neighbours: number[][]): Int32Array {
  const table = (): Int32Array => new Int32Array(neighbours.length).fill(-1);
  const [visit, parent, low, tried] = [table(), table(), table(), table()];
  const visited = [START, EXIT];
  for (const node of visited) visit[node] = low[node] = node;
  for (let at = EXIT; at >= 0;) {
    const next = neighbours[at]![++tried[at]!];
    if (next === undefined) {
      const above = parent[at]!;
      if (above >= 0) low[above] = Math.min(low[above]!, low[at]!);
      at = above;
    } else if (visit[next]! < 0) {
      visit[next] = low[next] = visited.push(next) - 1;
      parent[next] = at;
      at = next;
    } else low[at] = Math.min(low[at]!, visit[next]!);
  }

  const [before, after] = [table(), table()];
  const join = (a: number, b: number): void => {
    after[a] = b;
    if (b >= 0) before[b] = a;
  };
  join(START, EXIT);
  const liesEarlier = new Uint8Array(neighbours.length);
  liesEarlier[START] = 1;
  for (const node of visited.slice(2)) {
    const above = parent[node]!;
    if (before[above]! < 0 || low[node]! >= visit[above]!) continue;
    const goesBefore = liesEarlier[visited[low[node]!]!] === 1;
    const [left, right] = goesBefore ? [before[above]!, above] : [above, after[above]!];
    join(left, node);
    join(node, right);
    liesEarlier[above] = goesBefore ? 0 : 1;
  }
  const rank = table();
  for (let node = START, count = 0; node >= 0; node = after[node]!) rank[node] = count++;
  return rank;
}

/** Directs the corridors that lie between starts and exits, with no cycle. Ways nearer an exit come first. */
export function flowOf(road: Junction[], { starts, exits, loop }: Ends): Way[] {
  const nodes = new Map(road.map((junction, i) => [junction, i + 2]));
  for (const start of starts) nodes.set(start, START);
  for (const exit of exits) nodes.set(exit, EXIT);
  const nodeOf = (junction: Junction): number => nodes.get(junction)!;
  const corridors = road
    .flatMap((junction) => junction.corridors.filter((corridor) => corridor.from === junction))
    .filter((corridor) => corridor !== loop && nodeOf(corridor.from) !== nodeOf(corridor.to));
  const neighbours = Array.from({ length: road.length + 2 }, (): number[] => []);
  for (const { from, to } of corridors) {
    neighbours[nodeOf(from)]!.push(nodeOf(to));
    neighbours[nodeOf(to)]!.push(nodeOf(from));
  }
  const ranks = rankNodes(neighbours);
  const rank = (junction: Junction): number => ranks[nodeOf(junction)]!;
  const used = corridors.filter(({ from, to }) => rank(from) >= 0 && rank(to) >= 0);
  const directBy = (order: (junction: Junction) => number): Way[] =>
    used.map((corridor) => {
      const { from, to } = corridor;
      const forwards = (order(from) - order(to) || rank(from) - rank(to)) < 0;
      return forwards ? { from, to, corridor } : { from: to, to: from, corridor };
    });

  // The numbering always works but may wander, so plain progress towards an exit is used where it strands nobody.
  const [fromStart, toExit] = [distancesFrom(starts), distancesFrom(exits)];
  const direct = directBy((at) => fromStart.get(at)! / (fromStart.get(at)! + toExit.get(at)!));
  const entered = new Set(direct.map(({ to }) => to));
  const left = new Set(direct.map(({ from }) => from));
  const isSound = direct.every(
    ({ from, to }) => (nodeOf(from) === START || entered.has(from)) && (nodeOf(to) === EXIT || left.has(to)),
  );
  const remaining = ({ to, corridor }: Way): number => corridor.length + toExit.get(to)!;
  const ways = (isSound ? direct : directBy(rank)).toSorted((a, b) => remaining(a) - remaining(b));
  if (loop) {
    const [from, to] = [exits[0]!, otherEnd(loop, exits[0]!)];
    if (from === to || left.has(to)) ways.push({ from, to, corridor: loop });
  }
  return ways;
}
