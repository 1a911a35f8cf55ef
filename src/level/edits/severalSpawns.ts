import { mapItems, newIds } from '../items.ts';
import type { Group, Level } from '../schema.ts';

/**
 * Gives each of these groups a copy on each of the other paths, straight after it in its wave. With `sharing` they divide
 * the count, and none is left with nobody. `ids` are those of the groups and their copies.
 */
export function sendDownPaths(
  before: Level,
  groupIds: readonly string[],
  pathIds: readonly string[],
  sharing: boolean,
): { level: Level; ids: string[] } {
  const wanted = new Set(groupIds);
  const nextId = newIds(before, 'group');
  const ids: string[] = [];
  const spread = (group: Group): Group[] => {
    const divides = sharing && !group.endless;
    const paths = [group.path, ...pathIds.filter((id) => id !== group.path)]
      .filter((id) => id !== '' || pathIds.length === 0)
      .slice(0, divides ? Math.max(1, group.count) : undefined);
    const copies = paths.map((path, i) => ({
      ...group,
      id: i === 0 ? group.id : nextId(),
      path,
      count: divides ? Math.floor((group.count + paths.length - 1 - i) / paths.length) : group.count,
    }));
    for (const { id } of copies) ids.push(id);
    return copies;
  };
  const level = mapItems(before, 'wave', (wave) =>
    wave.groups.some(({ id }) => wanted.has(id))
      ? { ...wave, groups: wave.groups.flatMap((group) => (wanted.has(group.id) ? spread(group) : group)) }
      : wave,
  );
  return { level, ids };
}
