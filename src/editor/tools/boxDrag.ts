import { boundsOf, cornersOf, inside } from '../../level/geometry.ts';
import { pickableItems } from '../../level/items.ts';
import { MAP_KINDS, isMapKind, mapKind, type MapKind } from '../../level/kinds/index.ts';
import { idsOf } from '../../level/kinds/lists.ts';
import type { Editor } from '../Editor.ts';
import { NOTHING, selectedIds, selectionOf } from '../selection.ts';
import type { Pointer } from '../state.ts';
import type { Drag } from './tool.ts';

/** Selects the first kind of item that a box holds any of. Shift adds to the selection. */
export function boxDrag(editor: Editor, start: Pointer): Drag {
  const kept = start.shift ? editor.state.selection : NOTHING;
  return {
    click: () => editor.set({ selection: kept }),
    move(pointer) {
      const { level } = editor.state;
      const box = boundsOf([start, pointer]);
      const inBox = (kind: MapKind): string[] =>
        idsOf(
          pickableItems(level, kind).filter((item) =>
            cornersOf(mapKind(kind).bounds(item)).every((corner) => inside(box, corner)),
          ),
        );
      const found = (isMapKind(kept.kind) ? [kept.kind] : MAP_KINDS).map((kind) => ({ kind, ids: inBox(kind) }));
      const { kind, ids } = found.find((some) => some.ids.length > 0) ?? found[0]!;
      editor.set({ selection: selectionOf(kind, [...new Set([...selectedIds(kept, kind), ...ids])]) });
    },
    feedback: (pointer) => ({
      hint: 'Let go to select what is in the box',
      cursor: 'default',
      marks: [{ kind: 'area', box: boundsOf([start, pointer]) }],
    }),
  };
}
