import { boundsOf, inside } from '../../level/geometry.ts';
import { networkOf } from '../../level/network.ts';
import type { Editor } from '../Editor.ts';
import { isPickable } from '../hit.ts';
import { NOTHING, selectedIds, selectionOf } from '../selection.ts';
import type { Pointer } from '../state.ts';
import type { Drag } from './tool.ts';

/** Selects the waypoints in a box, or its towers if it holds no waypoint. Shift adds to the selection. */
export function boxDrag(editor: Editor, start: Pointer): Drag {
  const kept = start.shift ? editor.state.selection : NOTHING;
  return {
    click: () => editor.set({ selection: kept }),
    move(pointer) {
      const { level } = editor.state;
      const box = boundsOf([start, pointer]);
      const waypoints = networkOf(level).nodes.filter((node) => inside(box, node) && isPickable(level, node));
      const towers = level.towers.filter((tower) => inside(box, tower));
      const kind = kept.kind === 'tower' || (kept.kind !== 'waypoint' && waypoints.length === 0) ? 'tower' : 'waypoint';
      const ids = (kind === 'tower' ? towers : waypoints).map(({ id }) => id);
      editor.set({ selection: selectionOf(kind, [...new Set([...selectedIds(kept, kind), ...ids])]) });
    },
    feedback: (pointer) => ({
      hint: 'Let go to select what is in the box',
      cursor: 'default',
      marks: [{ kind: 'area', box: boundsOf([start, pointer]) }],
    }),
  };
}
