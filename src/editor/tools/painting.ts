import { Paintbrush, Square, PaintBucket, Eraser, Pipette } from 'lucide';
import { cellsAlong, cellsIn } from '../../level/cells.ts';
import { paintCells, tileTypesOf, regionAt } from '../../level/edits/tiles.ts';
import { boundsOf, cellAt, samePlace, type Box, type Point } from '../../level/geometry.ts';
import type { TileType } from '../../level/schema.ts';
import { NO_TILE, onMap, tileAt } from '../../level/tiles.ts';
import type { Editor } from '../Editor.ts';
import { snapped } from '../snap.ts';
import type { EditorState, Pointer } from '../state.ts';
import type { Drag, Feedback, Tool } from './tool.ts';

// The tile tools, after what they share.

export function brushType({ level, brush }: EditorState): TileType | undefined {
  const types = tileTypesOf(level);
  return types.find((type) => type.symbol === brush) ?? types[0];
}

export function brushSymbol(state: EditorState): string {
  return brushType(state)?.symbol ?? NO_TILE;
}

/** The outer edges of the cells from `a` to `b`. */
function cellArea(a: Point, b: Point): Box {
  const { left, top, right, bottom } = boundsOf([cellAt(a), cellAt(b)]);
  return { left: left - 0.5, top: top - 0.5, right: right + 0.5, bottom: bottom + 0.5 };
}

function cellFeedback(state: EditorState, pointer: Pointer | null, hint: string, color?: string): Feedback {
  const shown = pointer && (pointer.device === 'keyboard' || onMap(state.level, cellAt(pointer)));
  return { hint, cursor: 'crosshair', marks: shown ? [{ kind: 'area', box: cellArea(pointer, pointer), color }] : [] };
}

/** Paints every cell between one pointer event and the next, so a fast stroke has no gaps. */
function strokeDrag(editor: Editor, start: Pointer, label: string, symbol: string): Drag {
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

export const rectangleTool: Tool = {
  id: 'rectangle',
  label: 'Rectangle',
  key: 'R',
  icon: Square,
  palette: 'tiles',
  press(editor, start) {
    const paint = (end: Pointer): void => {
      const box = boundsOf([cellAt(start), cellAt(end)]);
      editor.edit('Paint rectangle', (level) => paintCells(level, cellsIn(box, level.grid), brushSymbol(editor.state)));
    };
    return {
      click: paint,
      drop: paint,
      feedback(pointer) {
        const box = cellArea(start, pointer);
        const label = `${box.right - box.left} × ${box.bottom - box.top}`;
        return {
          hint: 'Let go to paint · Esc cancels',
          cursor: 'crosshair',
          marks: [{ kind: 'area', box, label, color: brushType(editor.state)?.color }],
        };
      },
    };
  },
  feedback: ({ state }, pointer) => cellFeedback(state, pointer, 'Drag to paint a rectangle', brushType(state)?.color),
};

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

export const eraseTool: Tool = {
  id: 'erase',
  label: 'Eraser',
  key: 'E',
  icon: Eraser,
  press: (editor, pointer) => strokeDrag(editor, pointer, 'Erase tiles', NO_TILE),
  feedback: ({ state }, pointer) => cellFeedback(state, pointer, 'Drag to erase tiles · Shift keeps it straight'),
};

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
