import { distance, translate } from '../geometry.ts';
import type { Tower, TowerType } from '../schema.ts';
import { counted } from '../wording.ts';
import { AT_A_POINT, type MapDefinition, type Definition } from './definition.ts';
import { freeIds, idsOf, listAt, withIds } from './lists.ts';
import { bringNamed, clearShift } from './pasting.ts';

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

export const towerKind: MapDefinition<Tower> = {
  ...listAt('towers'),
  ...AT_A_POINT,
  nouns: ['tower'],
  idPrefix: 't',
  hit: (towers, pointer) => towers.filter((tower) => distance(tower, pointer) < 0.48),
  copy(level, ids) {
    const towers = withIds(level.towers, ids);
    const types = towers.map((tower) => tower.type);
    return { towers, ...towerTypeKind.copy(level, types) };
  },
  paste(into, copied) {
    const { level, idOf } = bringNamed(towerTypeKind, into.level, copied, true);
    const nextId = freeIds(towerKind, level);
    const by = clearShift(copied.towers[0], level.towers);
    const towers = copied.towers.flatMap((tower) =>
      idOf.has(tower.type) ? { ...tower, ...translate(tower, by), id: nextId(), type: idOf.get(tower.type)! } : [],
    );
    return { kind: 'tower', ids: idsOf(towers), level: { ...level, towers: [...level.towers, ...towers] } };
  },
};
