import type { Group, Level, Wave } from '../schema.ts';
import { freeName } from '../wording.ts';
import type { Definition, Selected } from './definition.ts';
import { enemyKind } from './enemy.ts';
import { GROUPS, freeIds, idsOf, listAt, withIds } from './lists.ts';
import { bringNamed } from './pasting.ts';

export const GROUP_IDS = { ...GROUPS, idPrefix: 'g' };

/** The selected wave, or the wave of the selected group. */
export function selectedWave({ level, selection: { kind, ids } }: Selected): Wave | undefined {
  if (kind !== 'group') return kind === 'wave' ? withIds(level.waves, ids)[0] : undefined;
  const [group] = withIds(GROUPS.all(level), ids);
  return group && level.waves.find((wave) => wave.groups.includes(group));
}

export function copyWaves(level: Level, waves: Wave[]): Partial<Level> {
  const enemies = waves.flatMap((wave) => wave.groups.map((group) => group.enemy));
  return { waves, ...enemyKind.copy(level, enemies) };
}

/** Adds a copy's enemies to the level. `adopt` then makes one of its groups fit in there. */
export function makeRoomForGroups(into: Level, copied: Level): { level: Level; adopt: (group: Group) => Group } {
  const { level, idOf } = bringNamed(enemyKind, into, copied, true);
  const nextId = freeIds(GROUP_IDS, level);
  const adopt = (group: Group): Group => ({
    ...group,
    id: nextId(),
    enemy: idOf.get(group.enemy) ?? '',
    path: (level.paths.find(({ id }) => id === group.path) ?? level.paths[0])?.id ?? '',
  });
  return { level, adopt };
}

export const waveKind: Definition<Wave> = {
  ...listAt('waves'),
  nouns: ['wave'],
  idPrefix: 'w',
  reorderable: true,
  copy: (level, ids) => copyWaves(level, withIds(level.waves, ids)),
  paste(into, copied) {
    const { level, adopt } = makeRoomForGroups(into.level, copied);
    const nextId = freeIds(waveKind, level);
    const waves: Wave[] = [];
    for (const wave of copied.waves) {
      const name = wave.name && freeName(wave.name, [...level.waves, ...waves]);
      waves.push({ ...wave, id: nextId(), name, groups: wave.groups.map(adopt) });
    }
    const after = selectedWave(into);
    const place = after ? level.waves.indexOf(after) + 1 : Infinity;
    return { kind: 'wave', ids: idsOf(waves), level: { ...level, waves: level.waves.toSpliced(place, 0, ...waves) } };
  },
};
