import { idMaker } from '../../level/ids.ts';
import { KINDS } from '../../level/kinds/index.ts';
import { GROUPS, idsOf } from '../../level/kinds/lists.ts';
import type { Group, Level, Wave } from '../../level/schema.ts';
import { groupsByKey } from '../collections.ts';

/** A wave of a sheet, with the ids that the sheet states. The others are empty. */
export interface Stated {
  id: string;
  name: string;
  groups: { id: string; enemy: string }[];
}

export interface Heir {
  id: string;
  /** The wave whose place it takes. */
  old: Wave | undefined;
  groups: { id: string; old: Group | undefined }[];
}

/** Each call of the result gives the id if it is free, and takes it. */
function idClaimer(): (id: string | undefined) => string | undefined {
  const taken = new Set(['']);
  return (id) => {
    if (id === undefined || taken.has(id)) return undefined;
    taken.add(id);
    return id;
  };
}

/** A wave keeps the id that the sheet gives it, or else that of the level's wave of its name, or in its place. */
export function heirsOf(level: Level, waves: readonly Stated[]): Heir[] {
  const claim = idClaimer();
  const statesIds = waves.some(({ id }) => id !== '');
  const named = new Map(level.waves.flatMap(({ id, name }) => (name ? [[name, id] as const] : [])));
  const ids = waves
    .map(({ id }) => claim(id))
    .map((id, at) => id ?? claim(named.get(waves[at]!.name)))
    .map((id, at) => id ?? (statesIds ? undefined : claim(level.waves[at]?.id)));
  const usedIds = [...idsOf(level.waves), ...idsOf(waves), ...(KINDS.wave.references?.(level) ?? [])];
  const nextWaveId = idMaker(KINDS.wave.idPrefix, usedIds);
  const oldWaves = new Map(level.waves.map((wave) => [wave.id, wave]));

  const claimGroup = idClaimer();
  const stated = waves.map(({ groups }) => groups.map(({ id }) => claimGroup(id)));
  const oldGroups = new Map(GROUPS.all(level).map((group) => [group.id, group]));
  const nextGroupId = idMaker(KINDS.group.idPrefix, [
    ...oldGroups.keys(),
    ...waves.flatMap(({ groups }) => idsOf(groups)),
  ]);
  return waves.map(({ groups }, at) => {
    const old = oldWaves.get(ids[at] ?? '');
    const byEnemy = groupsByKey(old?.groups ?? [], ({ enemy }) => enemy);
    const groupIds = groups
      .map(({ enemy }, index) => stated[at]![index] ?? claimGroup(byEnemy.get(enemy)?.shift()?.id))
      .map((id, index) => id ?? claimGroup(old?.groups[index]?.id) ?? nextGroupId());
    return { id: ids[at] ?? nextWaveId(), old, groups: groupIds.map((id) => ({ id, old: oldGroups.get(id) })) };
  });
}
