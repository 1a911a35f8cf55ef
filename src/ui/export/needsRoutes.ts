import { itemsOf } from '../../level/items.ts';
import { networkOf, reachableFrom, waypointOf } from '../../level/network.ts';
import type { Level } from '../../level/schema.ts';

/** Whether Marchline.cs refuses the level's own file. It goes by the fields that a group meets, even ones that bend nothing. */
export function needsRoutes(level: Level): boolean {
  const groups = itemsOf(level, 'group');
  const used = new Set(groups.map(({ path }) => path));
  const starts = networkOf(level).starts.flatMap((start, path) => (used.has(level.paths[path]!.id) && start) || []);
  return (
    groups.some(({ spread }) => spread > 0) ||
    [...reachableFrom(starts)].some((node) => {
      const path = level.paths[node.path]!;
      const waypoint = waypointOf(level, node);
      return node.out.length > 1 || path.smooth || path.cornerRadius || waypoint.in || waypoint.out;
    })
  );
}
