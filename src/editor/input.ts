import { distance } from '../level/geometry.ts';
import { finishDrawing } from './tools/drawing.ts';
import type { Editor } from './Editor.ts';
import type { Pointer } from './state.ts';
import { TOOLS } from './tools/index.ts';
import { planTowerHand } from './tools/planTowers.ts';
import { withSlotUnder } from './tools/slotUnderTower.ts';
import type { Drag, Feedback, Hand, Tool } from './tools/tool.ts';

// Feeds grid-space pointer events to the active tool, and owns what all tools share:
// telling a click from a drag, and making sure that an interrupted drag leaves no trace.

const DRAG_PIXELS = { mouse: 4, pen: 6, touch: 10, keyboard: 0 };

export interface Press {
  drag: Drag;
  start: Pointer;
  moved: boolean;
  stopWatching: () => void;
}

export function activeTool(editor: Editor): Tool {
  const { tool: id, level } = editor.state;
  return TOOLS.find((tool) => tool.id === id && (tool.available?.(level) ?? true)) ?? TOOLS[0]!;
}

/** A plan's towers are no items of the level, so the tools that pick towers leave those to a hand of their own. */
function toolAt(editor: Editor, pointer: Pointer | null): Hand {
  const tool = activeTool(editor);
  const hand = pointer && planTowerHand(editor, tool.id, pointer);
  if (!hand) return tool;
  return tool.id === 'select' ? withSlotUnder(editor, hand, pointer) : hand;
}

export function isPressed(editor: Editor): boolean {
  return editor.activePress !== undefined;
}

function endPress(editor: Editor): Press | undefined {
  const press = editor.activePress;
  editor.activePress = undefined;
  press?.stopWatching();
  return press;
}

export function pointerDown(editor: Editor, pointer: Pointer): void {
  cancelPress(editor);
  const drag = toolAt(editor, pointer).press(editor, pointer);
  // Undo, another edit or another level in mid-press leaves the drag nothing sound to work on.
  const stopWatching = editor.store.subscribe((now, before) => {
    const gestureEnded = before.gesture && now.gesture !== before.gesture;
    if (gestureEnded || now.past !== before.past || now.drawing !== before.drawing) endPress(editor);
  });
  editor.activePress = { drag, start: pointer, moved: false, stopWatching };
  editor.set({ pointer: { ...pointer } });
}

export function pointerMove(editor: Editor, pointer: Pointer | null): void {
  const press = editor.activePress;
  if (press && pointer) {
    press.moved ||= distance(press.start, pointer) * editor.state.camera.zoom > DRAG_PIXELS[pointer.device];
    if (press.moved) press.drag.move?.(pointer);
  }
  editor.set({ pointer });
}

export function pointerUp(editor: Editor, pointer: Pointer): void {
  pointerMove(editor, pointer);
  const press = endPress(editor);
  if (press?.moved) press.drag.drop?.(pointer);
  else press?.drag.click?.(press.start);
  if (press) editor.commit();
  editor.set({ pointer: pointer.device === 'touch' ? null : { ...pointer } });
}

export function doubleClick(editor: Editor, pointer: Pointer): void {
  activeTool(editor).doubleClick?.(editor, pointer);
}

export function cancelPress(editor: Editor): void {
  endPress(editor);
  editor.cancel();
  const { pointer } = editor.state;
  // The feedback is worked out from the store, so it needs a change to notice.
  if (pointer) editor.set({ pointer: { ...pointer } });
}

export function chooseTool(editor: Editor, tool: string): void {
  cancelPress(editor);
  if (tool !== editor.state.tool) finishDrawing(editor);
  editor.set({ tool });
  // With the select tool the arrow keys nudge, and there is no cursor.
  if (tool === 'select' && editor.state.pointer?.device === 'keyboard') editor.set({ pointer: null });
  // The inspector is needed for the tile type, and the arrow keys for the cursor.
  const holdsArrows = tool !== 'select' && ['wave', 'group'].includes(editor.state.selection.kind);
  if (holdsArrows || activeTool(editor).palette === 'tiles') editor.select('level');
}

/** The keyboard's cursor has no arrow on the screen, so it needs a mark. Its drags are all worked by the same keys. */
function forKeyboard(feedback: Feedback, at: Pointer, isDragging: boolean): Feedback {
  const { hint, keyHint = hint, cursor, marks } = feedback;
  return {
    ...feedback,
    hint: isDragging && cursor !== 'not-allowed' ? 'Move with the arrow keys · Enter lets go · Esc cancels' : keyHint,
    marks: marks.length > 0 ? marks : [{ kind: 'ring', at }],
  };
}

export function feedbackOf(editor: Editor): Feedback {
  const { state, activePress } = editor;
  return editor.cache.get(feedbackOf, [state], () => {
    const dragging = activePress?.moved && state.pointer ? activePress.drag.feedback?.(state.pointer) : undefined;
    const feedback = dragging ?? toolAt(editor, state.pointer).feedback(editor, state.pointer);
    return state.pointer?.device === 'keyboard' ? forKeyboard(feedback, state.pointer, isPressed(editor)) : feedback;
  });
}
