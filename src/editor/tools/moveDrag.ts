import { moveItems } from '../../level/edits/transform.ts';
import type { Placed } from '../../level/kinds/definition.ts';
import { samePlace, tidySum, translate, type Point } from '../../level/geometry.ts';
import type { Editor } from '../Editor.ts';
import type { Selection } from '../selection.ts';
import { snapped } from '../snap.ts';
import type { Pointer } from '../state.ts';
import type { Drag } from './tool.ts';

export interface Move extends Placed {
  label: string;
  /** The point that snaps; the rest keep their distance from it. */
  anchor: Point;
}

export function moveDrag(
  editor: Editor,
  start: Pointer,
  { label, anchor, ...placed }: Move,
  selection: Selection,
): Drag {
  let last: Point | undefined;
  return {
    move(pointer) {
      const wanted = { x: anchor.x + pointer.x - start.x, y: anchor.y + pointer.y - start.y };
      const at = snapped(editor.state.snap, wanted, pointer, anchor);
      if (!last) editor.begin(label);
      else if (samePlace(at, last)) return;
      last = at;
      const by = { x: tidySum(at.x, -anchor.x), y: tidySum(at.y, -anchor.y) };
      const to = (point: Point): Point => (samePlace(point, anchor) ? at : translate(point, by));
      editor.update((level) => moveItems(level, placed, to), { selection });
    },
    feedback: () => ({
      hint: 'Shift keeps it straight · {Mod} ignores the grid · Esc cancels',
      cursor: 'grabbing',
      marks: [],
    }),
  };
}
