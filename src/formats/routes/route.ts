import type { Node } from '../../core/network.ts';
import { legPoints } from '../../level/network.ts';
import type { Level } from '../../level/schema.ts';
import type { Outline } from '../write/outline.ts';
import { list, object } from './outlines.ts';
import type { FlatRoute } from './RouteTable.ts';
import type { Space } from './space.ts';

export function outlineRoute(level: Level, route: FlatRoute, { place, scale }: Space): Outline {
  const { name, start, legs, loopLeg, share, length } = route;
  const pathOf = (node: Node): string => level.paths[node.path]!.id;
  const waypoint = (node: Node, before: Node): Outline =>
    object(
      {
        ...place(node),
        id: node.id,
        path: node.path === before.path ? undefined : pathOf(node),
        wait: node.wait || undefined,
        speedFactor: speedFactorOf(node),
        teleport: node.teleport || undefined,
      },
      node.properties,
    );

  const points = [waypoint(start, start)];
  let loopTo: number | undefined;
  legs.forEach((leg, index) => {
    if (index === loopLeg) loopTo = points.length - 1;
    for (const sample of legPoints(leg).slice(1, -1)) {
      points.push(object({ ...place(sample), curve: true, speedFactor: speedFactorOf(leg.from) }));
    }
    points.push(waypoint(leg.to, leg.from));
  });
  return object({
    name,
    path: pathOf(start),
    share,
    length: length * scale,
    loopTo,
    points: list('point', points, (point) => point),
  });
}

function speedFactorOf({ speedFactor }: Node): number | undefined {
  return speedFactor === 1 ? undefined : speedFactor;
}
