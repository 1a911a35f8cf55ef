import type { Leg, Network, Node } from '../core/internal.ts';
import { selectedPlaces } from '../editor/selection.ts';
import type { EditorState } from '../editor/state.ts';
import { derived } from '../level/derived.ts';
import { networkOf } from '../level/network.ts';
import type { Level } from '../level/schema.ts';

/** Indexes into a network's legs and nodes. A drag changes neither's order, so they hold for all of it. */
export interface Part {
  legs: ReadonlySet<number>;
  nodes: ReadonlySet<number>;
}

/** How many legs beyond those at a selected waypoint a drag may change. */
function furtherLegs({ paths }: Level, nodes: readonly Node[]): number {
  // An arc shares each of its legs with the next arc.
  if (paths.some(({ cornerRadius }) => cornerRadius)) return 3;
  // A smooth leg bends with the waypoints on either side of it, and a neighbour's handle turns its other one.
  return paths.some(({ smooth }) => smooth) || nodes.some(({ handleIn, handleOut }) => handleIn ?? handleOut) ? 1 : 0;
}

function findPart(state: EditorState): Part {
  const { legs, nodes } = networkOf(state.level);
  const ids = new Set(selectedPlaces(state).ids);
  const touching = (ends: ReadonlySet<Node>): Leg[] => legs.filter((leg) => ends.has(leg.from) || ends.has(leg.to));
  const endsOf = (some: Leg[]): Node[] => some.flatMap((leg) => [leg.from, leg.to]);
  const moved = nodes.filter((node) => ids.has(node.id));
  let changing = new Set(touching(new Set(moved)));
  for (let i = furtherLegs(state.level, nodes); i > 0; i--)
    changing = new Set(touching(new Set(endsOf([...changing]))));
  const ends = new Set([...moved, ...endsOf([...changing])]);
  return {
    legs: new Set(legs.flatMap((leg, i) => (changing.has(leg) ? i : []))),
    nodes: new Set(nodes.flatMap((node, i) => (ends.has(node) ? i : []))),
  };
}

const partOf = derived(
  (_, { gesture, selection }: EditorState) => [gesture, selection],
  (_, [state]) => findPart(state),
);

/** While waypoints are dragged, the part of the paths that changes. The rest is then drawn once, not on every frame. */
export function movingPart(state: EditorState): Part | undefined {
  const { gesture, level } = state;
  if (!gesture || level.paths === gesture.level.paths) return undefined;
  return partOf(level, state);
}

export function within({ legs, nodes }: Network, part: Part): { legs: Leg[]; nodes: Node[] } {
  return { legs: Array.from(part.legs, (i) => legs[i]!), nodes: Array.from(part.nodes, (i) => nodes[i]!) };
}

export function without({ legs, nodes }: Network, part: Part | undefined): Pick<Network, 'legs' | 'nodes'> {
  return part
    ? { legs: legs.filter((_, i) => !part.legs.has(i)), nodes: nodes.filter((_, i) => !part.nodes.has(i)) }
    : { legs, nodes };
}
