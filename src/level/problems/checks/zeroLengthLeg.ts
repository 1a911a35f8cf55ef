import type { Leg, Node } from '../../../core/internal.ts';
import { patchItems, removeItems } from '../../edits/items.ts';
import { SAME_PLACE } from '../../geometry.ts';
import { networkOf, waypointOf } from '../../network.ts';
import type { Level } from '../../schema.ts';
import { defineCheck, type Problem } from '../check.ts';
import { atLeg, atNode, legName, nodeName, pathsInUse } from '../places.ts';

/** Whether enemies only pass through a waypoint, so that nothing is lost with it. */
function isSpare(level: Level, node: Node): boolean {
  if (node.wait > 0 || node.properties || node.teleport || node.waysIn !== 1 || node.out.length > 1) return false;
  if (node.order > 0) return true;
  return waypointOf(level, node).links.length === 0 && node.out.length === 1 && !pathsInUse(level)[node.path];
}

function fixOf(level: Level, { from, to }: Leg): Problem['fix'] {
  if (from === to) {
    return {
      label: 'Remove the link',
      apply: (now) =>
        patchItems(now, 'waypoint', [from.id], ({ links }) => ({ links: links.filter((link) => link.to !== to.id) })),
    };
  }
  const spare = [to, from].find(
    (node) => isSpare(level, node) && (node === from || to.speedFactor === from.speedFactor),
  );
  return (
    spare && {
      label: `Delete ${nodeName(level, spare)}`,
      apply: (now) => removeItems(now, 'waypoint', [spare.id]).level,
    }
  );
}

export const zeroLengthLeg = defineCheck({
  code: 'zero-length-leg',
  severity: 'warning',
  find: (level) => networkOf(level).legs.filter((leg) => leg.length < SAME_PLACE && !leg.from.teleport),
  describe: (leg, level) => ({
    ...(leg.link < 0 ? atNode(leg.to) : atLeg(leg)),
    text: `${legName(level, leg)} has no length.`,
    fix: fixOf(level, leg),
  }),
});
