import type { Leg, Node } from './network.ts';
import { createRun, type Run } from './route.ts';

/** What all groups learn about a network as they walk it, worked out once and only where needed. */
export class Roads {
  readonly #runs = new Map<Leg, Run>();
  readonly #escapes = new Map<Node, Leg | null>();

  runFrom(leg: Leg): Run {
    let run = this.#runs.get(leg);
    if (!run) this.#runs.set(leg, (run = createRun(leg)));
    return run;
  }

  /** For a node on a loop: the first leg of a short way off the loop, or null when there is none. */
  escapeFrom(node: Node): Leg | null {
    if (!this.#escapes.has(node)) this.#mapLoop(node);
    return this.#escapes.get(node) ?? null;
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
