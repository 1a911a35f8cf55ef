import type { Leg, Node } from '../../core/internal.ts';
import { distinctNames } from '../../level/distinctNames.ts';
import type { Level } from '../../level/schema.ts';
import { nameOf } from '../../level/wording.ts';
import { PastLimit } from '../routes/PastLimit.ts';
import { flatten, RouteTable } from '../routes/RouteTable.ts';

// This folder holds what the exports of a level's geometry share: code, a Godot scene and SVG.

/** The engines hold a position in a 32-bit float. */
const TILE_SIZES = { least: 1e-20, most: 1e20 };

export interface FlatRoute {
  name: string;
  /** The part of its spawn's enemies that go this way, 0 to 1. */
  share: number;
  start: Node;
  /** At least one. */
  legs: Leg[];
  /** The index of the leg that follows the last, or -1 at an exit. */
  loopLeg: number;
}

/** The routes that the editor lists, but for those that end where they spawn. Throws `PastLimit`. */
export function flatRoutes(level: Level): FlatRoute[] {
  const { tileSize } = level.grid;
  if (tileSize < TILE_SIZES.least || tileSize > TILE_SIZES.most)
    throw new PastLimit(`A tile size of ${tileSize} is past the limit of what a game's numbers can hold.`);
  const { routes } = new RouteTable(level);
  const distinct = distinctNames((name, copy) => `${name} (${copy})`);
  return routes
    .map(({ name, share, route }, index): FlatRoute => {
      const { start } = route;
      // A spawn's only route has just its path's name, and so comes back under it even if it loops.
      const isOnly = routes[index - 1]?.route.start !== start && routes[index + 1]?.route.start !== start;
      return { name: distinct(isOnly ? nameOf(level.paths[start.path]!) : name), share, start, ...flatten(route) };
    })
    .filter(({ legs }) => legs.length > 0);
}
