import { flies, pathFor, spawnOf } from '../flights.ts';
import { samePlace } from '../geometry.ts';
import { findItems, mapItems } from '../items.ts';
import type { Edited } from '../kinds/definition.ts';
import { GROUPS } from '../kinds/lists.ts';
import type { Group, Level } from '../schema.ts';
import { counted, namesOf } from '../wording.ts';

/**
 * Moves the groups that an edit turned from walkers into flyers, or back, to a path that suits them. They go to another
 * spawn only where it is plain what their path is for: a road that no flyers take, or a flight that others still take.
 */
export function suitPaths(before: Level, after: Level): Edited {
  const flew = new Map(GROUPS.all(before).map(({ id, enemy }) => [id, flies(before, enemy)]));
  const hasTurned = ({ id, enemy }: Group): boolean => flew.get(id) !== flies(after, enemy);
  const stillFlown = new Set(
    GROUPS.all(after).flatMap((group) => (flies(after, group.enemy) && !hasTurned(group) ? group.path : [])),
  );
  const taken: string[] = [];
  const level = mapItems(after, 'group', (group) => {
    if (!hasTurned(group)) return group;
    const flying = flies(after, group.enemy) ?? false;
    const path = pathFor(before, flying, group.path);
    if (path === group.path) return group;
    const isSameSpawn = samePlace(spawnOf(before, path)!, spawnOf(before, group.path)!);
    if (!isSameSpawn && stillFlown.has(group.path) === flying) return group;
    taken.push(path);
    return { ...group, path };
  });
  if (taken.length === 0) return { level, effects: [] };
  const paths = namesOf(findItems(level, 'path', taken), 'path');
  return { level, effects: [`${counted(taken.length, 'group now takes', 'groups now take')} ${paths}.`] };
}
