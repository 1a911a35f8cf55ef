import type { TowerType } from '../schema.ts';
import { counted } from '../wording.ts';
import type { Definition } from './definition.ts';
import { listAt, withIds } from './lists.ts';
import { bringNamed } from './pasting.ts';

export const towerTypeKind: Definition<TowerType> = {
  ...listAt('towerTypes'),
  nouns: ['tower type'],
  idPrefix: 'towerType',
  reorderable: true,
  references: (level) => level.towers.map((tower) => tower.type),
  copy: (level, ids) => ({ towerTypes: withIds(level.towerTypes, ids) }),
  paste: ({ level }, copied) => ({ kind: 'towerType', ...bringNamed(towerTypeKind, level, copied) }),
  remove(level, ids) {
    const towerTypes = level.towerTypes.filter(({ id }) => !ids.has(id));
    const towers = level.towers.filter(({ type }) => !ids.has(type));
    const lost = level.towers.length - towers.length;
    const effects = lost > 0 ? [`${counted(lost, 'tower')} went with it.`] : [];
    return { level: { ...level, towerTypes, towers }, effects };
  },
};
