import type { Leg, Node } from './network.ts';
import { mix } from './numbers.ts';
import { Route, Run } from './route.ts';

/** The runs, routes and loops of a network, each worked out once and only where it is needed. */
export class RouteCache {
  readonly hasEvenFork: boolean;
  readonly hasRandomFork: boolean;
  readonly #runs: Run[] = [];
  readonly #runFrom = new Map<Leg, Run>();
  readonly #routes = new Map<number, Route>();
  #spare: Uint16Array | Uint32Array = new Uint16Array();
  readonly #escapes = new Map<Node, Leg | null>();

  constructor(nodes: readonly Node[]) {
    const forks = nodes.filter(({ out }) => out.length > 1);
    this.hasEvenFork = forks.some(({ random }) => !random);
    this.hasRandomFork = forks.some(({ random }) => random);
  }

  runOf(legs: readonly Leg[]): Run {
    return (this.#runs[this.#runs.length] = new Run(this.#runs.length, legs));
  }

  /** The run from a leg to the next fork, merge or exit. */
  runFrom(first: Leg): Run {
    let run = this.#runFrom.get(first);
    if (run) return run;
    const legs = [first];
    for (let { to } = first; to.out.length === 1 && to.waysIn === 1 && to !== first.from; { to } = to.out[0]!) {
      legs.push(to.out[0]!);
    }
    this.#runFrom.set(first, (run = this.runOf(legs)));
    return run;
  }

  /** Enemies who go the same way share one route, whatever their group. */
  routeOf(start: Node, runIds: readonly number[], loopRun: number): Route {
    let key = mix(start.path, loopRun);
    // The shift keeps the key a small integer.
    for (let i = 0; i < runIds.length; i++) key = mix(key, runIds[i]!) >> 1;
    let route = this.#routes.get(key);
    const isSame = route?.start === start && route.loopRun === loopRun && route.runIds.length === runIds.length;
    if (isSame && runIds.every((id, i) => id === route!.runIds[i])) return route!;
    this.#routes.set(key, (route = new Route(start, this.#runs, this.#keep(runIds), loopRun)));
    return route;
  }

  /** For a node on a loop: the first leg of a short way off the loop, or null when there is none. */
  escapeFrom(node: Node): Leg | null {
    if (!this.#escapes.has(node)) this.#mapLoop(node);
    return this.#escapes.get(node) ?? null;
  }

  /** Enemies can take a million routes of many runs, so their lists are small and cut from shared blocks. */
  #keep(runIds: readonly number[]): ArrayLike<number> {
    const Ids = this.#runs.length <= 2 ** 16 ? Uint16Array : Uint32Array;
    if (this.#spare.length < runIds.length || !(this.#spare instanceof Ids)) {
      this.#spare = new Ids(Math.max(runIds.length, Math.min(runIds.length * this.#routes.size, 2 ** 16)));
    }
    const kept = this.#spare.subarray(0, runIds.length);
    this.#spare = this.#spare.subarray(runIds.length);
    kept.set(runIds);
    return kept;
  }

  #mapLoop(node: Node): void {
    // Maps and sets visit what is added while they are iterated, so each loop here is a breadth-first search.
    const waysIn = new Map<Node, Leg[]>([[node, []]]);
    for (const from of waysIn.keys()) {
      for (const leg of waysOut(from)) {
        const { to } = this.runFrom(leg);
        if (!waysIn.get(to)?.push(leg)) waysIn.set(to, [leg]);
      }
    }
    const loop = new Set([node]);
    for (const to of loop) {
      this.#escapes.set(to, null);
      for (const leg of waysIn.get(to)!) loop.add(leg.from);
    }
    const escaped = new Set([...waysIn.keys()].filter((reached) => !loop.has(reached)));
    for (const to of escaped) {
      for (const leg of waysIn.get(to)!) {
        if (!escaped.has(leg.from)) this.#escapes.set(leg.from, leg);
        escaped.add(leg.from);
      }
    }
  }
}

/** The ways out that enemies really take. */
export function waysOut(node: Node): Leg[] {
  return node.out.filter((leg) => leg.share > 0);
}
