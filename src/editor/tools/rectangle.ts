import { Square } from 'lucide';
import { cellsIn } from '../../level/cells.ts';
import { paintCells } from '../../level/edits/tiles.ts';
import { boundsOf, cellAt } from '../../level/geometry.ts';
import type { Pointer } from '../state.ts';
import { brushSymbol, brushType, cellArea, cellFeedback } from './painting.ts';
import type { Tool } from './tool.ts';

export const rectangleTool: Tool = {
  id: 'rectangle',
  label: 'Rectangle',
  key: 'R',
  icon: Square,
  palette: 'tiles',
  press(editor, start) {
    const paint = (end: Pointer): void => {
      const box = boundsOf([cellAt(start), cellAt(end)]);
      editor.edit('Paint rectangle', (level) => paintCells(level, cellsIn(box, level.grid), brushSymbol(editor.state)));
    };
    return {
      click: paint,
      drop: paint,
      feedback(pointer) {
        const box = cellArea(start, pointer);
        const label = `${box.right - box.left} × ${box.bottom - box.top}`;
        return {
          hint: 'Let go to paint · Esc cancels',
          cursor: 'crosshair',
          marks: [{ kind: 'area', box, label, color: brushType(editor.state)?.color }],
        };
      },
    };
  },
  feedback: ({ state }, pointer) => cellFeedback(state, pointer, 'Drag to paint a rectangle', brushType(state)?.color),
};
