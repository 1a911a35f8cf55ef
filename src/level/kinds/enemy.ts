import { keepEnemyLooks } from '../looks.ts';
import type { Enemy } from '../schema.ts';
import { CHILDREN, forget } from './families.ts';
import { GROUPS, listAt, unassignGroups } from './lists.ts';
import { bringNamed, copyWithFamily, type NamedKind } from './pasting.ts';

export const enemyKind: NamedKind<Enemy> = {
  ...listAt('enemies'),
  nouns: ['enemy', 'enemies'],
  idPrefix: 'enemy',
  reorderable: true,
  family: CHILDREN,
  reusesOnlyTwins: true,
  references: (level) => [...GROUPS.all(level).map((group) => group.enemy), ...level.enemies.flatMap(CHILDREN.leadsTo)],
  copy: (level, ids) => ({ enemies: copyWithFamily(CHILDREN, level.enemies, ids) }),
  paste: ({ level }, copied) => ({ kind: 'enemy', ...bringNamed(enemyKind, level, copied) }),
  remove(level, ids) {
    const { items, effects } = forget(CHILDREN, level.enemies, ids, { nouns: enemyKind.nouns, lost: 'a child' });
    const unassigned = unassignGroups({ ...level, enemies: items }, 'enemy', ids);
    return { level: keepEnemyLooks(level, unassigned.level), effects: [...unassigned.effects, ...effects] };
  },
};
