import { samePlace, type Point } from '../../level/geometry.ts';
import { MAP_KINDS, type MapKind } from '../../level/kinds/index.ts';
import { idsOf } from '../../level/kinds/lists.ts';
import { itemsAt, reachOf } from '../hit.ts';
import { selectedIds } from '../selection.ts';
import type { EditorState, Pointer } from '../state.ts';
import { grabLeg, type LegGrab } from './grabLeg.ts';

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
