import { patchItems } from '../../level/edits/items.ts';
import { distance, type Box, type Point } from '../../level/geometry.ts';
import type { Selected } from '../../level/kinds/definition.ts';
import { extentOf, footprintOf, hasArea, isSlot } from '../../level/markers.ts';
import type { Marker } from '../../level/schema.ts';
import { figure } from '../../level/wording.ts';
import type { Editor } from '../Editor.ts';
import { reachOf } from '../hit.ts';
import { selectedItems } from '../selection.ts';
import { SNAP_MODES, snapTo, type SnapMode } from '../snap.ts';
import type { EditorState, Pointer } from '../state.ts';
import type { Drag, Feedback } from './tool.ts';

/** A spot on the rim of the selected marker. `across` and `down` say which sides it moves: -1, 1, or 0 for neither. */
export interface Grip extends Point {
  marker: Marker;
  across: number;
  down: number;
}

/** In pixels: a marker smaller than the first has no grips, and a side shorter than the second none of its own. */
const SMALLEST = { marker: 18, side: 64 };
const SIDES = [-1, 0, 1];

export function gripsOf(state: Selected, zoom: number): Grip[] {
  const [marker] = state.selection.ids.length === 1 ? selectedItems(state, 'marker') : [];
  if (!marker || !hasArea(marker)) return [];
  const { x, y, width, height } = extentOf(footprintOf(marker));
  if (Math.max(width, height) * zoom < SMALLEST.marker) return [];
  const along = (side: number): number[] => (side * zoom < SMALLEST.side || side <= 1 ? [-1, 1] : SIDES);
  return along(width).flatMap((across) =>
    along(height)
      .filter((down) => across !== 0 || down !== 0)
      .map((down) => ({ marker, across, down, x: x + (across * width) / 2, y: y + (down * height) / 2 })),
  );
}

export function gripAt(state: EditorState, pointer: Pointer): Grip | undefined {
  const reach = reachOf(state, pointer) * 0.6;
  return gripsOf(state, state.camera.zoom).find((grip) => distance(grip, pointer) <= reach);
}

/** Where things snap to the middles of cells, a rectangle's sides snap to their edges. */
export function edgeSnapping(mode: SnapMode, { mod }: Pointer): SnapMode {
  if (mod) return 'none';
  return mode === 'centre' ? 'corner' : mode;
}

export function sizeText(box: Box): string {
  return `${figure(box.right - box.left)} × ${figure(box.bottom - box.top)} cells`;
}

function pulled({ marker, across, down }: Grip, snap: SnapMode, pointer: Pointer): Box {
  const mode = edgeSnapping(snap, pointer);
  const least = isSlot(marker) ? 1 : SNAP_MODES[mode].step;
  const to = snapTo(mode, pointer);
  const { left, top, right, bottom } = footprintOf(marker);
  return {
    left: across < 0 ? Math.min(to.x, right - least) : left,
    top: down < 0 ? Math.min(to.y, bottom - least) : top,
    right: across > 0 ? Math.max(to.x, left + least) : right,
    bottom: down > 0 ? Math.max(to.y, top + least) : bottom,
  };
}

export function gripFeedback({ across, down }: Grip): Feedback {
  const axis = across === 0 ? 'ns' : down === 0 ? 'ew' : across === down ? 'nwse' : 'nesw';
  return {
    hint: 'Drag to resize · {Mod} ignores the grid',
    keyHint: 'Shift+Enter starts to resize it',
    cursor: `${axis}-resize`,
    marks: [],
  };
}

export function resizeDrag(editor: Editor, grip: Grip): Drag {
  return {
    move(pointer) {
      if (!editor.state.gesture) editor.begin('Resize marker');
      const extent = extentOf(pulled(grip, editor.state.snap, pointer));
      editor.update((level) => patchItems(level, 'marker', [grip.marker.id], extent));
    },
    feedback(pointer) {
      const box = pulled(grip, editor.state.snap, pointer);
      return { ...gripFeedback(grip), marks: [{ kind: 'area', box, label: sizeText(box) }] };
    },
  };
}
