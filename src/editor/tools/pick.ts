import { Pipette } from 'lucide';
import { cellAt } from '../../level/geometry.ts';
import { tileAt } from '../../level/tiles.ts';
import { cellFeedback } from './painting.ts';
import type { Tool } from './tool.ts';

export const pickTool: Tool = {
  id: 'pick',
  label: 'Pick a tile',
  key: 'I',
  icon: Pipette,
  palette: 'tiles',
  press: (editor) => ({
    click(pointer) {
      const type = tileAt(editor.state.level, cellAt(pointer));
      if (type) editor.set({ brush: type.symbol, tool: 'brush' });
    },
  }),
  feedback({ state }, pointer) {
    const type = pointer && tileAt(state.level, cellAt(pointer));
    return cellFeedback(state, pointer, `Click to paint with ${type?.name || 'a tile from the map'}`);
  },
};
