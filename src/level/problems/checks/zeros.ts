import { newEnemy } from '../../create.ts';
import { patchItems } from '../../edits/items.ts';
import { networkOf, waypointOf } from '../../network.ts';
import { nameOf } from '../../wording.ts';
import { defineCheck, type Problem } from '../check.ts';
import { atGroup, atNode, groupTitle, nodeName, placedGroups } from '../places.ts';

export const zeroSpeed = defineCheck({
  code: 'zero-speed',
  severity: 'error',
  find: (level) => [...level.enemies.entries()].filter(([, enemy]) => enemy.speed === 0),
  describe([index, enemy], level) {
    const { speed } = newEnemy({ ...level, enemies: [], waves: [] });
    return {
      text: `${nameOf(enemy)} has a speed of zero, so it never moves.`,
      subject: { kind: 'enemy', id: enemy.id },
      place: ['enemies', index, 'speed'],
      fix: { label: `Set the speed to ${speed}`, apply: (now) => patchItems(now, 'enemy', [enemy.id], { speed }) },
    };
  },
});

function resetFactor(kind: 'group' | 'waypoint', id: string): Problem['fix'] {
  return { label: 'Set the factor to 1', apply: (now) => patchItems(now, kind, [id], { speedFactor: 1 }) };
}

export const zeroGroupSpeed = defineCheck({
  code: 'zero-group-speed',
  severity: 'error',
  find: (level) => placedGroups(level).filter(({ group }) => group.speedFactor === 0),
  describe: (placed, level) => ({
    ...atGroup(placed, 'speedFactor'),
    text: `${groupTitle(level, placed)} has a speed factor of zero, so it never moves.`,
    fix: resetFactor('group', placed.group.id),
  }),
});

export const zeroLegSpeed = defineCheck({
  code: 'zero-leg-speed',
  severity: 'error',
  find: (level) =>
    networkOf(level).nodes.filter((node) => node.speedFactor === 0 && !node.teleport && node.out.length > 0),
  describe: (node, level) => ({
    ...atNode(node, 'speedFactor'),
    text: `${nodeName(level, node)} has a speed factor of zero, so enemies never leave it.`,
    fix: resetFactor('waypoint', node.id),
  }),
});

export const zeroWeights = defineCheck({
  code: 'zero-weights',
  severity: 'warning',
  find: (level) =>
    networkOf(level).nodes.filter((node) => {
      if (node.out.length < 2) return false;
      const waypoint = waypointOf(level, node);
      return node.out.every(({ link }) => (link < 0 ? waypoint : waypoint.links[link]!).weight === 0);
    }),
  describe: (node, level) => ({
    ...atNode(node, 'weight'),
    text: `Every way out of ${nodeName(level, node)} has a weight of zero, so enemies take them all equally.`,
    fix: {
      label: 'Set the weights to 1',
      apply: (now) =>
        patchItems(now, 'waypoint', [node.id], ({ links }) => ({
          weight: 1,
          links: links.map((link) => ({ ...link, weight: 1 })),
        })),
    },
  }),
});
