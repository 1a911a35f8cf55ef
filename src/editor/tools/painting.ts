import { cellsAlong } from '../../level/cells.ts';
import { paintCells, tileTypesOf } from '../../level/edits/tiles.ts';
import { boundsOf, cellAt, samePlace, type Box, type Point } from '../../level/geometry.ts';
import type { TileType } from '../../level/schema.ts';
import { NO_TILE, onMap } from '../../level/tiles.ts';
import type { Editor } from '../Editor.ts';
import { snapped } from '../snap.ts';
import type { EditorState, Pointer } from '../state.ts';
import type { Drag, Feedback } from './tool.ts';

// What the tile tools share.

export function brushType({ level, brush }: EditorState): TileType | undefined {
  const types = tileTypesOf(level);
  return types.find((type) => type.symbol === brush) ?? types[0];
}

export function brushSymbol(state: EditorState): string {
  return brushType(state)?.symbol ?? NO_TILE;
}

/** The outer edges of the cells from `a` to `b`. */
export function cellArea(a: Point, b: Point): Box {
  const { left, top, right, bottom } = boundsOf([cellAt(a), cellAt(b)]);
  return { left: left - 0.5, top: top - 0.5, right: right + 0.5, bottom: bottom + 0.5 };
}

export function cellFeedback(state: EditorState, pointer: Pointer | null, hint: string, color?: string): Feedback {
  const shown = pointer && (pointer.device === 'keyboard' || onMap(state.level, cellAt(pointer)));
  return { hint, cursor: 'crosshair', marks: shown ? [{ kind: 'area', box: cellArea(pointer, pointer), color }] : [] };
}

/** Paints every cell between one pointer event and the next, so a fast stroke has no gaps. */
export function strokeDrag(editor: Editor, start: Pointer, label: string, symbol: string): Drag {
  const first = cellAt(start);
  let last = first;
  editor.begin(label);
  editor.update((level) => paintCells(level, [first], symbol));
  return {
    move(pointer) {
      const cell = snapped('centre', pointer, { shift: pointer.shift, mod: false }, first);
      if (samePlace(cell, last)) return;
      // A straight stroke is redrawn from its start; a free one adds to what it has painted.
      const from = pointer.shift ? first : last;
      editor.update((level) =>
        paintCells(pointer.shift ? level : editor.state.level, cellsAlong(from, cell, level.grid), symbol),
      );
      last = cell;
    },
  };
}
