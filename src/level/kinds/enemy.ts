import type { Enemy } from '../schema.ts';
import type { Definition } from './definition.ts';
import { GROUPS, listAt, withIds, unassignGroups } from './lists.ts';
import { bringNamed } from './pasting.ts';

const ENEMIES = listAt('enemies');

export const enemyKind: Definition<Enemy> = {
  ...ENEMIES,
  nouns: ['enemy', 'enemies'],
  idPrefix: 'enemy',
  reorderable: true,
  references: (level) => GROUPS.all(level).map((group) => group.enemy),
  copy: (level, ids) => ({ enemies: withIds(level.enemies, ids) }),
  paste: ({ level }, copied) => ({ kind: 'enemy', ...bringNamed(enemyKind, level, copied) }),
  remove: (level, ids) => unassignGroups(ENEMIES.remove(level, ids).level, 'enemy', ids),
};
