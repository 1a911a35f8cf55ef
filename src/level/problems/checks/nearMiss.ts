import { legPoints, type Leg, type Node } from '../../../core/internal.ts';
import { addTo } from '../../addTo.ts';
import { patchItems, removeItems } from '../../edits/items.ts';
import { insertOnLeg, type Added } from '../../edits/waypoints.ts';
import { flownOnly } from '../../flights.ts';
import { SAME_PLACE, distance, samePlace, type Point } from '../../geometry.ts';
import { findItem } from '../../items.ts';
import { nearestOnLeg, networkOf, ownerOf } from '../../network.ts';
import type { Level } from '../../schema.ts';
import { defineCheck } from '../check.ts';
import { atNode, pathName, pathsInUse } from '../places.ts';
import { pointTree, takeNear } from '../pointTree.ts';
import { nameOf } from '../../wording.ts';

/** Cells. Paths in neighbouring cells may be side by side on purpose, so that far only an end that points at one counts. */
const NEAR = 0.5;
const AHEAD = 1 + SAME_PLACE;
/** The cosine of the widest angle at which an end still points at something. */
const POINTING = 0.3;

interface Miss {
  end: Node;
  leg: Leg;
  /** The point of the leg that the end is near. */
  at: Point;
}

/** Leaves out those of `ends` beside one of `peers` on another path: paths may share a spawn or an exit. */
function withoutSharedEnds(ends: Node[], peers: Node[]): Node[] {
  const tree = pointTree(ends);
  const alone = new Set(ends);
  for (const peer of peers) takeNear(tree, peer, peer, NEAR, (end) => end.path !== peer.path && alone.delete(end));
  return [...alone];
}

/** Gives the legs by which an end is reached or left, as far as they stay close to it. It is near those as a matter of course. */
function ownLegsFinder(legs: readonly Leg[]): (end: Node) => Set<Leg> {
  const known = new Map<Node, Set<Leg>>();
  let waysInto: Map<Node, Leg[]> | undefined;
  const into = (node: Node): Leg[] => {
    if (!waysInto) {
      waysInto = new Map();
      for (const leg of legs) addTo(waysInto, leg.to, leg);
    }
    return waysInto.get(node) ?? [];
  };
  return (end) => {
    if (known.has(end)) return known.get(end)!;
    const isExit = end.out.length === 0;
    const own = new Set<Leg>();
    const close = new Set([end]);
    for (const node of close) {
      for (const leg of isExit ? into(node) : node.out) {
        own.add(leg);
        const further = isExit ? leg.from : leg.to;
        if (distance(further, end) <= NEAR) close.add(further);
      }
    }
    known.set(end, own);
    return own;
  };
}

/** Whether an exit is walking towards a point, or a start away from it. */
function pointsAt(end: Node, [leg]: Iterable<Leg>, at: Point): boolean {
  const points = legPoints(leg!);
  const behind = end.out.length === 0 ? points.at(-2)! : points[1]!;
  const along = (end.x - behind.x) * (at.x - end.x) + (end.y - behind.y) * (at.y - end.y);
  return along > POINTING * distance(behind, end) * distance(end, at);
}

/** Exits face each other across a base, and spawns across a gate, without being joined. A shared one is meant, too. */
function isBesidePeer(end: Node, leg: Leg, at: Point): boolean {
  const { from, to } = leg;
  const [ways, peer, isEnd] =
    end.out.length > 0 ? [end.out.length, from, from.waysIn === 0] : [end.waysIn, to, to.out.length === 0];
  return ways > 1 || (isEnd && distance(at, peer) <= NEAR && pointsAt(peer, [leg], end));
}

function findMisses(level: Level): Miss[] {
  // A flight passes over the paths below it, and is not meant to join them.
  const flown = flownOnly(level);
  const network = networkOf(level);
  const nodes = network.nodes.filter((node) => !flown.has(node));
  const legs = network.legs.filter(({ from }) => !flown.has(from));
  const exits = nodes.filter((node) => node.out.length === 0 && node.waysIn > 0);
  const spawns = nodes.filter((node) => node.waysIn === 0 && node.out.length > 0);
  const unused = spawns.filter((node) => !pathsInUse(level)[node.path]);
  const ends = [...withoutSharedEnds(exits, exits), ...withoutSharedEnds(unused, spawns)];
  const ownLegsOf = ownLegsFinder(network.legs);
  const misses = new Map<Node, Miss>();
  // The nearer misses first, so that an end is joined to what it lies on and not to what lies beyond.
  for (const reach of [NEAR, AHEAD]) {
    const tree = pointTree(ends.filter((end) => !misses.has(end)));
    for (const leg of legs) {
      const { from, to } = leg;
      if (from.teleport) continue;
      // No point of a curve is further from its chord than it is long.
      takeNear(tree, from, to, reach + (leg.curve ? leg.length : 0), (end) => {
        if (end === from || end === to || (reach === AHEAD && ownerOf(level, leg) === end.path)) return false;
        const { at } = nearestOnLeg(leg, end);
        if (distance(end, at) > reach || ownLegsOf(end).has(leg)) return false;
        if (reach === AHEAD && (isBesidePeer(end, leg, at) || !pointsAt(end, ownLegsOf(end), at))) return false;
        misses.set(end, { end, leg, at });
        return true;
      });
    }
  }
  return [...misses.values()];
}

function junctionFor(level: Level, { end, leg, at }: Miss): Added {
  const nearest = distance(end, leg.to) < distance(end, leg.from) ? leg.to : leg.from;
  if (distance(at, nearest) <= NEAR) return { level, id: nearest.id };
  return insertOnLeg(level, { from: leg.from.id, link: leg.link }, at);
}

function join(level: Level, miss: Miss): Level {
  const { end } = miss;
  const junction = junctionFor(level, miss);
  const isExit = end.out.length === 0;
  const [from, to] = isExit ? [end.id, junction.id] : [junction.id, end.id];
  const joined = patchItems(junction.level, 'waypoint', [from], ({ links }) => ({
    links: [...links, { to, weight: 1 }],
  }));
  // An end right on the junction would leave a leg of no length, so the junction takes its place.
  const onlyByList = isExit
    ? end.waysIn === 1 && (end.order > 0 || !pathsInUse(level)[end.path])
    : end.out.every((leg) => leg.link < 0);
  const isPlain = end.wait === 0 && !end.properties && !end.teleport && end.speedFactor === 1;
  const isSpare = onlyByList && isPlain && samePlace(end, findItem(joined, 'waypoint', junction.id)!);
  return isSpare ? removeItems(joined, 'waypoint', [end.id]).level : joined;
}

export const nearMiss = defineCheck({
  code: 'near-miss',
  severity: 'warning',
  find: findMisses,
  describe(miss, level) {
    const { end, leg } = miss;
    const isOwn = ownerOf(level, leg) === end.path;
    const other = isOwn ? 'another part of itself' : nameOf(level.paths[ownerOf(level, leg)]!);
    const verb = end.out.length === 0 ? 'ends' : 'starts';
    return {
      ...atNode(end),
      text: `${pathName(level, end)} ${verb} close to ${other} without joining it.`,
      fix: { label: isOwn ? 'Close the loop' : 'Join them', apply: (now) => join(now, miss) },
    };
  },
});
