import type { Leg, Node } from '../core/network.ts';
import { amount } from '../core/numbers.ts';
import { Pace } from '../core/pace.ts';
import { waysOut, type Roads } from '../core/roads.ts';
import type { Run } from '../core/route.ts';
import { LIMITS } from './limits.ts';
import { distinctNames } from './distinctNames.ts';
import { derived } from './derived.ts';
import { networkOf, roadsOf, spawnNodes } from './network.ts';
import type { Level } from './schema.ts';
import { nameOf } from './wording.ts';

/** One way from a spawn to an exit, or to the first waypoint that it meets again. */
export interface RouteInfo {
  /** The id of the spawn's path. */
  readonly path: string;
  /** Distinct within the level. */
  readonly name: string;
  readonly start: Node;
  readonly legs: Leg[];
  /** The same legs, as a chain that routes share. */
  readonly trail: Trail;
  /** The index of the leg that follows the last, or -1 if the route exits. */
  readonly loopLeg: number;
  /** The part of the spawn's enemies that go this way, 0 to 1. */
  readonly share: number;
  /** Cells walked. */
  readonly length: number;
}

export interface Routes {
  routes: RouteInfo[];
  /** There are more than `LIMITS.routes`, and only that many are listed. */
  tooMany: boolean;
}

/** A route so far. Routes share their beginnings, so listing them costs their forks, not their legs. */
interface Trail {
  last?: { run: Run; before: Trail };
  end: Node;
  legCount: number;
  length: number;
  share: number;
  via: string[];
  /** When its end is reached, for the pace and speeds asked about so far. */
  clocks?: { pace: Pace; bySpeed: Map<number, number> };
}

const MOST_VIAS = 3;

export const routesOf = derived((level) => [networkOf(level), ...spawnNodes(level)], findRoutes);

function findRoutes(level: Level): Routes {
  const routes: RouteInfo[] = [];
  const roads = roadsOf(level);
  const distinct = distinctNames((name, copy) => `${name} (${copy})`);
  for (const start of spawnNodes(level)) {
    const path = level.paths[start.path]!;
    for (const [trail, loopLeg] of trailsFrom(level, start, roads)) {
      if (routes.length === LIMITS.routes) return { routes, tooMany: true };
      const via = trail.via.length > 0 ? ` via ${trail.via.join(', ')}` : '';
      let legs: Leg[] | undefined;
      routes.push({
        path: path.id,
        name: distinct(`${nameOf(path)}${via}${loopLeg < 0 ? '' : ' (loop)'}`),
        start,
        trail,
        get legs() {
          return (legs ??= runsOf(trail).flatMap((run) => run.legs));
        },
        loopLeg,
        share: trail.share,
        length: trail.length,
      });
    }
  }
  return { routes, tooMany: false };
}

function* trailsFrom(level: Level, start: Node, roads: Roads): Generator<[trail: Trail, loopLeg: number]> {
  const legsBefore = new Map<Node, number>();
  const open: { trail: Trail; ways: Leg[]; taken: number }[] = [];
  let trail: Trail = { end: start, legCount: 0, length: 0, share: 1, via: [] };
  for (;;) {
    const loopLeg = legsBefore.get(trail.end) ?? -1;
    if (loopLeg >= 0 || trail.end.out.length === 0) yield [trail, loopLeg];
    else {
      legsBefore.set(trail.end, trail.legCount);
      open.push({ trail, ways: waysOut(trail.end), taken: 0 });
    }
    let fork = open.at(-1);
    for (; fork && fork.taken === fork.ways.length; fork = open.at(-1)) legsBefore.delete(open.pop()!.trail.end);
    if (!fork) return;

    const before = fork.trail;
    const leg = fork.ways[fork.taken++]!;
    const run = stopAt(start, roads.runFrom(leg));
    const turnsOff = fork.ways.length > 1 && leg.link >= 0 && leg.to !== start && !legsBefore.has(leg.to);
    trail = {
      last: { run, before },
      end: run.to,
      legCount: before.legCount + run.legs.length,
      length: before.length + run.walked.at(-1)!,
      share: before.share * leg.share,
      via: turnsOff && before.via.length < MOST_VIAS ? [...before.via, turnName(level, leg)] : before.via,
    };
  }
}

/** A spawn is the one waypoint that a route can meet again in the middle of a run. */
function stopAt(start: Node, run: Run): Run {
  const count = start.waysIn === 1 ? run.legs.findIndex((leg) => leg.to === start) + 1 : 0;
  return count === 0 ? run : { legs: run.legs.slice(0, count), walked: run.walked.slice(0, count + 1), to: start };
}

function runsOf(trail: Trail): Run[] {
  const runs: Run[] = [];
  for (let { last } = trail; last; last = last.before.last) runs.push(last.run);
  return runs.toReversed();
}

function turnName(level: Level, { from, to }: Leg): string {
  return to.path === from.path ? `shortcut ${from.order + 1}–${to.order + 1}` : nameOf(level.paths[to.path]!);
}

// A pace remembers the times of runs, so it must not outlive their paths.
const paceOf = derived(
  ({ paths, movement, tickRate }) => [paths, movement, tickRate],
  (level) => new Pace(level),
);

/** Seconds until an enemy of this speed is gone, or has finished its first lap. Infinity if it gets stuck. */
export function walkingTime(level: Level, route: RouteInfo, speed: number): number {
  const pace = paceOf(level);
  const held = route.loopLeg < 0 ? pace.hold(route.trail.end) : 0;
  return (clockAtEnd(route.trail, pace, amount(speed, 0)) + held) / pace.rate;
}

function clockAtEnd(whole: Trail, pace: Pace, speed: number): number {
  const untimed: Trail[] = [];
  let clock: number | undefined;
  for (let trail = whole; trail.last; trail = trail.last.before) {
    if (trail.clocks?.pace !== pace) trail.clocks = { pace, bySpeed: new Map() };
    clock = trail.clocks.bySpeed.get(speed);
    if (clock !== undefined) break;
    untimed.push(trail);
  }
  clock ??= 0;
  for (const { last, clocks } of untimed.toReversed()) {
    clock += pace.timesOf(last!.run, speed).at(-1)!;
    clocks!.bySpeed.set(speed, clock);
  }
  return clock;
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
