import type { Leg } from '../../core/internal.ts';
import { inside, samePlace, type Point } from '../../level/geometry.ts';
import { itemsOf } from '../../level/items.ts';
import type { Selected } from '../../level/kinds/definition.ts';
import { MAP_KINDS, mapKind, type MapKind } from '../../level/kinds/index.ts';
import { linkId } from '../../level/kinds/link.ts';
import { areaOf } from '../../level/kinds/marker.ts';
import { footprintOf } from '../../level/markers.ts';
import { ownerOf, type LegHit } from '../../level/network.ts';
import { itemsAt, reachOf, legAt } from '../hit.ts';
import { selectedIds } from '../selection.ts';
import type { EditorState, Pointer } from '../state.ts';
import type { Feedback } from './tool.ts';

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

interface ItemGrab {
  kind: MapKind;
  id: string;
  /** The point of it that snaps. */
  at: Point;
  /** Every item on that spot from the top down, this one among them. */
  stack: { kind: MapKind; id: string }[];
  /** For the inside of a rectangle, which anything else comes before: how many cells it covers. */
  backdrop?: number;
}

/** What the select tool finds under the pointer. */
export type Grab = ItemGrab | LegGrab;

export function grabFirst(state: Selected, kind: MapKind, near: (Point & { id: string })[]): ItemGrab | undefined {
  // Markers lie on one another without having one middle.
  const stack = kind === 'marker' ? near : near.filter((item) => samePlace(item, near[0]!));
  const top = stack.find(({ id }) => selectedIds(state.selection, kind).includes(id)) ?? stack[0];
  if (!top) return undefined;
  const { left: x, top: y } = mapKind(kind).bounds(top);
  return { kind, id: top.id, at: { x, y }, stack: stack.map(({ id }) => ({ kind, id })) };
}

export function grabItem(state: EditorState, kind: MapKind, point: Point, reach = 0): ItemGrab | undefined {
  return grabFirst(state, kind, itemsAt(state.level, kind, point, reach));
}

function grabBackdrop(state: Selected, point: Point): Grab | undefined {
  const around = itemsOf(state.level, 'marker')
    .filter((marker) => inside(footprintOf(marker), point))
    .toReversed()
    .toSorted((a, b) => areaOf(a) - areaOf(b));
  const stack = around.filter((marker) => samePlace(marker, around[0]!));
  return around[0] && { ...grabFirst(state, 'marker', stack)!, backdrop: areaOf(around[0]) };
}

/** Of the kinds on one spot, a selected item comes first. With Shift, so does one that could join the selection. */
function grabAnyItem(state: EditorState, pointer: Pointer, reach: number): Grab | undefined {
  const grabs = MAP_KINDS.flatMap((kind) => grabItem(state, kind, pointer, reach) ?? []);
  const { kind, ids } = state.selection;
  const top = grabs.find((grab) => grab.kind === kind && (pointer.shift || ids.includes(grab.id))) ?? grabs[0];
  return top && { ...top, stack: grabs.flatMap(({ stack }) => stack) };
}

export function grabAt(state: EditorState, pointer: Pointer, preferred = state.selection): Grab | undefined {
  const reach = reachOf(state, pointer);
  const item = grabAnyItem(state, pointer, reach);
  return (
    item ?? grabLeg({ level: state.level, selection: preferred }, pointer, reach * 0.8) ?? grabBackdrop(state, pointer)
  );
}

/** For a tool that places items, over one that is there already. */
export function grabFeedback(noun: string): Feedback {
  return {
    hint: `Click to select this ${noun} · Drag to move it`,
    keyHint: `Enter selects this ${noun} · Shift+Enter picks it up`,
    cursor: 'grab',
    marks: [],
  };
}
