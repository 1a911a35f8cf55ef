import type { Leg, Node } from './network.ts';
import { fraction, GUARD, hashText, mix } from './numbers.ts';
import { waysOut, type Roads } from './roads.ts';
import { Route, type Run } from './route.ts';

// These bound the work for any level. docs/movement.md states them.
const MOST_ENEMIES = 10_080;
const MOST_RUNS_IN_ALL = 500_000;
const MOST_RUNS_IN_ROUTE = 20_000;
const LAPS_BEFORE_REPEAT = 60;
/** Past this many forks, an exact share for every route would take more than MOST_ENEMIES. */
const STREAM_DEPTH = 14;

/** How many went each way at a fork. */
class Tally {
  total = 0;
  readonly taken: number[] = [];

  /** How far `way` is behind its share, once `coming` more have passed. */
  owed(way: number, share: number, coming: number): number {
    return (this.total + coming) * share - (this.taken[way] ?? 0);
  }

  add(way: number): void {
    this.total++;
    this.taken[way] = (this.taken[way] ?? 0) + 1;
  }

  isEven(ways: readonly Leg[]): boolean {
    return ways.every((leg, way) => Math.abs(this.owed(way, leg.share, 0)) < GUARD);
  }
}

/** The enemies that have made the same choices so far, at their next fork. */
class Stream extends Tally {
  readonly next: Stream[] = [];
  route: Route | undefined;
}

/** A place where runs meet. */
interface Junction {
  readonly ways: readonly Leg[];
  readonly hash: number;
  /** The whole group's choices, for each lap. */
  readonly laps: Tally[];
  /** The enemy being dealt, its own earlier choices here, and where in its route it first and last came by. */
  enemy: number;
  own: Tally;
  first: number;
  latest: number;
}

/**
 * Deals a group's enemies their routes, in order of index, so that no choice depends on the count or on another group.
 * Dealing stops when the pattern would repeat, after which enemy i takes `routes[i % routes.length]`.
 */
export class Dealer {
  readonly routes: Route[] = [];
  readonly #start: Node;
  readonly #roads: Roads;
  readonly #hash: number;
  readonly #junctions = new Map<Node, Junction>();
  readonly #everyone = new Stream();
  #unevenStreams = 0;
  #canRepeat = true;
  #runsDealt = 0;
  #finished = false;

  constructor(start: Node, roads: Roads, hash: number) {
    this.#start = start;
    this.#roads = roads;
    this.#hash = hash;
  }

  /** Makes sure that `routes` answers for every enemy up to `index`. */
  dealThrough(index: number): void {
    while (!this.#finished && this.routes.length <= index) {
      const route = this.#deal(this.routes.length);
      this.routes.push(route);
      this.#runsDealt += route.runs.length;
      this.#finished =
        (this.#canRepeat && this.#unevenStreams === 0) ||
        this.routes.length >= MOST_ENEMIES ||
        this.#runsDealt >= MOST_RUNS_IN_ALL;
    }
  }

  #deal(enemy: number): Route {
    const runs: Run[] = [];
    let stream: Stream | undefined = this.#everyone;
    let choices = 0;
    let lastChoice = -1;
    let loopRun = -1;
    for (let node = this.#start; node.out.length > 0; node = runs.at(-1)!.to) {
      const junction = this.#visit(node, enemy, runs.length);
      const { ways } = junction;
      let leg = ways[0]!;
      if (ways.length === 1) {
        if (junction.latest > lastChoice) loopRun = junction.latest;
      } else {
        const lap = junction.own.total;
        const overlong = lap > 0 && runs.length >= MOST_RUNS_IN_ROUTE;
        const escape = overlong || lap >= LAPS_BEFORE_REPEAT ? this.#roads.escapeFrom(node) : undefined;
        if (escape === null) loopRun = junction.first;
        else if (escape && overlong) leg = escape;
        else {
          const way: number = node.random ? this.#draw(junction) : this.#share(junction, stream);
          junction.own.add(way);
          leg = ways[way]!;
          stream = stream && ++choices < STREAM_DEPTH ? (stream.next[way] ??= new Stream()) : undefined;
        }
        if (escape !== undefined || !stream) {
          stream = undefined;
          this.#canRepeat = false;
        }
        lastChoice = runs.length;
      }
      if (loopRun >= 0) break;
      junction.latest = runs.length;
      runs.push(this.#roads.runFrom(leg));
    }
    if (!stream) return new Route(this.#start, runs, loopRun);
    return (stream.route ??= new Route(this.#start, runs, loopRun));
  }

  #visit(node: Node, enemy: number, position: number): Junction {
    let junction = this.#junctions.get(node);
    if (!junction) {
      const hash = node.random ? mix(this.#hash, hashText(node.id)) : 0;
      junction = { ways: waysOut(node), hash, laps: [], enemy, own: new Tally(), first: position, latest: -1 };
      this.#junctions.set(node, junction);
    } else if (junction.enemy !== enemy) {
      junction.enemy = enemy;
      junction.own = new Tally();
      junction.first = position;
      junction.latest = -1;
    }
    return junction;
  }

  #draw({ ways, hash, enemy, own }: Junction): number {
    this.#canRepeat = false;
    let left = fraction(mix(mix(hash, enemy), own.total));
    let way = 0;
    while (way < ways.length - 1 && (left -= ways[way]!.share) >= 0) way++;
    return way;
  }

  /**
   * No way may get ahead of its share of the group on this lap, which makes every fork exact. Next, none should get
   * ahead of its share of the stream, which spreads enemies over the routes through forks in a row. Last, the way owed
   * most wins, counting this enemy's earlier laps, which takes it off a loop in the end.
   */
  #share({ ways, laps, own }: Junction, stream: Stream | undefined): number {
    const lap = (laps[own.total] ??= new Tally());
    let best = 0;
    let mostOwed = -Infinity;
    for (let way = 0; way < ways.length; way++) {
      const { share } = ways[way]!;
      const owedByGroup = lap.owed(way, share, 1);
      if (owedByGroup < GUARD) continue;
      const streamHadEnough = stream && stream.owed(way, share, 1) < GUARD;
      const owed = owedByGroup + own.owed(way, share, 0) - (streamHadEnough ? MOST_RUNS_IN_ROUTE : 0);
      if (owed > mostOwed + GUARD) {
        best = way;
        mostOwed = owed;
      }
    }
    lap.add(best);
    if (stream) {
      if (stream.isEven(ways)) this.#unevenStreams++;
      stream.add(best);
      if (stream.isEven(ways)) this.#unevenStreams--;
    }
    return best;
  }
}
