import type { Leg, Node } from '../../../core/internal.ts';
import { patchItems, removeItems } from '../../edits/items.ts';
import { insertOnLeg, type Added } from '../../edits/waypoints.ts';
import { distance, samePlace, type Point } from '../../geometry.ts';
import { findItem } from '../../items.ts';
import { nearestOnLeg, networkOf } from '../../network.ts';
import type { Level } from '../../schema.ts';
import { defineCheck } from '../check.ts';
import { atNode, pathName, pathsInUse } from '../places.ts';
import { pointTree, takeNear } from '../pointTree.ts';

/** Cells. Paths in neighbouring cells are side by side on purpose. */
const NEAR = 0.5;

interface Miss {
  end: Node;
  leg: Leg;
  /** The point of the leg that the end is near. */
  at: Point;
}

/** Leaves out those of `ends` beside one of `peers` on another path: paths may share a spawn or an exit. */
function standingAlone(ends: Node[], peers: Node[]): Node[] {
  const tree = pointTree(ends);
  const alone = new Set(ends);
  for (const peer of peers) takeNear(tree, peer, peer, NEAR, (end) => end.path !== peer.path && alone.delete(end));
  return [...alone];
}

/** For each waypoint at either end of a link, the paths that it is linked with. */
function joinsOf(legs: readonly Leg[]): Map<Node, Set<number>> {
  const joins = new Map<Node, Set<number>>();
  for (const { from, to, link } of legs) {
    if (link < 0) continue;
    joins.set(from, (joins.get(from) ?? new Set<number>()).add(to.path));
    joins.set(to, (joins.get(to) ?? new Set<number>()).add(from.path));
  }
  return joins;
}

function findMisses(level: Level): Miss[] {
  if (level.paths.length < 2) return [];
  const { nodes, legs } = networkOf(level);
  const exits = nodes.filter((node) => node.out.length === 0 && node.waysIn > 0);
  const spawns = nodes.filter((node) => node.waysIn === 0 && node.out.length > 0);
  const unused = spawns.filter((node) => !pathsInUse(level)[node.path]);
  const tree = pointTree([...standingAlone(exits, exits), ...standingAlone(unused, spawns)]);
  const joins = joinsOf(legs);
  const misses: Miss[] = [];
  for (const leg of legs) {
    const { from, to } = leg;
    if (from.teleport) continue;
    const isStranger = (end: Node): boolean =>
      end.path !== from.path && end.path !== to.path && !joins.get(end)?.has(from.path);
    // No point of a curve is further than half its length from its chord.
    takeNear(tree, from, to, NEAR + (leg.curve ? leg.length / 2 : 0), (end) => {
      const at = isStranger(end) && nearestOnLeg(leg, end).at;
      if (!at || distance(end, at) > NEAR) return false;
      misses.push({ end, leg, at });
      return true;
    });
  }
  return misses;
}

function junctionFor(level: Level, { end, leg, at }: Miss): Added {
  const nearest = distance(end, leg.to) < distance(end, leg.from) ? leg.to : leg.from;
  if (distance(end, nearest) <= NEAR) return { level, id: nearest.id };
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
  const onlyByList = isExit ? end.order > 0 && end.waysIn === 1 : end.out.every((leg) => leg.link < 0);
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
    const verb = end.out.length === 0 ? 'ends' : 'starts';
    return {
      ...atNode(end),
      text: `${pathName(level, end)} ${verb} close to ${pathName(level, leg.from)} without joining it.`,
      fix: { label: 'Join them', apply: (now) => join(now, miss) },
    };
  },
});
