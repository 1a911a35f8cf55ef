import { EvenFork, Stream, Tally } from './evenFork.ts';
import type { Leg, Node } from './network.ts';
import { fraction, hashText, mix } from './numbers.ts';
import { waysOut, type RouteCache } from './routeCache.ts';
import type { Route } from './route.ts';

// These bound the work for any group. docs/movement.md states them.
export const MOST_CHOICES = 10_080;
const MOST_RUNS_IN_ALL = 500_000;
const MOST_RUNS_IN_ROUTE = 20_000;
const LAPS_BEFORE_REPEAT = 60;
/** Past this many forks, an exact share for every route would take more than MOST_CHOICES enemies. */
const STREAM_DEPTH = 14;

/** A place where runs meet. */
class Junction {
  readonly node: Node;
  readonly ways: readonly Leg[];
  readonly shares: readonly number[];
  readonly even: EvenFork | undefined;
  readonly hash: number;
  /** For each way that has been taken: its run, and the junction at the end of that. */
  readonly next: { runId: number; junction: Junction }[] = [];
  escape: Leg | null | undefined;
  /** The enemy that is choosing, its own earlier choices here, and where in its route it first and last came by. */
  enemy = -1;
  laps = 0;
  own: Tally | undefined;
  first = 0;
  latest = -1;

  constructor(node: Node, groupHash: number) {
    this.node = node;
    this.ways = waysOut(node);
    this.shares = this.ways.map(({ share }) => share);
    this.even = node.random ? undefined : new EvenFork(this.shares);
    this.hash = mix(groupHash, hashText(node.id));
  }

  visit(enemy: number, position: number): void {
    if (enemy === this.enemy) return;
    this.enemy = enemy;
    this.laps = 0;
    this.own = undefined;
    this.first = position;
    this.latest = -1;
  }

  choose(stream: Stream | undefined): number {
    const lap = this.laps++;
    let way = 0;
    if (this.even) (this.own ??= new Tally()).add((way = this.even.choose(stream, this.own)));
    else {
      let left = fraction(mix(mix(this.hash, this.enemy), lap));
      // Counted without a branch, which no processor could predict.
      for (let i = 1; i < this.shares.length; i++) way += Number((left -= this.shares[i - 1]!) >= 0);
    }
    return way;
  }
}

/**
 * Chooses the routes of a group's enemies, in order of index, so that no choice depends on the count or on another
 * group. It stops when the pattern would repeat, after which enemy i takes `routes[i % routes.length]`.
 */
export class RouteChooser {
  readonly #routes: Route[] = [];
  readonly #start: Node;
  readonly #routeCache: RouteCache;
  readonly #hash: number;
  readonly #mostEnemies: number;
  readonly #junctions = new Map<Node, Junction>();
  /** Undefined where no fork is even, and once the choosing is done. */
  #everyone: Stream | undefined;
  #isDone = false;
  #runsLeft: number;
  #unevenStreams = 0;
  #canRepeat = true;

  constructor(start: Node, routeCache: RouteCache, hash: number, enemies = Infinity, runsEach = Infinity) {
    this.#start = start;
    this.#routeCache = routeCache;
    this.#hash = hash;
    this.#everyone = routeCache.hasEvenFork ? new Stream(1) : undefined;
    this.#mostEnemies = Math.min(enemies, MOST_CHOICES);
    this.#runsLeft = Math.min(this.#mostEnemies * runsEach, MOST_RUNS_IN_ALL);
  }

  /** The routes so far, which answer for at least this many enemies. */
  routesFor(enemies: number): readonly Route[] {
    const routes = this.#routes;
    while (!this.#isDone && routes.length < enemies) {
      const route = this.#choose(routes.length);
      const isFull = routes.push(route) >= this.#mostEnemies || (this.#runsLeft -= route.runIds.length) <= 0;
      if (!isFull && !(this.#canRepeat && this.#unevenStreams === 0)) continue;
      this.#isDone = true;
      this.#everyone = undefined;
      this.#junctions.clear();
    }
    return routes;
  }

  #choose(enemy: number): Route {
    const runIds: number[] = [];
    let stream = this.#everyone;
    let choices = 0;
    let lastChoice = -1;
    let loopRun = -1;
    for (let junction = this.#junctionAt(this.#start); junction.ways.length > 0;) {
      junction.visit(enemy, runIds.length);
      let way = 0;
      if (junction.ways.length === 1) {
        if (junction.latest > lastChoice) loopRun = junction.latest;
      } else {
        const overlong = junction.laps > 0 && runIds.length >= MOST_RUNS_IN_ROUTE;
        const lapping = overlong || junction.laps >= LAPS_BEFORE_REPEAT;
        const escape = lapping ? (junction.escape ??= this.#routeCache.escapeFrom(junction.node)) : undefined;
        if (escape === null) loopRun = junction.first;
        else if (escape && overlong) way = junction.ways.indexOf(escape);
        else {
          way = junction.choose(stream);
          stream &&= this.#follow(stream, junction, way, ++choices < STREAM_DEPTH);
        }
        if (lapping) stream = undefined;
        this.#canRepeat &&= stream !== undefined && junction.even !== undefined;
        lastChoice = runIds.length;
      }
      if (loopRun >= 0) break;
      junction.latest = runIds.length;
      const next = junction.next[way] ?? this.#explore(junction, way);
      runIds.push(next.runId);
      junction = next.junction;
    }
    // Repeating the loop's first run gives every leg the same neighbours on every lap, which lanes depend on.
    if (loopRun >= 0) runIds.push(runIds[loopRun++]!);
    return this.#routeCache.routeOf(this.#start, runIds, loopRun);
  }

  /** Counts a choice, and gives the stream of those who made it. */
  #follow(stream: Stream, { even, shares }: Junction, way: number, deeper: boolean): Stream | undefined {
    if (even) {
      if (stream.isEven(shares)) this.#unevenStreams++;
      stream.add(way);
      if (stream.isEven(shares)) this.#unevenStreams--;
    }
    return deeper ? (stream.next[way] ??= new Stream(even?.isEqual ? stream.oneIn * shares.length : NaN)) : undefined;
  }

  #explore(junction: Junction, way: number): Junction['next'][number] {
    const run = this.#routeCache.runFrom(junction.ways[way]!);
    return (junction.next[way] = { runId: run.id, junction: this.#junctionAt(run.to) });
  }

  #junctionAt(node: Node): Junction {
    if (!this.#junctions.has(node)) this.#junctions.set(node, new Junction(node, this.#hash));
    return this.#junctions.get(node)!;
  }
}
