import { Paintbrush, Square, PaintBucket, Eraser, Pipette } from 'lucide';
import { cellArea, cellsAlong, cellsIn } from '../../level/cells.ts';
import { paintCells } from '../../level/edits/tiles.ts';
import { boundsOf, cellAt, samePlace, type Point } from '../../level/geometry.ts';
import type { Level } from '../../level/schema.ts';
import { NO_TILE, onMap, tileAt } from '../../level/tiles.ts';
import type { Editor } from '../Editor.ts';
import { snapped } from '../snap.ts';
import type { EditorState, Pointer } from '../state.ts';
import { brushed, brushType, fillRegion } from './brush.ts';
import type { Drag, Feedback, Tool } from './tool.ts';

type Hints = Pick<Feedback, 'hint' | 'keyHint'>;
type Paint = (level: Level, cells: Point[]) => Level;

function cellFeedback(state: EditorState, pointer: Pointer | null, hints: Hints, color?: string): Feedback {
  const shown = pointer && (pointer.device === 'keyboard' || onMap(state.level, cellAt(pointer)));
  return { ...hints, cursor: 'crosshair', marks: shown ? [{ kind: 'area', box: cellArea(pointer), color }] : [] };
}

function brushFeedback(hints: Hints): Tool['feedback'] {
  return ({ state }, pointer) => cellFeedback(state, pointer, hints, brushType(state)?.color);
}

/** Paints every cell between one pointer event and the next, so a fast stroke has no gaps. */
function strokeDrag(editor: Editor, start: Pointer, label: string, paint: Paint): Drag {
  const first = cellAt(start);
  let last = first;
  editor.begin(label);
  editor.update((level) => paint(level, [first]));
  return {
    move(pointer) {
      const cell = snapped('centre', pointer, { shift: pointer.shift, mod: false }, first);
      if (samePlace(cell, last)) return;
      // A straight stroke is redrawn from its start; a free one adds to what it has painted.
      const from = pointer.shift ? first : last;
      editor.update((level) => paint(pointer.shift ? level : editor.state.level, cellsAlong(from, cell, level.grid)));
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
      : strokeDrag(editor, pointer, 'Paint tiles', (level, cells) => brushed(editor.state, level, cells)),
  feedback: brushFeedback({
    hint: 'Drag to paint · Shift keeps it straight · {Alt} picks a tile',
    keyHint: 'Enter paints · Shift+Enter starts a stroke · {Alt}+Enter picks a tile',
  }),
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
      editor.edit('Paint rectangle', (level) => brushed(editor.state, level, cellsIn(box, level.grid)));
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
  feedback: brushFeedback({
    hint: 'Drag to paint a rectangle',
    keyHint: 'Shift+Enter starts a rectangle at this corner',
  }),
};

export const fillTool: Tool = {
  id: 'fill',
  label: 'Fill',
  key: 'F',
  icon: PaintBucket,
  palette: 'tiles',
  press(editor, pointer) {
    const fill = (): void =>
      editor.edit('Fill tiles', (level) => brushed(editor.state, level, fillRegion(editor.state, cellAt(pointer))));
    return { click: fill, drop: fill };
  },
  feedback: brushFeedback({
    hint: 'Click to fill an area of like tiles',
    keyHint: 'Enter fills an area of like tiles',
  }),
};

export const eraseTool: Tool = {
  id: 'erase',
  label: 'Eraser',
  key: 'E',
  icon: Eraser,
  press: (editor, pointer) =>
    strokeDrag(editor, pointer, 'Erase tiles', (level, cells) => paintCells(level, cells, NO_TILE)),
  feedback: ({ state }, pointer) =>
    cellFeedback(state, pointer, {
      hint: 'Drag to erase tiles · Shift keeps it straight',
      keyHint: 'Enter erases this tile · Shift+Enter starts a stroke',
    }),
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
    const name = type?.name || 'a tile from the map';
    return cellFeedback(state, pointer, {
      hint: `Click to paint with ${name}`,
      keyHint: `Enter picks ${name} to paint with`,
    });
  },
};
