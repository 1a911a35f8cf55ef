import type { Node } from '../../../core/internal.ts';
import { addGroup } from '../../edits/items.ts';
import { LIMITS } from '../../limits.ts';
import { networkOf, reachableFrom, spawnNodes } from '../../network.ts';
import { routesOf } from '../../routes.ts';
import type { Group, Level } from '../../schema.ts';
import { nameOf } from '../../wording.ts';
import { defineCheck, type Problem } from '../check.ts';
import { deleting } from '../fixes.ts';
import { atNode, inLevel, nodeName, pathName, pathsInUse } from '../places.ts';
import { newGroup } from '../../create.ts';

export const noPath = defineCheck({
  code: 'no-path',
  severity: 'warning',
  find: (level) => (level.paths.length === 0 ? [level] : []),
  describe: () => ({ ...inLevel('paths'), text: 'There is no path yet. Draw one for enemies to walk.' }),
});

/** A lone waypoint is a sound branch when it links onward, or is the exit of a fork and nobody starts on it. */
function isShort(level: Level, index: number): boolean {
  const start = networkOf(level).starts[index];
  return !start || (start.out.length === 0 && (start.waysIn === 0 || pathsInUse(level)[index]!));
}

export const shortPath = defineCheck({
  code: 'short-path',
  severity: 'error',
  find: (level) => [...level.paths.keys()].filter((index) => isShort(level, index)),
  describe(index, level) {
    const path = level.paths[index]!;
    const [only] = path.waypoints;
    return {
      text: `${nameOf(path)} has ${only ? 'only one waypoint' : 'no waypoints'}. A path needs two.`,
      subject: { kind: 'path', id: path.id },
      at: only && { x: only.x, y: only.y },
      place: ['paths', index],
      fix: pathsInUse(level)[index] ? undefined : deleting('Delete the path', 'path', path.id),
    };
  },
});

/** Of an enemy that the waves already send, if one suits the path. */
function usualGroup(level: Level, path: string): Group {
  const sent = new Set(level.waves.flatMap(({ groups }) => groups.map(({ enemy }) => enemy)));
  const enemies = level.enemies.toSorted((a, b) => Number(sent.has(b.id)) - Number(sent.has(a.id)));
  return newGroup({ ...level, enemies }, path);
}

function sendGroup({ waves: [first] }: Level, path: string): Problem['fix'] {
  if (!first) return undefined;
  return { label: 'Send a group down it', apply: (level) => addGroup(level, first.id, usualGroup(level, path)) };
}

export const unreachablePath = defineCheck({
  code: 'unreachable-path',
  severity: 'warning',
  find(level) {
    const { nodes, starts } = networkOf(level);
    const used = pathsInUse(level);
    // Until some group has a path, any free start may be meant as a spawn.
    const spawns = used.includes(true)
      ? starts.filter((node): node is Node => !!node && used[node.path]!)
      : spawnNodes(level);
    const reached = reachableFrom(spawns, (leg) => leg.share > 0);
    const entered = new Set<number>();
    const firstMissed = new Map<number, Node>();
    for (const node of reached.size < nodes.length ? nodes : []) {
      if (reached.has(node)) entered.add(node.path);
      else if (!firstMissed.has(node.path) && !isShort(level, node.path)) firstMissed.set(node.path, node);
    }
    return Array.from(firstMissed.values(), (node) => ({ node, whole: !entered.has(node.path) }));
  },
  describe({ node, whole }, level) {
    const cause = node.waysIn === 0 ? 'no group starts there and nothing leads to it' : 'no way to it is ever taken';
    const text = `No enemy reaches ${whole ? pathName(level, node) : nodeName(level, node)}: ${cause}.`;
    if (!whole) return { ...atNode(node), text };
    const { id } = level.paths[node.path]!;
    return {
      ...atNode(node),
      text,
      subject: { kind: 'path', id },
      place: ['paths', node.path],
      fix: node.waysIn === 0 ? sendGroup(level, id) : undefined,
    };
  },
});

export const manyRoutes = defineCheck({
  code: 'many-routes',
  severity: 'warning',
  find: (level) => (routesOf(level).tooMany ? [level] : []),
  describe: () => ({
    ...inLevel('paths'),
    text: `The level is past the limit of ${LIMITS.routes} routes. It plays, but its routes cannot all be listed.`,
  }),
});
