import type { Leg, Node } from '../../../core/internal.ts';
import { newEnemy } from '../../create.ts';
import { patchItems } from '../../edits/items.ts';
import { SAME_PLACE } from '../../geometry.ts';
import { linkId } from '../../kinds/link.ts';
import { networkOf, waypointOf, weightOf } from '../../network.ts';
import type { Level } from '../../schema.ts';
import { nameOf } from '../../wording.ts';
import { defineCheck, type Problem } from '../check.ts';
import { deleting } from '../fixes.ts';
import { atEnemy, atGroup, atNode, groupTitle, nodeName, placedGroups, atLeg, legName, pathsInUse } from '../places.ts';

export const zeroSpeed = defineCheck({
  code: 'zero-speed',
  severity: 'error',
  find: (level) => [...level.enemies.entries()].filter(([, enemy]) => enemy.speed === 0),
  describe([index, enemy], level) {
    const { speed } = newEnemy({ ...level, enemies: [], waves: [] });
    return {
      text: `${nameOf(enemy)} has a speed of zero, so it never moves.`,
      ...atEnemy(level, index, 'speed'),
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
    networkOf(level).nodes.filter(({ out }) => out.length > 1 && out.every((leg) => weightOf(level, leg) === 0)),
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

/** Whether enemies only pass through a waypoint, so that nothing is lost with it. */
function isSpare(level: Level, node: Node): boolean {
  if (node.wait > 0 || node.properties || node.teleport || node.waysIn !== 1 || node.out.length > 1) return false;
  if (node.handleIn ?? node.handleOut) return false;
  if (node.order > 0) return true;
  return waypointOf(level, node).links.length === 0 && node.out.length === 1 && !pathsInUse(level)[node.path];
}

function fixOf(level: Level, { from, to }: Leg): Problem['fix'] {
  if (from === to) return deleting('Remove the link', 'link', linkId(from.id, to.id));
  const spare = [to, from].find(
    (node) => isSpare(level, node) && (node === from || to.speedFactor === from.speedFactor),
  );
  if (!spare) return undefined;
  return deleting(`Delete ${nodeName(level, spare)}`, 'waypoint', spare.id);
}

/** A link cannot bend, so a curve reaches another path by ending on it. */
function endsCurve({ from, to }: Leg): boolean {
  return from.path !== to.path && from.handleIn !== undefined;
}

export const zeroLengthLeg = defineCheck({
  code: 'zero-length-leg',
  severity: 'warning',
  find: (level) =>
    networkOf(level).legs.filter((leg) => leg.length < SAME_PLACE && !leg.from.teleport && !endsCurve(leg)),
  describe: (leg, level) => ({
    ...(leg.link < 0 ? atNode(leg.to) : atLeg(leg)),
    text: `${legName(level, leg)} has no length.`,
    fix: fixOf(level, leg),
  }),
});
