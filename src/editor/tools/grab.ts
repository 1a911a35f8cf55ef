import type { Leg } from '../../core/internal.ts';
import { samePlace, type Point } from '../../level/geometry.ts';
import type { Selected } from '../../level/kinds/definition.ts';
import { MAP_KINDS, type MapKind } from '../../level/kinds/index.ts';
import { linkId } from '../../level/kinds/link.ts';
import { idsOf } from '../../level/kinds/lists.ts';
import { ownerOf, type LegHit } from '../../level/network.ts';
import { itemsAt, reachOf, legAt } from '../hit.ts';
import { selectedIds } from '../selection.ts';
import type { EditorState, Pointer } from '../state.ts';

interface LegGrab {
  kind: 'path' | 'link';
  id: string;
  hit: LegHit;
}

/** Where legs lie on one another, the one beside the selected waypoint is meant, or else one on the selected path. */
function nearnessToSelection({ level, selection }: Selected, leg: Leg): number {
  const waypoints = selectedIds(selection, 'waypoint');
  if (waypoints.includes(leg.from.id)) return 3;
  if (waypoints.includes(leg.to.id)) return 2;
  return selectedIds(selection, 'path').includes(level.paths[ownerOf(level, leg)]!.id) ? 1 : 0;
}

function grabLeg(state: Selected, point: Point, reach: number): LegGrab | undefined {
  const { level } = state;
  const hit = legAt(level, point, reach, (leg) => nearnessToSelection(state, leg));
  if (!hit) return undefined;
  const { leg } = hit;
  if (leg.link >= 0) return { kind: 'link', id: linkId(leg.from.id, leg.to.id), hit };
  return { kind: 'path', id: level.paths[leg.from.path]!.id, hit };
}

/** What the select tool finds under the pointer. `stack` holds every item on that spot, `id` among them. */
export type Grab = { kind: MapKind; id: string; at: Point; stack: string[] } | LegGrab;

export function grabItem(state: EditorState, kind: MapKind, point: Point, reach = 0): Grab | undefined {
  const near = itemsAt(state.level, kind, point, reach);
  const stack = near.filter((item) => samePlace(item, near[0]!));
  const top = stack.find(({ id }) => selectedIds(state.selection, kind).includes(id)) ?? stack[0];
  return top && { kind, id: top.id, at: { x: top.x, y: top.y }, stack: idsOf(stack) };
}

export function grabAt(state: EditorState, pointer: Pointer, preferred = state.selection): Grab | undefined {
  const reach = reachOf(state, pointer);
  const item = MAP_KINDS.map((kind) => grabItem(state, kind, pointer, reach)).find(Boolean);
  return item ?? grabLeg({ level: state.level, selection: preferred }, pointer, reach * 0.8);
}
