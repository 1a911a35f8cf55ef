import { Eraser } from 'lucide';
import { NO_TILE } from '../../level/tiles.ts';
import { cellFeedback, strokeDrag } from './painting.ts';
import type { Tool } from './tool.ts';

export const eraseTool: Tool = {
  id: 'erase',
  label: 'Eraser',
  key: 'E',
  icon: Eraser,
  press: (editor, pointer) => strokeDrag(editor, pointer, 'Erase tiles', NO_TILE),
  feedback: ({ state }, pointer) => cellFeedback(state, pointer, 'Drag to erase tiles · Shift keeps it straight'),
};
