import type { Node } from '../../core/internal.ts';
import { setHandles } from '../../level/edits/curves.ts';
import { distance, type Point } from '../../level/geometry.ts';
import { areInLine, lengthOf, OPPOSITE, scaled, SIDES, tipOf, type Handles, type Side } from '../../level/handles.ts';
import type { Selected } from '../../level/kinds/definition.ts';
import { isPickable } from '../../level/kinds/waypoint.ts';
import { handledLegsOf, networkOf, waypointOf } from '../../level/network.ts';
import type { Level } from '../../level/schema.ts';
import { counted, figure } from '../../level/wording.ts';
import type { Editor } from '../Editor.ts';
import { reachOf } from '../hit.ts';
import { selectedIds, selectionOf } from '../selection.ts';
import { snapTo } from '../snap.ts';
import type { Bookmark, EditorState, Pointer } from '../state.ts';
import type { Drag, Feedback } from './tool.ts';

/** A Bézier handle on the map. */
export interface CurveHandle {
  node: Node;
  side: Side;
  tip: Point;
}

/** The handles of more waypoints than this would only hide the path. */
const MOST_SELECTED = 200;
const ANGLE_STEP = Math.PI / 12;
const SHIFT = 'Shift turns by 15°';

/** The sides of a waypoint on which a handle would bend a leg. */
export function sidesOf(level: Level, node: Node): Side[] {
  return SIDES.filter((side) => handledLegsOf(level)[side].has(node));
}

/** Those of the selected waypoints, and the ones that face them from their neighbours. */
export function curveHandlesOf({ level, selection }: Selected): CurveHandle[] {
  const ids = selectedIds(selection, 'waypoint');
  if (ids.length === 0 || ids.length > MOST_SELECTED) return [];
  const { nodes, nodeById } = networkOf(level);
  if (!nodes.some(({ handleIn, handleOut }) => handleIn ?? handleOut)) return [];
  const selected = ids.map((id) => nodeById.get(id)!).filter((node) => isPickable(level.paths[node.path]!));
  const legs = new Set(selected.flatMap((node) => SIDES.flatMap((side) => handledLegsOf(level)[side].get(node) ?? [])));
  const shown = (node: Node, side: Side, handle: Point | undefined): CurveHandle[] =>
    handle && lengthOf(handle) > 0 ? [{ node, side, tip: tipOf(node, handle) }] : [];
  return [...legs].flatMap(({ from, to }) => [...shown(from, 'out', from.handleOut), ...shown(to, 'in', to.handleIn)]);
}

/** A short handle leaves the nearer half of the way to its waypoint, so that the waypoint can still be dragged. */
export function curveHandleAt(state: EditorState, pointer: Pointer): CurveHandle | undefined {
  const away = (point: Point): number => distance(point, pointer);
  return curveHandlesOf(state)
    .filter(({ node, tip }) => away(tip) <= reachOf(state, pointer) * 0.75 && away(tip) < away(node))
    .toSorted((a, b) => away(a.tip) - away(b.tip))[0];
}

export function curveHandleFeedback({ level }: Selected, { node, tip }: CurveHandle): Feedback {
  const alone = areInLine(waypointOf(level, node)) ? ' · {Alt} moves it alone' : '';
  return {
    hint: `Drag to shape the curve${alone} · Double-click removes it`,
    cursor: 'grab',
    marks: [{ kind: 'handle', at: tip }],
  };
}

export function removeCurveHandle(editor: Editor, { node, side }: CurveHandle): void {
  editor.edit('Remove curve handle', (level) => setHandles(level, [node.id], { [side]: undefined }));
}

/** A handle is free of the grid, which is far coarser than a curve's shape. */
function handleFor(node: Point, tip: Point, { shift }: Pointer): Point {
  const free = snapTo('none', { x: tip.x - node.x, y: tip.y - node.y });
  if (!shift) return free;
  const angle = Math.round(Math.atan2(free.y, free.x) / ANGLE_STEP) * ANGLE_STEP;
  return scaled({ x: Math.cos(angle), y: Math.sin(angle) }, Number(lengthOf(free).toFixed(2)));
}

interface Shaping extends Bookmark {
  node: Node;
  side: Side;
  label: string;
  hint: string;
}

/** A drag of the handle on one `side` of a waypoint, in which `shape` says what its handles become. */
function shaping(
  editor: Editor,
  { node, side, label, hint, ...bookmark }: Shaping,
  shape: (pointer: Pointer) => Handles,
): Drag {
  return {
    move(pointer) {
      if (!editor.state.gesture) editor.begin(label);
      editor.update((level) => setHandles(level, [node.id], shape(pointer)), bookmark);
    },
    feedback() {
      const handle = waypointOf(editor.state.level, node)[side] ?? { x: 0, y: 0 };
      const degrees = ((Math.atan2(handle.y, handle.x) * 180) / Math.PI + 360) % 360;
      const size = `${counted(lengthOf(handle), 'cell')} · ${figure(degrees, 0)}°`;
      const marks: Feedback['marks'] = [{ kind: 'handle', at: tipOf(node, handle), label: size }];
      return { hint: `${hint} · Esc cancels`, cursor: 'grabbing', marks };
    },
  };
}

/** Drags one handle. If the other is in line with it, that turns too and keeps its length, except while Alt is held. */
export function curveHandleDrag(editor: Editor, { node, side, tip }: CurveHandle, start: Pointer): Drag {
  const waypoint = waypointOf(editor.state.level, node);
  const isPaired = areInLine(waypoint);
  const original = waypoint[OPPOSITE[side]];
  let other = original;
  const hint = isPaired ? `{Alt} moves it alone · ${SHIFT}` : SHIFT;
  return shaping(editor, { node, side, label: 'Move curve handle', hint }, (pointer) => {
    const handle = handleFor(node, { x: tip.x + pointer.x - start.x, y: tip.y + pointer.y - start.y }, pointer);
    const length = lengthOf(handle);
    if (isPaired && !pointer.alt && length > 0) other = scaled(handle, -lengthOf(original!) / length);
    return { [side]: handle, [OPPOSITE[side]]: other };
  });
}

/** Pulls a new pair of handles out of a waypoint, if they would bend any leg. The pointer leads the way onward. */
export function pullHandles(editor: Editor, waypointId: string): Drag | undefined {
  const { level } = editor.state;
  const node = networkOf(level).nodeById.get(waypointId)!;
  const sides = sidesOf(level, node);
  const side = sides.at(-1);
  if (!side) return undefined;
  const selection = selectionOf('waypoint', [waypointId]);
  return shaping(editor, { node, side, label: 'Pull out curve handles', hint: SHIFT, selection }, (pointer) => {
    const handle = handleFor(node, pointer, pointer);
    return { [side]: handle, [OPPOSITE[side]]: sides.length > 1 ? scaled(handle, -1) : undefined };
  });
}
