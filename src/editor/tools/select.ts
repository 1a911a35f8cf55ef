import { MousePointer2 } from 'lucide';
import { insertOnLeg } from '../../level/edits/waypoints.ts';
import { nounFor } from '../../level/items.ts';
import type { Editor } from '../Editor.ts';
import { isPickable } from '../../level/kinds/waypoint.ts';
import { selectedIds, selectedPlaces, selectionOf, stillIn, toggled, type Selection } from '../selection.ts';
import type { EditorState, Pointer } from '../state.ts';
import { curveHandleAt, curveHandleDrag, curveHandleFeedback, pullHandles, removeCurveHandle } from './curveHandles.ts';
import { boxDrag, moveDrag, type Move } from './drags.ts';
import { grabAt, type Grab } from './grab.ts';
import { gripAt, gripFeedback, resizeDrag } from './grips.ts';
import { spotOnLeg } from './pathTarget.ts';
import type { Drag, Feedback, Tool } from './tool.ts';
import { pickEnemy } from './enemyPick.ts';

function isSelected({ selection }: EditorState, { kind, id }: Grab): boolean {
  return selectedIds(selection, kind).includes(id);
}

/** In cells. A drag inside a larger rectangle selects what stands in it, unless the rectangle is selected. */
const MOST_DRAGGED_AT_ONCE = 9;

function startsBox(state: EditorState, grab: Grab): boolean {
  return !('hit' in grab) && (grab.backdrop ?? 0) > MOST_DRAGGED_AT_ONCE && !isSelected(state, grab);
}

/** What dragging would move: the whole selection if the grab is part of it, and else the grabbed thing. */
function dragged(state: EditorState, grab: Grab, pointer: Pointer): Selection {
  if (!('hit' in grab)) return isSelected(state, grab) ? state.selection : selectionOf(grab.kind, [grab.id]);
  const { from, to } = grab.hit.leg;
  const waypoints = selectedIds(state.selection, 'waypoint');
  if (grab.kind === 'path' && isSelected(state, grab)) return state.selection;
  if (waypoints.includes(from.id) && waypoints.includes(to.id)) return state.selection;
  if (pointer.alt) return selectionOf('path', [state.level.paths[from.path]!.id]);
  return selectionOf(
    'waypoint',
    [from, to].filter((node) => isPickable(state.level.paths[node.path]!)).map(({ id }) => id),
  );
}

function moveOf(state: EditorState, grab: Grab, selection: Selection): Move {
  const { kind, ids } = selection;
  const { x, y } = 'hit' in grab ? grab.hit.leg.from : grab.at;
  const noun =
    kind === 'level' || ('hit' in grab && kind === 'waypoint' && ids.length <= 2) ? 'leg' : nounFor(kind, ids.length);
  return {
    label: `Move ${noun}`,
    anchor: { x, y },
    ...selectedPlaces({ level: state.level, selection }),
  };
}

function click(editor: Editor, grab: Grab, pointer: Pointer, before: Selection): void {
  if (pointer.shift) return editor.set({ selection: toggled(before, grab.kind, grab.id) });
  const again = 'stack' in grab && before.kind === grab.kind && before.ids.length === 1 && before.ids[0] === grab.id;
  const stack = again ? grab.stack : [grab];
  const next = stack[(stack.findIndex(({ kind, id }) => kind === grab.kind && id === grab.id) + 1) % stack.length]!;
  editor.select(next.kind, [next.id]);
}

export function pressOn(editor: Editor, grab: Grab, start: Pointer): Drag {
  const { state } = editor;
  const selection = dragged(state, grab, start);
  const moving = moveDrag(editor, start, moveOf(state, grab, selection), selection);
  if (!('hit' in grab) && !start.shift) editor.set({ selection });
  return { ...moving, click: (pointer) => click(editor, grab, pointer, state.selection) };
}

