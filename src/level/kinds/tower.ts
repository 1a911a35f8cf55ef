import { distance, translate } from '../geometry.ts';
import { keepTowerLooks } from '../looks.ts';
import type { Level, Tower, TowerType } from '../schema.ts';
import { counted, namesOf } from '../wording.ts';
import { AT_A_POINT, type MapDefinition, type Edited } from './definition.ts';
import { UPGRADES, forget, withDescendants } from './families.ts';
import { freeIds, idsOf, listAt, withIds } from './lists.ts';
import { bringNamed, clearShift, copyWithFamily, type NamedKind } from './pasting.ts';
import { dropStepsOf, namedBySteps } from './references.ts';

/** The upgrades that no tower is or could become once these types are gone. */
function strandedBy({ towerTypes, towers }: Level, ids: ReadonlySet<string>): TowerType[] {
  const below = withDescendants(UPGRADES, towerTypes, ids, UPGRADES.isPart);
  const standing = new Set(towers.map(({ type }) => type));
  const staying = idsOf(towerTypes).filter((id) => !ids.has(id) && (!below.has(id) || standing.has(id)));
  const reached = withDescendants(UPGRADES, towerTypes, staying, ({ id }) => !ids.has(id));
  return towerTypes.filter(({ id }) => !ids.has(id) && !reached.has(id));
}

function removeTowerTypes(level: Level, ids: ReadonlySet<string>): Edited {
  const { nouns } = towerTypeKind;
  const stranded = strandedBy(level, ids);
  const gone = new Set([...ids, ...idsOf(stranded)]);
  const types = forget(UPGRADES, level.towerTypes, gone, { nouns, lost: 'an upgrade' });
  const plans = dropStepsOf(level, gone);
  const towers = level.towers.filter(({ type }) => !gone.has(type));
  const lost = level.towers.length - towers.length;
  return {
    level: keepTowerLooks(level, { ...plans.level, towerTypes: types.items, towers }),
    effects: [
      ...(lost > 0 ? [`${counted(lost, 'tower')} went with it.`] : []),
      ...(stranded.length > 0 ? [`${namesOf(stranded, 'upgrade')} went too.`] : []),
      ...types.effects,
      ...plans.effects,
    ],
  };
}

export const towerTypeKind: NamedKind<TowerType> = {
  ...listAt('towerTypes'),
  nouns: ['tower type'],
  idPrefix: 'towerType',
  reorderable: true,
  family: UPGRADES,
  references: (level) => [
    ...level.towers.map((tower) => tower.type),
    ...level.towerTypes.flatMap(UPGRADES.leadsTo),
    ...namedBySteps(level, 'type'),
  ],
  copy: (level, ids) => ({ towerTypes: copyWithFamily(UPGRADES, level.towerTypes, ids) }),
  paste: ({ level }, copied) => ({ kind: 'towerType', ...bringNamed(towerTypeKind, level, copied) }),
  remove: removeTowerTypes,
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
    const { level, idOf, effects } = bringNamed(towerTypeKind, into.level, copied, true);
    const nextId = freeIds(towerKind, level);
    const by = clearShift(copied.towers[0], level.towers);
    const towers = copied.towers.flatMap((tower) =>
      idOf.has(tower.type) ? { ...tower, ...translate(tower, by), id: nextId(), type: idOf.get(tower.type)! } : [],
    );
    return { kind: 'tower', ids: idsOf(towers), effects, level: { ...level, towers: [...level.towers, ...towers] } };
  },
};
