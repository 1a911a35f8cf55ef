import { clashIn } from '../../level/edits/clashes.ts';
import { moveItems } from '../../level/edits/transform.ts';
import { boundsOf, cornersOf, inside, samePlace, tidySum, translate, type Point } from '../../level/geometry.ts';
import { pickableItems } from '../../level/items.ts';
import type { Placed } from '../../level/kinds/definition.ts';
import { MAP_KINDS, isMapKind, mapKind, type MapKind } from '../../level/kinds/index.ts';
import { idsOf } from '../../level/kinds/lists.ts';
import { slotsOf } from '../../level/planTowers.ts';
import type { Level } from '../../level/schema.ts';
import type { Editor } from '../Editor.ts';
import { NOTHING, selectedIds, selectionOf, type Selection } from '../selection.ts';
import { snapped } from '../snap.ts';
import type { Pointer } from '../state.ts';
import type { Drag } from './tool.ts';

/** The kind already selected comes first. Slots come before towers, since their towers go with them. */
function kindToTake(level: Level, found: Placed[], selected: Selection['kind']): Placed | undefined {
  const held = found.filter(({ ids }) => ids.length > 0);
  const slots = new Set(idsOf(slotsOf(level)));
  const hasSlot = held.some(({ kind, ids }) => kind === 'marker' && ids.some((id) => slots.has(id)));
  return held.find(({ kind }) => kind === selected) ?? held.find(({ kind }) => kind !== 'tower' || !hasSlot);
}

/** Selects one kind of item that a box holds. Shift adds to the selection. */
export function boxDrag(editor: Editor, start: Pointer): Drag {
  const before = editor.state.selection;
  const kept = start.shift ? before : NOTHING;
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
      const { kind, ids } = kindToTake(level, found, before.kind) ?? found[0]!;
      editor.set({ selection: selectionOf(kind, [...new Set([...selectedIds(kept, kind), ...ids])]) });
    },
    feedback: (pointer) => ({
      hint: 'Let go to select what is in the box',
      cursor: 'default',
      marks: [{ kind: 'area', box: boundsOf([start, pointer]) }],
    }),
  };
}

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
    feedback() {
      const clash = clashIn(editor.settledLevel, editor.state.level);
      return {
        hint: clash ?? 'Shift keeps it straight · {Mod} ignores the grid · Esc cancels',
        cursor: clash ? 'not-allowed' : 'grabbing',
        marks: [],
      };
    },
  };
}
