import type { Leg, Node } from '../../core/internal.ts';
import { addTo } from '../addTo.ts';
import { withHandles } from '../handles.ts';
import type { Edited } from '../kinds/definition.ts';
import { mapShared } from '../kinds/lists.ts';
import { isLastOfPath, networkOf, waypointOf, weightOf } from '../network.ts';
import type { Level, Link, Waypoint } from '../schema.ts';
import { reversalEffects } from './reversalEffects.ts';
import { reversedForks } from './reversedForks.ts';
import { turningPaths } from './turningPaths.ts';

/** Makes enemies walk these paths the other way. Links among them, and at their two ends, turn round too. */
export function reversePaths(level: Level, pathIds: readonly string[]): Edited {
  const turning = turningPaths(level, pathIds);
  const { nodes, legs, nodeById } = networkOf(level);
  const isTurning = (node: Node): boolean => turning.has(node.path);
  const turns = ({ from, to }: Leg): boolean =>
    isTurning(from) ? isTurning(to) || isLastOfPath(level, from) : isTurning(to) && to.order === 0;
  const forks = reversedForks(level, nodes.filter(isTurning), legs.filter(turns));
  const turnedWeight = (leg: Leg): number => forks?.weights.get(leg) ?? weightOf(level, leg);

  const gained = new Map<Node, Link[]>();
  for (const leg of legs.filter((each) => each.link >= 0 && turns(each))) {
    addTo(gained, leg.to, { to: leg.from.id, weight: turnedWeight(leg) });
  }
  const relinked = (waypoint: Waypoint): Waypoint => {
    const node = nodeById.get(waypoint.id)!;
    const lost = new Set(node.out.filter((leg) => leg.link >= 0 && turns(leg)).map((leg) => leg.link));
    if (lost.size === 0 && !gained.has(node)) return waypoint;
    return { ...waypoint, links: [...waypoint.links.filter((_, i) => !lost.has(i)), ...(gained.get(node) ?? [])] };
  };
  // Weight, speed and teleport describe the leg that leaves a waypoint, so they move to that leg's other end.
  const turned = (waypoint: Waypoint, i: number, list: Waypoint[]): Waypoint => {
    const before = list.at(i - 1)!;
    const opener = forks?.openers.get(nodeById.get(waypoint.id)!);
    return {
      ...withHandles(relinked(waypoint), { in: waypoint.out, out: waypoint.in }),
      weight: i > 0 ? turnedWeight(nodeById.get(before.id)!.out[0]!) : before.weight,
      speedFactor: before.speedFactor,
      teleport: before.teleport,
      split: opener ? waypointOf(level, opener).split : waypoint.split,
    };
  };
  const paths = mapShared(level.paths, (path, index) => {
    const waypoints = turning.has(index)
      ? path.waypoints.map(turned).toReversed()
      : mapShared(path.waypoints, relinked);
    return waypoints === path.waypoints ? path : { ...path, waypoints };
  });

  const reversed = { ...level, paths };
  const isForked = nodes.some((node) => isTurning(node) && (node.out.length > 1 || node.waysIn > 1));
  const effects = reversalEffects(level, reversed, { asked: new Set(pathIds), turning, turns });
  if (!forks && isForked) effects.push('Its forks could not keep their shares, so check their weights.');
  return { level: reversed, effects };
}
