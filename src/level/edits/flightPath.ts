import type { Node } from '../../core/internal.ts';
import { newWaypoint } from '../create.ts';
import { straightExit, straightFlights } from '../flights.ts';
import { samePlace } from '../geometry.ts';
import { findItems, newIds } from '../items.ts';
import type { Edited } from '../kinds/definition.ts';
import { idsOf } from '../kinds/lists.ts';
import { newPath } from '../kinds/path.ts';
import { networkOf } from '../network.ts';
import { walkingOrder } from '../routes.ts';
import type { Level, Path } from '../schema.ts';
import { counted, nameOf, namesOf } from '../wording.ts';
import { patchItems } from './items.ts';

/** The exits that can be reached from a spawn, the one that most of its enemies take first. Laps are not counted. */
function exitsFrom(start: Node): Node[] {
  const nodes = walkingOrder(start);
  const shares = new Map([[start, 1]]);
  for (const node of nodes)
    for (const { to, share } of node.out) shares.set(to, (shares.get(to) ?? 0) + shares.get(node)! * share);
  return nodes.filter(({ out }) => out.length === 0).sort((a, b) => shares.get(b)! - shares.get(a)!);
}

function flightBetween(level: Level, start: Node, exit: Node): Path | undefined {
  const { starts } = networkOf(level);
  const index = [...straightFlights(level)].find(
    (i) => samePlace(starts[i]!, start) && samePlace(straightExit(starts[i])!, exit),
  );
  return level.paths[index ?? -1];
}

/**
 * Sends groups straight from their spawn to their exit. A flight that is already there is used again. `effects` tells of
 * every group, also of those that stay where they are.
 */
export function addFlightPaths(before: Level, groupIds: readonly string[]): Edited {
  const groups = findItems(before, 'group', groupIds);
  const { starts } = networkOf(before);
  const effects: string[] = [];
  const flights = new Set<Path>();
  let level = before;
  let moved = 0;
  for (const [index, road] of before.paths.entries()) {
    const ids = idsOf(groups.filter(({ path }) => path === road.id));
    const start = starts[index];
    if (ids.length === 0) continue;
    const [exit, ...others] = start ? exitsFrom(start).filter((node) => !samePlace(node, start)) : [];
    if (!start || !exit) {
      effects.push(`${nameOf(road)} leads to no exit away from its spawn, so there is nowhere to fly to.`);
    } else if (straightExit(start)) {
      effects.push(`${nameOf(road)} is straight already.`);
    } else {
      let flight = flightBetween(level, start, exit);
      if (!flight) {
        const nextId = newIds(level, 'waypoint');
        flight = newPath(level, [newWaypoint(nextId(), start), newWaypoint(nextId(), exit)], 'Flight');
        level = { ...level, paths: [...level.paths, flight] };
      }
      level = patchItems(level, 'group', ids, { path: flight.id });
      flights.add(flight);
      moved += ids.length;
      if (others.some((other) => !samePlace(other, exit)))
        effects.push(`${nameOf(road)} has several exits, and they fly to the busiest.`);
    }
  }
  const pathIds = new Set(idsOf(before.paths));
  const lost = groups.filter(({ path }) => !pathIds.has(path)).length;
  if (lost > 0) effects.push(`${counted(lost, 'group has', 'groups have')} no path to take a spawn and an exit from.`);
  if (moved > 0)
    effects.unshift(`${counted(moved, 'group now takes', 'groups now take')} ${namesOf([...flights], 'path')}.`);
  return { level, effects };
}
