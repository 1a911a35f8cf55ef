import type { Network } from '../core/network.ts';
import { coordinate } from '../core/numbers.ts';
import type { Path } from './schema.ts';

/**
 * The network of `paths`, made by moving the nodes of one that differs only in where its waypoints are.
 * That network is used up: its nodes and legs now belong to the new one. Only for straight legs.
 */
export function movedNetwork(network: Network, paths: readonly Path[]): Network {
  const { nodes, legs } = network;
  const moved = new Uint8Array(paths.length);
  for (const node of nodes) {
    const waypoint = paths[node.path]!.waypoints[node.order]!;
    if (node.x === waypoint.x && node.y === waypoint.y) continue;
    node.x = coordinate(waypoint.x);
    node.y = coordinate(waypoint.y);
    moved[node.path] = 1;
  }
  for (const leg of legs) {
    if (!moved[leg.from.path] && !moved[leg.to.path]) continue;
    const dx = leg.to.x - leg.from.x;
    const dy = leg.to.y - leg.from.y;
    leg.length = Math.sqrt(dx * dx + dy * dy);
    leg.shape = null;
  }
  // A new object, so that whatever was derived from the old network is derived again.
  return { ...network };
}
