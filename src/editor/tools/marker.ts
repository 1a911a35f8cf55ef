import { MapPin } from 'lucide';
import { addMarker } from '../../level/edits/markers.ts';
import { boundsOf, cellAt, type Box } from '../../level/geometry.ts';
import { newIds } from '../../level/items.ts';
import { idsOf } from '../../level/kinds/lists.ts';
import { markerLook } from '../../level/markerLooks.ts';
import { extentOf, isSlot, markersByKind, type Extent } from '../../level/markers.ts';
import type { Marker } from '../../level/schema.ts';
import { editWithEffects } from '../commands/selection.ts';
import type { Editor } from '../Editor.ts';
import { itemsAt, reachOf } from '../hit.ts';
import { selectionOf } from '../selection.ts';
import { snapped, snapTo } from '../snap.ts';
import type { EditorState, Pointer } from '../state.ts';
import { grabFirst, type Grab } from './grab.ts';
import { edgeSnapping, handleAt, handleFeedback, resizeDrag, sizeText } from './handles.ts';
import { pressOn } from './select.ts';
import type { Drag, Tool } from './tool.ts';

/** Only one of the kind being placed is in the way: a hero may start on the base, and a slot lie on a zone's rim. */
function likeMarkerAt(state: EditorState, pointer: Pointer): Grab | undefined {
  const reach = reachOf(state, pointer);
  const alike = new Set(idsOf(markersByKind(state.level).get(state.markerKind) ?? []));
  return [pointer, snapped(state.snap, pointer, pointer)]
    .map((point) => itemsAt(state.level, 'marker', point, reach).filter(({ id }) => alike.has(id)))
    .map((near) => grabFirst(state, 'marker', near))
    .find(Boolean);
}

function newMarker({ markerKind: kind }: EditorState, extent: Extent): Marker {
  return { id: '', kind, name: '', ...extent };
}

function pointAt({ snap }: EditorState, pointer: Pointer): Extent {
  return { ...snapped(snap, pointer, pointer), width: 0, height: 0 };
}

function boxBetween({ snap }: EditorState, start: Pointer, end: Pointer): Box {
  if (snap !== 'centre' || end.mod) return boundsOf([start, end].map((at) => snapTo(edgeSnapping(snap, end), at)));
  const { left, top, right, bottom } = boundsOf([cellAt(start), cellAt(end)]);
  return { left: left - 0.5, top: top - 0.5, right: right + 0.5, bottom: bottom + 0.5 };
}

function place(editor: Editor, extent: Extent): void {
  const marker = { ...newMarker(editor.state, extent), id: newIds(editor.state.level, 'marker')() };
  editWithEffects(editor, isSlot(marker) ? 'Place slot' : 'Place marker', addMarker(editor.settledLevel, marker), {
    selection: selectionOf('marker', [marker.id]),
  });
}

function placingDrag(editor: Editor, start: Pointer): Drag {
  return {
    click: (pointer) => place(editor, pointAt(editor.state, pointer)),
    drop: (pointer) => place(editor, extentOf(boxBetween(editor.state, start, pointer))),
    feedback(pointer) {
      const box = boxBetween(editor.state, start, pointer);
      return {
        hint: 'Let go to place it · {Mod} ignores the grid · Esc cancels',
        cursor: 'crosshair',
        marks: [
          { kind: 'marker', marker: newMarker(editor.state, extentOf(box)) },
          { kind: 'area', box, label: sizeText(box) },
        ],
      };
    },
  };
}

export const markerTool: Tool = {
  id: 'marker',
  label: 'Marker tool',
  key: 'D',
  icon: MapPin,
  palette: 'markers',
  press(editor, pointer) {
    const handle = handleAt(editor.state, pointer);
    const grab = likeMarkerAt(editor.state, pointer);
    if (!handle) return grab ? pressOn(editor, grab, pointer) : placingDrag(editor, pointer);
    // A handle takes only a drag, so that a click beside the last slot places the next.
    return {
      ...resizeDrag(editor, handle),
      click: (at) => (grab ? undefined : place(editor, pointAt(editor.state, at))),
    };
  },
  feedback({ state }, pointer) {
    const hint = isSlot({ kind: state.markerKind })
      ? 'Click to place a slot, or drag a larger one · Towers are then built only on slots'
      : `Click to place a point, or drag a rectangle: ${markerLook(state.markerKind).label}`;
    if (!pointer) return { hint, cursor: 'crosshair', marks: [] };
    const handle = handleAt(state, pointer);
    if (handle) return handleFeedback(handle);
    if (likeMarkerAt(state, pointer))
      return { hint: 'Click to select this marker · Drag to move it', cursor: 'grab', marks: [] };
    return {
      hint,
      cursor: 'crosshair',
      marks: [{ kind: 'marker', marker: newMarker(state, pointAt(state, pointer)) }],
    };
  },
};
