import { legPoints, passingPoint, walkedLength, type Node } from '../../core/internal.ts';
import type { NamedRoute } from '../../level/routes.ts';
import type { Level } from '../../level/schema.ts';
import type { Outline } from '../write/outline.ts';
import { list, object } from './outlines.ts';
import { flatten } from './RouteTable.ts';
import type { Space } from './space.ts';

export function outlineRoute(level: Level, { route, name, share }: NamedRoute, { place, scale }: Space): Outline {
  const { start } = route;
  const { legs, loopLeg } = flatten(route);
  // A route that enemies lap holds part of its loop twice, which its list of points does not.
  const length = share > 0 ? route.length : legs.reduce((sum, leg) => sum + walkedLength(leg), 0);
  const pathOf = (node: Node): string => level.paths[node.path]!.id;
  const waypoint = (node: Node, before: Node): Outline =>
    object(
      {
        ...place(passingPoint(node)),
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
