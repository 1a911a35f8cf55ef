import { mayHit } from '../battle/internal.ts';
import { type Leg, type Node, type Pace } from '../core/internal.ts';
import { derived } from '../level/derived.ts';
import { spawnNodes } from '../level/network.ts';
import { walkingOrder } from '../level/routes.ts';
import { modelOf } from '../level/simulation.ts';
import type { Level, TowerType } from '../level/schema.ts';

/** The seconds that an average enemy of the level spends walking each leg, and held on each waypoint. */
export interface Traffic {
  walking: Map<Leg, number>;
  waiting: Map<Node, number>;
}

const ENDLESS_COUNT = 10;
const MOST_LAPS = 1000;
const SETTLED = 1e-12;

type Targets = NonNullable<TowerType['targets']>;

/** Of the enemies that a tower with these targets can hit. */
export const trafficOf = derived(
  (level, targets: Targets) => [modelOf(level), targets],
  (level, [targets]) => measure(level, targets),
);

function measure(level: Level, targets: Targets): Traffic {
  const { pace } = modelOf(level);
  const traffic: Traffic = { walking: new Map(), waiting: new Map() };
  const crowds = crowdsOf(level, targets);
  const everyone = [...crowds.values()].flatMap((crowd) => [...crowd.values()]).reduce((a, b) => a + b, 0);
  for (const [start, crowd] of crowds) {
    // With exact movement one sum serves for every speed.
    const paces = pace.snap ? crowd : averaged(crowd);
    for (const [node, passes] of passesFrom(start, pace)) {
      for (const [speed, count] of paces) {
        const weight = count / everyone / pace.rate;
        add(traffic.waiting, node, Math.min(1, passes) * weight * pace.hold(node));
        for (const leg of node.out) {
          const clock = pace.travel(leg, speed, 0);
          if (clock < Infinity) add(traffic.walking, leg, Math.min(1, passes * leg.share) * weight * clock);
        }
      }
    }
  }
  return traffic;
}

/** The whole crowd at the one speed that takes as long, on average. */
function averaged(crowd: Map<number, number>): Map<number, number> {
  const count = [...crowd.values()].reduce((a, b) => a + b);
  return new Map([[count / [...crowd].reduce((sum, [speed, some]) => sum + some / speed, 0), count]]);
}

/** For each spawn, how many enemies of each speed set out from it. */
function crowdsOf(level: Level, targets: Targets): Map<Node, Map<number, number>> {
  const crowds = new Map<Node, Map<number, number>>();
  const groups = modelOf(level).groups.filter(({ count, speed }) => count > 0 && speed > 0);
  for (const group of groups) {
    if (!mayHit({ targets }, level.enemies[group.enemy]!)) continue;
    const { start } = group.routeOf(0);
    if (!crowds.has(start)) crowds.set(start, new Map());
    add(crowds.get(start)!, group.speed, group.count === Infinity ? ENDLESS_COUNT : group.count);
  }
  return groups.length > 0 ? crowds : new Map(spawnNodes(level).map((start) => [start, new Map([[1, 1]])]));
}

/**
 * How often an enemy passes each waypoint, on average. Those who go round a loop are followed lap by lap, until
 * that adds nothing to a leg not yet walked once, so the road after a loop gets all who leave it in the end.
 */
function passesFrom(start: Node, pace: Pace): Map<Node, number> {
  const order = walkingOrder(start);
  const passes = new Map<Node, number>();
  const arriving = new Map([[start, 1]]);
  for (let lap = 0, gained = 1; lap < MOST_LAPS && gained > SETTLED; lap++) {
    gained = 0;
    for (const node of order) {
      const part = arriving.get(node);
      if (!part) continue;
      const earlier = passes.get(node) ?? 0;
      arriving.set(node, 0);
      passes.set(node, earlier + part);
      if (earlier < 1) gained += part;
      for (const leg of node.out) {
        if (pace.travel(leg, 1, 0) === Infinity) continue;
        add(arriving, leg.to, part * leg.share);
        if (earlier * leg.share < 1) gained += part * leg.share;
      }
    }
  }
  return passes;
}

function add<Key>(totals: Map<Key, number>, key: Key, value: number): void {
  if (value > 0) totals.set(key, (totals.get(key) ?? 0) + value);
}
