import { placeOf } from '../../level/items.ts';
import type { Editor } from '../Editor.ts';

/** Ends the drawing. A lone first point is no path, so it is taken back. */
export function finishDrawing(editor: Editor): void {
  const { drawing, level } = editor.state;
  if (!drawing) return;
  if (drawing.steps === 1 && placeOf(level, drawing.tip)?.path.waypoints.length === 1) editor.undo();
  editor.set({ drawing: null });
}
