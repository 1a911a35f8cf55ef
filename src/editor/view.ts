import type { Point } from '../level/geometry.ts';
import { fitting, showing, toScreen, zoomedAt, type Camera, type Size } from './camera.ts';
import type { Editor } from './Editor.ts';
import { resizeLevel, type Resize } from '../level/edits/resize.ts';

export function moveCamera(editor: Editor, camera: Camera): void {
  if (camera !== editor.state.camera) editor.set({ camera, fitted: false });
}

export function fitMap(editor: Editor): void {
  editor.set({ camera: fitting(editor.state.level, editor.state.viewport), fitted: true });
}

export function resizeViewport(editor: Editor, viewport: Size): void {
  editor.set({ viewport });
  if (editor.state.fitted) fitMap(editor);
}

/** Zooms at the pointer, or at the middle while the pointer is off the map. */
export function zoomBy(editor: Editor, factor: number): void {
  const { camera, pointer, viewport } = editor.state;
  const at = pointer ? toScreen(camera, pointer) : { x: viewport.width / 2, y: viewport.height / 2 };
  moveCamera(editor, zoomedAt(camera, at, factor));
}

export function bringIntoView(editor: Editor, point: Point): void {
  moveCamera(editor, showing(editor.state.camera, editor.state.viewport, point));
}

export function resizeMap(editor: Editor, resize: Resize): void {
  editor.edit('Resize map', (level) => resizeLevel(level, resize), { wholeLevel: true });
  fitMap(editor);
}
