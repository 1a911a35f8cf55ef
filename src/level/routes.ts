import { amount, waysOut, type Leg, type Node, type Route, type Run } from '../core/internal.ts';
import { derived } from './derived.ts';
import { distinctNames } from './distinctNames.ts';
import { LIMITS } from './limits.ts';
import { networkOf, spawnNodes } from './network.ts';
import type { Level } from './schema.ts';
import { modelOf } from './simulation.ts';
import { nameOf } from './wording.ts';

/** A route from a spawn to an exit, or to the first waypoint that it meets again. */
export interface NamedRoute {
  readonly route: Route;
  /** Distinct within the level. */
  readonly name: string;
  /** The part of the spawn's enemies that go this way, 0 to 1. */
  readonly share: number;
}

export interface Routes {
  routes: NamedRoute[];
  /** There are more than `LIMITS.routes`, and only that many are listed. */
  tooMany: boolean;
}

/** A junction on the way so far, with the share that reaches it and the names of the turns taken. */
interface Visit {
  node: Node;
  share: number;
  via: string[];
}

const MOST_VIAS = 3;

export const routesOf = derived((level) => [networkOf(level), ...spawnNodes(level)], findRoutes);

function findRoutes(level: Level): Routes {
  const routes: NamedRoute[] = [];
  const { routeCache } = networkOf(level);
  const distinct = distinctNames((name, copy) => `${name} (${copy})`);
  for (const start of spawnNodes(level)) {
    const runsBefore = new Map<Node, number>();
    const open: (Visit & { ways: Leg[] })[] = [];
    const runIds: number[] = [];
    // A spawn is the one waypoint that a route can meet again in the middle of a run.
    const stopAtSpawn = (run: Run): Run => {
      const count = start.waysIn === 1 ? run.legs.findIndex((leg) => leg.to === start) + 1 : 0;
      return count === 0 ? run : routeCache.runOf(run.legs.slice(0, count));
    };
    for (let visit: Visit = { node: start, share: 1, via: [] }; ;) {
      const loopRun = runsBefore.get(visit.node) ?? -1;
      if (loopRun < 0 && visit.node.out.length > 0) {
        runsBefore.set(visit.node, open.length);
        open.push({ ...visit, ways: waysOut(visit.node).toReversed() });
      } else {
        if (routes.length === LIMITS.routes) return { routes, tooMany: true };
        const via = visit.via.length > 0 ? ` via ${visit.via.join(', ')}` : '';
        const name = distinct(`${nameOf(level.paths[start.path]!)}${via}${loopRun < 0 ? '' : ' (loop)'}`);
        routes.push({ route: routeCache.routeOf(start, runIds, loopRun), name, share: visit.share });
      }
      while (open.at(-1)?.ways.length === 0) runsBefore.delete(open.pop()!.node);
      const fork = open.at(-1);
      if (!fork) break;

      const leg = fork.ways.pop()!;
      const run = stopAtSpawn(routeCache.runFrom(leg));
      runIds.splice(open.length - 1, Infinity, run.id);
      const turnsOff = waysOut(fork.node).length > 1 && leg.link >= 0 && !runsBefore.has(leg.to);
      const via = turnsOff && fork.via.length < MOST_VIAS ? [...fork.via, turnName(level, leg)] : fork.via;
      visit = { node: run.to, share: fork.share * leg.share, via };
    }
  }
  return { routes, tooMany: false };
}

function turnName(level: Level, { from, to }: Leg): string {
  return to.path === from.path ? `shortcut ${from.order + 1}–${to.order + 1}` : nameOf(level.paths[to.path]!);
}

/** Seconds until an enemy of this speed is gone, or has finished its first lap. Infinity if it gets stuck. */
export function walkingTime(level: Level, route: Route, speed: number): number {
  const { pace } = modelOf(level);
  return pace.timeOf(route, amount(speed, 0)) / pace.rate;
}

/** The waypoints that enemies from `start` can reach, each after all that lead to it, loops apart. */
export function walkingOrder(start: Node): Node[] {
  const finished: Node[] = [];
  const seen = new Set([start]);
  const open = [{ node: start, ways: waysOut(start) }];
  for (let top = open.at(-1); top; top = open.at(-1)) {
    const next = top.ways.pop()?.to;
    if (!next) finished.push(open.pop()!.node);
    else if (!seen.has(next)) {
      seen.add(next);
      open.push({ node: next, ways: waysOut(next) });
    }
  }
  return finished.toReversed();
}
