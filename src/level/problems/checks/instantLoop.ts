import type { Leg, Node } from '../../../core/internal.ts';
import { patchItems } from '../../edits/items.ts';
import { SAME_PLACE } from '../../geometry.ts';
import { networkOf } from '../../network.ts';
import type { Level } from '../../schema.ts';
import { defineCheck } from '../check.ts';
import { atNode, nodeName } from '../places.ts';

/** The waypoints at which a loop that takes no time closes. */
function findLoops(level: Level): Node[] {
  // Under snap movement even a leg of no length takes a tick.
  const isInstant = ({ from, share, length }: Leg): boolean =>
    share > 0 && from.wait === 0 && (from.teleport || (length < SAME_PLACE && level.movement === 'exact'));
  const closing = new Set<Node>();
  const states = new Map<Node, 'open' | 'done'>();
  for (const first of networkOf(level).legs) {
    if (!isInstant(first) || states.has(first.from)) continue;
    states.set(first.from, 'open');
    // A depth-first search with its own stack, since a path can be longer than the call stack is deep.
    const stack = [{ node: first.from, next: 0 }];
    for (let top = stack.at(-1); top; top = stack.at(-1)) {
      const leg = top.node.out[top.next++];
      if (!leg) states.set(stack.pop()!.node, 'done');
      else if (!isInstant(leg)) continue;
      else if (states.get(leg.to) === 'open') closing.add(leg.to);
      else if (!states.has(leg.to)) {
        states.set(leg.to, 'open');
        stack.push({ node: leg.to, next: 0 });
      }
    }
  }
  return [...closing];
}

export const instantLoop = defineCheck({
  code: 'instant-loop',
  severity: 'error',
  find: findLoops,
  describe: (node, level) => ({
    ...atNode(node),
    text: `The loop through ${nodeName(level, node)} takes no time to go round.`,
    fix: { label: 'Wait 1 s there', apply: (now) => patchItems(now, 'waypoint', [node.id], { wait: 1 }) },
  }),
});
