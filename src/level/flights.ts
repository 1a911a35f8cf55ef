import { familiesOf } from '../battle/internal.ts';
import type { Node } from '../core/internal.ts';
import { derived } from './derived.ts';
import { GROUPS } from './kinds/lists.ts';
import { networkOf, reachableFrom } from './network.ts';
import type { Group, Level } from './schema.ts';

export function flyingGroups(level: Level): Group[] {
  const flyers = new Set(level.enemies.filter(({ flying }) => flying).map(({ id }) => id));
  return flyers.size === 0 ? [] : GROUPS.all(level).filter(({ enemy }) => flyers.has(enemy));
}

/** The exit of a path that is one plain leg from `start`, joined to no other. */
export function straightExit(start: Node | undefined): Node | undefined {
  const [leg, fork] = start?.out ?? [];
  const isAlone = leg && !fork && leg.link < 0 && leg.from.waysIn === 0 && leg.to.waysIn === 1;
  return isAlone && leg.to.out.length === 0 && !leg.from.teleport ? leg.to : undefined;
}

/** The indexes of the straight paths that flyers take and nobody walks. */
export const straightFlights = derived(
  ({ paths, waves, enemies }) => [paths, waves, enemies],
  (level): ReadonlySet<number> => {
    const flying = new Set(flyingGroups(level));
    const flown = new Set([...flying].map(({ path }) => path));
    for (const group of GROUPS.all(level)) if (!flying.has(group)) flown.delete(group.path);
    const { starts } = networkOf(level);
    return new Set(level.paths.flatMap(({ id }, index) => (flown.has(id) && straightExit(starts[index]) ? index : [])));
  },
);

/** The waypoints that flyers come to and nobody walks to. A flyer's children may be walkers. */
export const flownOnly = derived(
  ({ paths, waves, enemies }) => [paths, waves, enemies],
  (level): ReadonlySet<Node> => {
    const families = familiesOf(level.enemies);
    const aloft = new Set(level.enemies.filter((_, type) => !families[type]!.walks).map(({ id }) => id));
    if (aloft.size === 0) return new Set();
    const [flown, walked] = [true, false].map((flies) => {
      const used = new Set(GROUPS.all(level).flatMap(({ enemy, path }) => (aloft.has(enemy) === flies ? path : [])));
      return reachableFrom(
        networkOf(level).starts.flatMap((start, i) => (used.has(level.paths[i]!.id) && start) || []),
      );
    });
    return new Set([...flown!].filter((node) => !walked!.has(node)));
  },
);
