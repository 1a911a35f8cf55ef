import { findItem } from '../../level/items.ts';
import { isSlot } from '../../level/markers.ts';
import { sameData } from '../../level/sameData.ts';
import type { Editor } from '../Editor.ts';
import { selectedIds } from '../selection.ts';
import type { Pointer } from '../state.ts';
import { grabItem } from './grab.ts';
import { selectTool } from './select.ts';
import type { Hand } from './tool.ts';

/** Shares a press on a plan's tower with the slot under it: a selected slot takes the drag, and clicks take turns. */
export function withSlotUnder(editor: Editor, tower: Hand, pointer: Pointer): Hand {
  const { level, selection } = editor.state;
  const slot = findItem(level, 'marker', grabItem(editor.state, 'marker', pointer)?.id);
  if (!slot || !isSlot(slot)) return tower;
  const selected = selectedIds(selection, 'marker');
  if (pointer.shift && selected.length > 0) return selectTool;
  if (selected.includes(slot.id))
    return {
      feedback: () => selectTool.feedback(editor, pointer),
      press: () => ({ ...selectTool.press(editor, pointer), click: (at) => tower.press(editor, at).click?.(at) }),
    };
  return {
    feedback: tower.feedback,
    press() {
      const drag = tower.press(editor, pointer);
      return {
        ...drag,
        click(at) {
          drag.click?.(at);
          if (sameData(selection, editor.state.selection)) editor.select('marker', [slot.id]);
        },
      };
    },
  };
}
