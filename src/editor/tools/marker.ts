import { MapPin } from 'lucide';
import { cellArea } from '../../level/cells.ts';
import { addMarker } from '../../level/edits/markers.ts';
import { boundsOf, type Box } from '../../level/geometry.ts';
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
import { grabFeedback, grabFirst, type Grab } from './grab.ts';
import { edgeSnapping, gripAt, gripFeedback, resizeDrag, sizeText } from './grips.ts';
import { pressOn } from './select.ts';
import type { Drag, Feedback, Tool } from './tool.ts';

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
  return cellArea(start, end);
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

function placingHints(kind: string): Pick<Feedback, 'hint' | 'keyHint'> {
  if (isSlot({ kind }))
    return {
      hint: 'Click to place a slot, or drag a larger one · Towers are then built only on slots',
      keyHint: 'Enter places a slot, and Shift+Enter starts a larger one · Towers are then built only on slots',
    };
  const { label } = markerLook(kind);
  return {
    hint: `Click to place a point, or drag a rectangle: ${label}`,
    keyHint: `Enter places a point, and Shift+Enter starts a rectangle: ${label}`,
  };
}

export const markerTool: Tool = {
  id: 'marker',
  label: 'Marker tool',
  key: 'D',
  icon: MapPin,
  palette: 'markers',
  press(editor, pointer) {
    const grip = gripAt(editor.state, pointer);
    const grab = likeMarkerAt(editor.state, pointer);
    if (!grip) return grab ? pressOn(editor, grab, pointer) : placingDrag(editor, pointer);
    // A grip takes only a drag, so that a click beside the last slot places the next.
    return {
      ...resizeDrag(editor, grip),
      click: (at) => (grab ? undefined : place(editor, pointAt(editor.state, at))),
    };
  },
  feedback({ state }, pointer) {
    const placing = { ...placingHints(state.markerKind), cursor: 'crosshair' };
    if (!pointer) return { ...placing, marks: [] };
    const grip = gripAt(state, pointer);
    if (grip) return gripFeedback(grip);
    if (likeMarkerAt(state, pointer)) return grabFeedback('marker');
    return { ...placing, marks: [{ kind: 'marker', marker: newMarker(state, pointAt(state, pointer)) }] };
  },
};
