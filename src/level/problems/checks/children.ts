import { enemiesWithChildren, hasTooManyChildren } from '../../../battle/internal.ts';
import { CHILDREN } from '../../kinds/families.ts';
import { limitText } from '../../limits.ts';
import { nameOf, namesOf } from '../../wording.ts';
import { defineCheck } from '../check.ts';
import { dropRelatives } from '../fixes.ts';
import { atEnemy, atGroup, groupTitle, placedGroups } from '../places.ts';
import { setupOf } from '../setup.ts';

export const ownDescendant = defineCheck({
  code: 'own-descendant',
  severity: 'error',
  // One for each circle, at its last enemy: parents tend to be listed first, so that is where it closes.
  find: (level) => [
    ...new Map(
      setupOf(level).enemyTypes.flatMap(({ family }, type) => (family.isOwnDescendant ? [[family.circle, type]] : [])),
    ),
  ],
  describe([circle, type], level) {
    const enemy = level.enemies[type]!;
    const members = new Map(circle.map((member) => [level.enemies[member]!.id, level.enemies[member]!]));
    const ids = CHILDREN.leadsTo(enemy);
    const closing = [...new Set(ids)].flatMap((id) => members.get(id) ?? []);
    const others = [...members.values()].filter((member) => member !== enemy);
    const fault =
      others.length === 0
        ? 'is its own child, so it leaves no children at all'
        : `is its own descendant, through ${namesOf(others, 'other enemy', 'other enemies')}, so none of them leaves children`;
    return {
      ...atEnemy(level, type, 'children', ids.indexOf(closing[0]!.id), 'enemy'),
      text: `${nameOf(enemy)} ${fault}.`,
      fix: {
        label: `Remove ${namesOf(closing, 'enemy', 'enemies')} from its children`,
        apply: (now) =>
          dropRelatives(
            now,
            'enemy',
            CHILDREN,
            enemy.id,
            closing.map(({ id }) => id),
          ),
      },
    };
  },
});

const BILLION = 1e9;

function enemiesText(count: number): string {
  return count > BILLION ? 'over a billion' : count.toLocaleString('en-US');
}

export const tooManyChildren = defineCheck({
  code: 'too-many-children',
  severity: 'error',
  find: (level) => (hasTooManyChildren(setupOf(level)) ? [setupOf(level)] : []),
  describe(setup, level) {
    const { number, enemy, sent, size } = setup.model.groups
      .filter(({ count }) => count > 0)
      .map(({ number, enemy, count }) => {
        return { number, enemy, sent: count < Infinity ? count : 1, size: setup.enemyTypes[enemy]!.family.size };
      })
      .filter(({ size }) => size > 1)
      .reduce((most, group) => (group.sent * group.size > most.sent * most.size ? group : most));
    const placed = placedGroups(level)[number]!;
    return {
      ...(size > sent ? atEnemy(level, enemy, 'children') : atGroup(placed, 'count')),
      text:
        `Children bring the level to ${enemiesText(enemiesWithChildren(setup))}, past ${limitText('enemies')}, so no battle is fought. ` +
        `${groupTitle(level, placed)} sends ${enemiesText(sent)} × ${nameOf(level.enemies[enemy]!)}, with ${enemiesText(size - 1)} ${size === 2 ? 'descendant' : 'descendants'} each.`,
    };
  },
});
