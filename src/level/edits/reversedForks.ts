import type { Leg, Node } from '../../core/internal.ts';
import { weightOf } from '../network.ts';
import type { Level } from '../schema.ts';
import { sum, tidyWeights, withoutNoise } from '../weights.ts';

/** Stands in for a weight of zero, so that the forks on a way that nobody takes keep their proportions too. */
const TINY_WEIGHT = 1e-30;

export interface ReversedForks {
  /** For a leg once it is turned round. */
  weights: Map<Leg, number>;
  /** For each merge, which becomes a fork, the fork that it closed. */
  openers: Map<Node, Node>;
}

export function closesLoop({ from, to }: Leg): boolean {
  return from.path === to.path && to.order <= from.order;
}

/**
 * The weights that give each route its share when it is walked backwards: a merge forks in proportion to the enemies
 * that came in by each way. Undefined where a loop runs through several paths, and so has no beginning,
 * or where a link's odds would have to be set against a weight of zero.
 */
export function reversedForks(level: Level, nodes: readonly Node[], turned: readonly Leg[]): ReversedForks | undefined {
  const ways = new Map(nodes.map((node) => [node, { into: new Array<Leg>(), onward: new Array<Leg>() }]));
  const isOnward = (leg: Leg): boolean => ways.has(leg.from) && ways.has(leg.to) && !closesLoop(leg);
  for (const leg of turned.filter(isOnward)) {
    ways.get(leg.from)!.onward.push(leg);
    ways.get(leg.to)!.into.push(leg);
  }

  const isTurned = new Set(turned);
  const hasSideRoad = (node: Node): boolean => node.out.some((leg) => !isTurned.has(leg));
  const needsOdds = !turned.every(isOnward) || nodes.some(hasSideRoad);
  if (needsOdds && turned.some((leg) => weightOf(level, leg) === 0)) return undefined;

  const flows = new Map<Leg, number>();
  const openers = new Map<Node, Node>();
  const openFork = new Map<Node, Node | undefined>();
  const order = nodes.filter((node) => ways.get(node)!.into.length === 0);
  const arrived = new Map<Node, number>();
  for (const node of order) {
    const { into, onward } = ways.get(node)!;
    const before = into[0] && (ways.get(into[0].from)!.onward.length > 1 ? into[0].from : openFork.get(into[0].from));
    if (into.length > 1 && before) openers.set(node, before);
    openFork.set(node, into.length > 1 && before ? openFork.get(before) : before);

    const weights = onward.map((leg) => weightOf(level, leg) || TINY_WEIGHT);
    // Between spawns, their own weights say how many each sends. That is where a fork to several exits is kept.
    const scale = into.length > 0 ? sum(into.map((leg) => flows.get(leg)!)) / sum(weights) : 1;
    onward.forEach((leg, i) => {
      flows.set(leg, weights[i]! * scale);
      arrived.set(leg.to, (arrived.get(leg.to) ?? 0) + 1);
      if (arrived.get(leg.to) === ways.get(leg.to)!.into.length) order.push(leg.to);
    });
  }
  if (order.length < nodes.length) return undefined;

  const weights = new Map<Leg, number>();
  const totalBefore = (node: Node): number => sum(ways.get(node)?.onward.map((leg) => weightOf(level, leg)) ?? []);
  const totalAfter = (node: Node): number => sum(ways.get(node)?.into.map((leg) => weights.get(leg)!) ?? []);
  const weigh = (legs: Leg[], total?: number): void => {
    const tidy = tidyWeights(legs.map((leg) => flows.get(leg)!));
    const scale = total === undefined ? 1 : total / (sum(tidy) || 1);
    legs.forEach((leg, i) => weights.set(leg, withoutNoise(tidy[i]! * scale)));
  };
  for (const [node, { into, onward }] of ways) {
    // A side road that is not turned keeps its weight, so what it is weighed against must stay too.
    if (onward.length > 0) weigh(into, hasSideRoad(node) ? totalBefore(node) : undefined);
  }
  weigh([...ways.values()].flatMap(({ into, onward }) => (onward.length === 0 ? into : [])));
  // A link that closes a loop, or leads out of these paths, keeps its odds against the way onward.
  for (const leg of turned.filter((each) => !isOnward(each))) {
    weights.set(leg, withoutNoise((weightOf(level, leg) / (totalBefore(leg.from) || 1)) * (totalAfter(leg.to) || 1)));
  }
  return { weights, openers };
}
