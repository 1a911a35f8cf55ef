import { PenTool } from 'lucide';
import { newPath } from '../../level/create.ts';
import { extendPath, startPath } from '../../level/edits/waypoints.ts';
import { distance, samePlace } from '../../level/geometry.ts';
import { placeOf } from '../../level/items.ts';
import { pathColor } from '../../level/looks.ts';
import { networkOf } from '../../level/network.ts';
import { counted } from '../../level/wording.ts';
import type { Editor } from '../Editor.ts';
import { autoplay } from '../playback.ts';
import { selectionOf } from '../selection.ts';
import { snapped } from '../snap.ts';
import type { Pointer } from '../state.ts';
import { finishDrawing } from './drawing.ts';
import type { Tool } from './tool.ts';

function place(editor: Editor, pointer: Pointer): void {
  const { level, drawing, snap } = editor.state;
  const tip = drawing && placeOf(level, drawing.tip);
  const at = snapped(snap, pointer, pointer, tip?.waypoint);
  if (tip && samePlace(tip.waypoint, at)) return;
  const added = tip ? extendPath(level, tip.path.id, at, 'last') : startPath(level, at);
  if (tip && networkOf(level).legs.length === 0) autoplay(editor);
  editor.edit('Add waypoint', () => added.level, {
    selection: selectionOf('waypoint', [added.id]),
    drawing: { tip: added.id, grows: 'last', steps: (drawing?.steps ?? 0) + 1 },
  });
}

export const pathTool: Tool = {
  id: 'path',
  label: 'Path tool',
  key: 'P',
  icon: PenTool,
  press: (editor) => ({ click: (pointer) => place(editor, pointer), drop: (pointer) => place(editor, pointer) }),
  doubleClick: finishDrawing,
  feedback({ state: { level, drawing, snap } }, pointer) {
    const tip = drawing && placeOf(level, drawing.tip);
    const hint = tip ? 'Click to add a waypoint · Enter finishes' : 'Click to start a path';
    if (!pointer) return { hint, cursor: 'crosshair', marks: [] };
    const at = snapped(snap, pointer, pointer, tip?.waypoint);
    const color = tip ? pathColor(level, tip.pathIndex) : newPath(level, []).color!;
    const from = tip?.waypoint ?? at;
    const label = tip ? counted(distance(from, at), 'cell') : undefined;
    return {
      hint,
      cursor: 'crosshair',
      marks: [
        { kind: 'line', points: [from, at], color, label },
        { kind: 'ghost', at, color },
      ],
    };
  },
};
