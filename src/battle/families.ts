import { indexById, type Enemy } from '../core/internal.ts';

export interface Family {
  /** By the index of each one's enemy type. */
  readonly children: readonly { readonly type: number; readonly count: number }[];
  /** The enemy and all who would come of it, if each were killed. */
  readonly size: number;
  /** Such an enemy has no children. */
  readonly isOwnDescendant: boolean;
  /** The types that descend from it and it from them, itself included. They all share this one list. */
  readonly circle: readonly number[];
  /** Whether it or any descendant is on the ground. */
  readonly walks: boolean;
}

type Parent = Pick<Enemy, 'id' | 'children' | 'flying'>;

/** For each enemy type, who comes of it. */
export function familiesOf(enemies: readonly Parent[]): Family[] {
  const byId = indexById(enemies.map(({ id }) => id));
  const listed = enemies.map(({ children = [] }) =>
    children.flatMap(({ enemy, count = 1 }) =>
      byId.has(enemy) && count >= 1 ? { type: byId.get(enemy)!, count: Math.floor(count) } : [],
    ),
  );
  const families = new Array<Family>();
  for (const members of componentsOf(listed.map((children) => children.map(({ type }) => type)))) {
    for (const type of members) {
      const isOwnDescendant = members.length > 1 || listed[type]!.some((child) => child.type === type);
      const children = isOwnDescendant ? [] : listed[type]!;
      const size = children.reduce((sum, child) => sum + child.count * families[child.type]!.size, 1);
      const walks = !enemies[type]!.flying || children.some((child) => families[child.type]!.walks);
      families[type] = {
        children,
        size: Math.min(size, Number.MAX_SAFE_INTEGER),
        isOwnDescendant,
        circle: members,
        walks,
      };
    }
  }
  return families;
}

/**
 * The sets of nodes that all lead to one another, each after those that it leads to: Tarjan's algorithm, with a stack of
 * its own, as a line of descent can be longer than the call stack.
 */
function componentsOf(edges: readonly (readonly number[])[]): number[][] {
  const components: number[][] = [];
  const open: number[] = [];
  /** For each node that has been reached, the lowest place in `open` that it leads to. Infinity once it is done. */
  const lowest = new Map<number, number>();
  const trail: { node: number; place: number; edge: number }[] = [];
  function enter(node: number): void {
    lowest.set(node, open.length);
    trail.push({ node, place: open.push(node) - 1, edge: 0 });
  }
  for (let root = 0; root < edges.length; root++) {
    if (!lowest.has(root)) enter(root);
    for (let top; (top = trail.at(-1));) {
      const next = edges[top.node]![top.edge];
      if (next === undefined) {
        trail.pop();
        if (lowest.get(top.node)! < top.place) continue;
        components.push(open.splice(top.place));
        for (const member of components.at(-1)!) lowest.set(member, Infinity);
      } else if (lowest.has(next)) {
        lowest.set(top.node, Math.min(lowest.get(top.node)!, lowest.get(next)!));
        top.edge++;
      } else enter(next);
    }
  }
  return components;
}