function dragFrom(editor: Editor, grab: Grab | undefined, start: Pointer): Drag {
  if (!grab) return boxDrag(editor, start);
  if (!startsBox(editor.state, grab)) return pressOn(editor, grab, start);
  return { ...boxDrag(editor, start), click: (pointer) => click(editor, grab, pointer, editor.state.selection) };
}

function feedback({ state }: Editor, pointer: Pointer | null): Feedback {
  const grip = pointer && gripAt(state, pointer);
  if (grip) return gripFeedback(grip);
  const curveHandle = pointer && curveHandleAt(state, pointer);
  if (curveHandle) return curveHandleFeedback(state, curveHandle);
  const grab = pointer && grabAt(state, pointer);
  if (!grab) {
    const hint =
      state.level.paths.length === 0
        ? 'Press P, then click on the map to draw a path'
        : 'Click or drag a box to select · Double-click a leg to insert a waypoint';
    return { hint, cursor: 'default', marks: [] };
  }
  if (startsBox(state, grab))
    return { hint: 'Click to select this marker · Drag a box to select what is in it', cursor: 'default', marks: [] };
  const drag = `Drag to ${moveOf(state, grab, dragged(state, grab, pointer)).label.toLowerCase()}`;
  if ('hit' in grab)
    return {
      hint: `${drag} · Click selects the ${grab.kind} · Double-click inserts a waypoint`,
      cursor: 'move',
      marks: [],
    };
  const more =
    grab.stack.length > 1 ? `Click again for the next of ${grab.stack.length} here` : 'Shift-click selects several';
  const curves = grab.kind === 'waypoint' ? ' · {Alt}-drag curves it' : '';
  return {
    hint: `${drag} · ${more}${curves}`,
    cursor: 'grab',
    marks: grab.kind === 'waypoint' ? [{ kind: 'ring', at: grab.at }] : [],
  };
}

export const selectTool: Tool = {
  id: 'select',
  label: 'Select tool',
  key: 'V',
  icon: MousePointer2,
  press(editor, pointer) {
    editor.selectionsBeforePress = [...editor.selectionsBeforePress.slice(-1), editor.state.selection];
    const grip = gripAt(editor.state, pointer);
    if (grip) return resizeDrag(editor, grip);
    const curveHandle = curveHandleAt(editor.state, pointer);
    if (curveHandle) return curveHandleDrag(editor, curveHandle, pointer);
    const grab = grabAt(editor.state, pointer);
    const drag = dragFrom(editor, grab, pointer);
    if (pointer.alt && grab?.kind === 'waypoint') return { ...drag, ...pullHandles(editor, grab.id) };
    // A passing enemy takes a click from the road or zone under it, but never a drag, and never from a waypoint or tower.
    if (grab && !('hit' in grab) && grab.backdrop === undefined) return drag;
    return { ...drag, click: (at) => (!at.shift && pickEnemy(editor, at) ? undefined : drag.click?.(at)) };
  },
  doubleClick(editor, pointer) {
    const { state } = editor;
    // The first click may have selected a waypoint, and so brought a handle under the pointer.
    const [selection = state.selection] = editor.selectionsBeforePress;
    const curveHandle = curveHandleAt({ ...state, selection: stillIn(state.level, selection) }, pointer);
    if (curveHandle) return removeCurveHandle(editor, curveHandle);
    const grab = grabAt(state, pointer, editor.selectionsBeforePress[0]);
    if (!grab || !('hit' in grab)) return;
    const { from, link } = grab.hit.leg;
    const added = insertOnLeg(state.level, { from: from.id, link }, spotOnLeg(state, grab.hit, pointer));
    editor.edit('Insert waypoint', () => added.level, { selection: selectionOf('waypoint', [added.id]) });
  },
  feedback,
};

/** Before a context menu opens: selects what is under the pointer, unless it is selected already. */
export function selectUnder(editor: Editor, pointer: Pointer): void {
  if (curveHandleAt(editor.state, pointer)) return;
  const grab = grabAt(editor.state, pointer);
  if (!grab) editor.select('level');
  else if (!isSelected(editor.state, grab)) editor.select(grab.kind, [grab.id]);
}
