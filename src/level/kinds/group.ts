import type { Group, Level } from '../schema.ts';
import type { Definition, Selection } from './definition.ts';
import { GROUPS, idsOf, mapIn, withIds } from './lists.ts';
import { GROUP_IDS, copyWaves, makeRoomForGroups, selectedWave, waveKind } from './wave.ts';

export const groupKind: Definition<Group> = {
  ...GROUP_IDS,
  nouns: ['group'],
  reorderable: true,
  copy(level, ids) {
    const wanted = new Set(ids);
    const waves = level.waves.flatMap((wave) => {
      const groups = wave.groups.filter(({ id }) => wanted.has(id));
      return groups.length > 0 ? { ...wave, groups } : [];
    });
    return copyWaves(level, waves);
  },
  paste(into, copied) {
    const host = selectedWave(into) ?? into.level.waves.at(-1);
    if (!host) return waveKind.paste(into, copied);
    const { level, effects, adopt } = makeRoomForGroups(into.level, copied);
    const groups = GROUPS.all(copied).map(adopt);
    const grown = { ...host, groups: [...host.groups, ...groups] };
    return {
      kind: 'group',
      ids: idsOf(groups),
      effects,
      level: mapIn(waveKind, level, (wave) => (wave === host ? grown : wave)),
    };
  },
};

/** The ids of the groups that the selection points at: selected themselves or by their wave. */
export function litGroups(level: Level, { kind, ids }: Selection): ReadonlySet<string> {
  if (kind === 'wave') return new Set(withIds(level.waves, ids).flatMap((wave) => idsOf(wave.groups)));
  return new Set(kind === 'group' ? ids : []);
}
