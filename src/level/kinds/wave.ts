import { flies, pathFor } from '../flights.ts';
import type { Group, Level, Wave } from '../schema.ts';
import { counted, freeName, waveName } from '../wording.ts';
import type { Definition, Edited, Selected } from './definition.ts';
import { enemyKind } from './enemy.ts';
import { GROUPS, idsOf, keptIds, listAt, withIds } from './lists.ts';
import { bringNamed } from './pasting.ts';
import { namedBySteps, redirectSteps } from './references.ts';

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
export function makeRoomForGroups(into: Level, copied: Level): Edited & { adopt: (group: Group) => Group } {
  const { level, idOf, effects } = bringNamed(enemyKind, into, copied, true);
  const idFor = keptIds(GROUP_IDS, level, copied);
  const adopt = (group: Group): Group => {
    const enemy = idOf.get(group.enemy) ?? '';
    const own = level.paths.find(({ id }) => id === group.path);
    const path = own?.id ?? pathFor(level, flies(level, enemy) ?? false, level.paths[0]?.id ?? '');
    return { ...group, id: idFor(group.id), enemy, path };
  };
  return { level, effects, adopt };
}

const WAVES = listAt('waves');

/** A step that waited for one of them waits for the wave that takes its place or, at the end, for the last one left. */
function removeWaves(before: Level, ids: ReadonlySet<string>): Edited {
  const { level } = WAVES.remove(before, ids);
  const heirs = new Map<string, Wave | undefined>();
  let heir = level.waves.at(-1);
  for (const wave of before.waves.toReversed()) {
    if (ids.has(wave.id)) heirs.set(wave.id, heir);
    else heir = wave;
  }
  const awaited = namedBySteps(level, 'wave').flatMap((id) => (heirs.has(id) ? [heirs.get(id)] : []));
  if (awaited.length === 0) return { level, effects: [] };
  const [first] = awaited;
  const name = !first ? 'no wave' : awaited.every((wave) => wave === first) ? waveName(level, first) : 'other waves';
  return {
    level: redirectSteps(level, 'wave', (id) => (heirs.has(id) ? heirs.get(id)?.id : id)),
    effects: [`${counted(awaited.length, 'plan step now waits', 'plan steps now wait')} for ${name}.`],
  };
}

export const waveKind: Definition<Wave> = {
  ...WAVES,
  nouns: ['wave'],
  idPrefix: 'w',
  reorderable: true,
  references: (level) => namedBySteps(level, 'wave'),
  remove: removeWaves,
  copy: (level, ids) => copyWaves(level, withIds(level.waves, ids)),
  paste(into, copied) {
    const { level, effects, adopt } = makeRoomForGroups(into.level, copied);
    const idFor = keptIds(waveKind, level, copied);
    const waves: Wave[] = [];
    for (const wave of copied.waves) {
      const name = wave.name && freeName(wave.name, [...level.waves, ...waves]);
      waves.push({ ...wave, id: idFor(wave.id), name, groups: wave.groups.map(adopt) });
    }
    const after = selectedWave(into);
    const place = after ? level.waves.indexOf(after) + 1 : Infinity;
    return {
      kind: 'wave',
      ids: idsOf(waves),
      effects,
      level: { ...level, waves: level.waves.toSpliced(place, 0, ...waves) },
    };
  },
};
