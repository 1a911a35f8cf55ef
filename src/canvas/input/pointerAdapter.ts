import { toGrid } from '../../editor/camera.ts';
import type { Editor } from '../../editor/Editor.ts';
import { cancelPress, doubleClick, isPressed, pointerDown, pointerMove, pointerUp } from '../../editor/input.ts';
import type { Pointer } from '../../editor/state.ts';
import { finishDrawing } from '../../editor/tools/drawing.ts';
import { moveCamera } from '../../editor/view.ts';
import type { Point } from '../../level/geometry.ts';
import { pinched, screenPointOf } from './pinch.ts';
import { createWheelReader } from './wheel.ts';
import { selectPlanTowerUnder } from '../../editor/tools/planTowers.ts';
import { selectUnder } from '../../editor/tools/select.ts';

const MIDDLE_BUTTON = 1;

/** Turns the browser's pointer events into grid-space events for the tools, and into pan and zoom. */
export function attachPointer(element: HTMLElement, editor: Editor): () => void {
  const readWheel = createWheelReader();
  /** Where each pressed pointer last was on screen. */
  const pressed = new Map<number, Point>();
  let navigating = false;
  let device: Pointer['device'] = 'mouse';

  const screenOf = (event: MouseEvent): Point => screenPointOf(element, event);
  const keysOf = (event: MouseEvent | KeyboardEvent): Pick<Pointer, 'shift' | 'mod' | 'alt'> => ({
    shift: event.shiftKey,
    mod: event.ctrlKey || event.metaKey,
    alt: event.altKey,
  });
  const pointerOf = (event: MouseEvent): Pointer => ({
    ...toGrid(editor.state.camera, screenOf(event)),
    ...keysOf(event),
    device,
  });

  const down = (event: PointerEvent): void => {
    // A palm on the glass must not break a pen's stroke.
    if (event.pointerType === 'touch' && device === 'pen' && pressed.size > 0) return;
    // Taking focus first lets a half-typed field commit to the selection it was typed for.
    element.focus({ preventScroll: true });
    device = event.pointerType === 'touch' || event.pointerType === 'pen' ? event.pointerType : 'mouse';
    if (event.button > MIDDLE_BUTTON) return;
    element.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, screenOf(event));
    navigating = event.button === MIDDLE_BUTTON || editor.state.panKey !== 'up' || pressed.size > 1;
    if (!navigating) return pointerDown(editor, pointerOf(event));
    cancelPress(editor);
    editor.set({ pointer: null, ...(editor.state.panKey === 'held' && { panKey: 'used' }) });
  };

  const move = (event: PointerEvent): void => {
    const known = pressed.has(event.pointerId);
    if (!known && pressed.size > 0) return;
    if (!known) device = event.pointerType === 'pen' ? 'pen' : 'mouse';
    const before = [...pressed.values()];
    if (known) pressed.set(event.pointerId, screenOf(event));
    if (!navigating) return pointerMove(editor, pointerOf(event));
    moveCamera(editor, pinched(editor.state.camera, before, [...pressed.values()]));
  };

  const release = (event: PointerEvent): void => {
    if (!pressed.delete(event.pointerId)) return;
    if (!navigating && event.type === 'pointerup') pointerUp(editor, pointerOf(event));
    else if (!navigating) cancelPress(editor);
    if (pressed.size === 0) navigating = false;
  };

  const wheel = (event: WheelEvent): void => {
    event.preventDefault();
    moveCamera(editor, readWheel(editor.state.camera, event, screenOf(event)));
    pointerMove(editor, pointerOf(event));
  };

  const contextMenu = (event: MouseEvent): void => {
    // On a Mac, Ctrl+click asks for a menu; while it drags or draws, it must not get one.
    if (!editor.state.drawing && !editor.state.gesture) {
      cancelPress(editor);
      // The keyboard's menu key has no place of its own, and means the selection.
      if (event.button >= 0 && editor.state.pointer && !selectPlanTowerUnder(editor, pointerOf(event)))
        selectUnder(editor, pointerOf(event));
      return;
    }
    event.preventDefault();
    if (!editor.state.gesture) finishDrawing(editor);
  };

  const modifiersChanged = (event: KeyboardEvent): void => {
    const { pointer } = editor.state;
    if (pointer && ['Shift', 'Control', 'Meta', 'Alt'].includes(event.key))
      pointerMove(editor, { ...pointer, ...keysOf(event) });
  };

  const listening = new AbortController();
  const options = { signal: listening.signal };
  element.addEventListener('pointerdown', down, options);
  element.addEventListener('pointermove', move, options);
  for (const type of ['pointerup', 'pointercancel', 'lostpointercapture'] as const)
    element.addEventListener(type, release, options);
  element.addEventListener('pointerleave', () => isPressed(editor) || pointerMove(editor, null), options);
  element.addEventListener(
    'dblclick',
    (event) => editor.state.panKey === 'up' && doubleClick(editor, pointerOf(event)),
    options,
  );
  element.addEventListener('contextmenu', contextMenu, options);
  element.addEventListener('wheel', wheel, { ...options, passive: false });
  for (const type of ['keydown', 'keyup'] as const) window.addEventListener(type, modifiersChanged, options);
  return () => listening.abort();
}
