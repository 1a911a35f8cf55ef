import type { Leg } from '../../core/network.ts';
import { linkId } from '../../level/edits/links.ts';
import { distance, samePlace } from '../../level/geometry.ts';
import type { Point } from '../../level/geometry.ts';
import { ownerOf } from '../../level/network.ts';
import { legAt, reachOf, waypointsAt } from '../hit.ts';
import type { LegHit } from '../../level/network.ts';
import { selectedIds } from '../selection.ts';
import type { EditorState, Pointer } from '../state.ts';

/** What the select tool finds under the pointer. */
export type Grab =
  /** `stack` holds every item on that spot, `id` among them. */
  | { kind: 'waypoint' | 'tower'; id: string; at: Point; stack: string[] }
  | { kind: 'path' | 'link'; id: string; hit: LegHit };

/** Where legs lie on one another, the one beside the selected waypoint is meant, or else one on the selected path. */
function nearnessToSelection({ level, selection }: EditorState, leg: Leg): number {
  const waypoints = selectedIds(selection, 'waypoint');
  if (waypoints.includes(leg.from.id)) return 3;
  if (waypoints.includes(leg.to.id)) return 2;
  return selectedIds(selection, 'path').includes(level.paths[ownerOf(level, leg)]!.id) ? 1 : 0;
}

function topOfStack(
  state: EditorState,
  kind: 'waypoint' | 'tower',
  near: (Point & { id: string })[],
): Grab | undefined {
  const stack = near.filter((item) => samePlace(item, near[0]!));
  const top = stack.find(({ id }) => selectedIds(state.selection, kind).includes(id)) ?? stack[0];
  return top && { kind, id: top.id, at: { x: top.x, y: top.y }, stack: stack.map(({ id }) => id) };
}

export function towerAt(state: EditorState, point: Point): Grab | undefined {
  return topOfStack(state, 'tower', state.level.towers.filter((tower) => distance(tower, point) < 0.48).toReversed());
}

export function grabAt(state: EditorState, pointer: Pointer, preferred = state.selection): Grab | undefined {
  const { level } = state;
  const reach = reachOf(state, pointer);
  const item = topOfStack(state, 'waypoint', waypointsAt(level, pointer, reach)) ?? towerAt(state, pointer);
  if (item) return item;
  const hit = legAt(level, pointer, reach * 0.8, (leg) => nearnessToSelection({ ...state, selection: preferred }, leg));
  if (!hit) return undefined;
  const { leg } = hit;
  if (leg.link >= 0) return { kind: 'link', id: linkId(leg.from.id, leg.to.id), hit };
  return { kind: 'path', id: level.paths[leg.from.path]!.id, hit };
}
