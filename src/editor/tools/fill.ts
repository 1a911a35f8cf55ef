import { PaintBucket } from 'lucide';
import { paintCells, regionAt } from '../../level/edits/tiles.ts';
import { cellAt } from '../../level/geometry.ts';
import { brushSymbol, brushType, cellFeedback } from './painting.ts';
import type { Tool } from './tool.ts';

export const fillTool: Tool = {
  id: 'fill',
  label: 'Fill',
  key: 'F',
  icon: PaintBucket,
  palette: 'tiles',
  press(editor, pointer) {
    const fill = (): void =>
      editor.edit('Fill tiles', (level) =>
        paintCells(level, regionAt(level, cellAt(pointer)), brushSymbol(editor.state)),
      );
    return { click: fill, drop: fill };
  },
  feedback: ({ state }, pointer) =>
    cellFeedback(state, pointer, 'Click to fill an area of like tiles', brushType(state)?.color),
};
