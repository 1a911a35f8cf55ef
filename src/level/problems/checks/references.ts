import { patchItems } from '../../edits/items.ts';
import { itemsOf } from '../../items.ts';
import { CHILDREN, UPGRADES, type Family } from '../../kinds/families.ts';
import { linkId } from '../../kinds/link.ts';
import { networkOf, waypointOf } from '../../network.ts';
import { nameOf, quote } from '../../wording.ts';
import { defineCheck, type Check } from '../check.ts';
import { deleting, dropRelatives } from '../fixes.ts';
import { atEnemy, atGroup, atNode, atTower, atTowerType, groupTitle, nodeName, placedGroups } from '../places.ts';

export const missingLinkTarget = defineCheck({
  code: 'missing-link-target',
  severity: 'error',
  find(level) {
    const network = networkOf(level);
    return network.nodes
      .filter((node) => waypointOf(level, node).links.length > 0)
      .flatMap((node) =>
        waypointOf(level, node).links.flatMap(({ to }, link) => (network.nodeById.has(to) ? [] : { node, link, to })),
      );
  },
  describe: ({ node, link, to }, level) => ({
    ...atNode(node, 'links', link, 'to'),
    text: `${nodeName(level, node)} links to the waypoint ${quote(to)}, which does not exist.`,
    fix: deleting('Remove the link', 'link', linkId(node.id, to)),
  }),
});

function missingInGroup(kind: 'path' | 'enemy'): Check {
  return defineCheck({
    code: `missing-${kind}`,
    severity: 'error',
    find(level) {
      const known = new Set(itemsOf(level, kind).map(({ id }) => id));
      // The level's one warning that it has no path yet speaks for these groups.
      if (kind === 'path' && known.size === 0) known.add('');
      return placedGroups(level).filter(({ group }) => !known.has(group[kind]));
    },
    describe(placed, level) {
      const { group } = placed;
      const [first] = itemsOf(level, kind);
      const fault =
        group[kind] === '' ? `has no ${kind} chosen` : `uses the ${kind} ${quote(group[kind])}, which does not exist`;
      return {
        ...atGroup(placed, kind),
        text: `${groupTitle(level, placed)} ${fault}.`,
        fix: first && {
          label: `Use ${nameOf(first)}`,
          apply: (now) => patchItems(now, 'group', [group.id], { [kind]: first.id }),
        },
      };
    },
  });
}

export const missingPath = missingInGroup('path');
export const missingEnemy = missingInGroup('enemy');

export const missingTowerType = defineCheck({
  code: 'missing-tower-type',
  severity: 'error',
  find(level) {
    const known = new Set(level.towerTypes.map(({ id }) => id));
    return [...level.towers.entries()].filter(([, tower]) => !known.has(tower.type));
  },
  describe([index, { id, type }], level) {
    const [first] = level.towerTypes;
    return {
      ...atTower(level, index, 'type'),
      text: `Tower ${index + 1} is of the type ${quote(type)}, which does not exist.`,
      fix: first
        ? { label: `Use ${nameOf(first)}`, apply: (now) => patchItems(now, 'tower', [id], { type: first.id }) }
        : deleting('Delete the tower', 'tower', id),
    };
  },
});

/** Each child or upgrade that names none of the items. */
function strayRelatives<Item extends { id: string }>(
  { leadsTo }: Family<Item>,
  items: Item[],
): { item: Item; index: number; order: number; id: string }[] {
  const known = new Set(items.map(({ id }) => id));
  return items.flatMap((item, index) =>
    leadsTo(item).flatMap((id, order) => (known.has(id) ? [] : { item, index, order, id })),
  );
}

export const missingChild = defineCheck({
  code: 'missing-child',
  severity: 'error',
  find: (level) => strayRelatives(CHILDREN, level.enemies),
  describe: ({ item, index, order, id }, level) => ({
    ...atEnemy(level, index, 'children', order, 'enemy'),
    text: `${nameOf(item)} has the child ${quote(id)}, which does not exist.`,
    fix: { label: 'Remove the child', apply: (now) => dropRelatives(now, 'enemy', CHILDREN, item.id, [id]) },
  }),
});

export const missingUpgrade = defineCheck({
  code: 'missing-upgrade',
  severity: 'error',
  find: (level) => strayRelatives(UPGRADES, level.towerTypes),
  describe: ({ item, index, order, id }, level) => ({
    ...atTowerType(level, index, 'upgrades', order, 'to'),
    text: `${nameOf(item)} upgrades to ${quote(id)}, which does not exist.`,
    fix: { label: 'Remove the upgrade', apply: (now) => dropRelatives(now, 'towerType', UPGRADES, item.id, [id]) },
  }),
});
