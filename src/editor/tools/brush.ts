import { Paintbrush } from 'lucide';
import { brushSymbol, brushType, cellFeedback, strokeDrag } from './painting.ts';
import { pickTool } from './pick.ts';
import type { Tool } from './tool.ts';

export const brushTool: Tool = {
  id: 'brush',
  label: 'Brush',
  key: 'B',
  icon: Paintbrush,
  palette: 'tiles',
  press: (editor, pointer) =>
    pointer.alt
      ? pickTool.press(editor, pointer)
      : strokeDrag(editor, pointer, 'Paint tiles', brushSymbol(editor.state)),
  feedback: ({ state }, pointer) =>
    cellFeedback(
      state,
      pointer,
      'Drag to paint · Shift keeps it straight · {Alt} picks a tile',
      brushType(state)?.color,
    ),
};
