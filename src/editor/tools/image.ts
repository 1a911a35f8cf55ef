import { Image } from 'lucide';
import { distance, roundTo, type Box, type Point } from '../../level/geometry.ts';
import type { Background, Level } from '../../level/schema.ts';
import { reachOf } from '../hit.ts';
import type { EditorState, Pointer } from '../state.ts';
import type { Mark, Tool } from './tool.ts';

const SMALLEST_SIDE = 0.25;

function boxOf({ background, grid }: Level): Box {
  const { x, y, width = grid.width, height = grid.height } = background!;
  return { left: x - 0.5, top: y - 0.5, right: x - 0.5 + width, bottom: y - 0.5 + height };
}

function fourCorners({ left, top, right, bottom }: Box): Point[] {
  return [
    { x: left, y: top },
    { x: right, y: top },
    { x: right, y: bottom },
    { x: left, y: bottom },
  ];
}

function cornerAt(state: EditorState, pointer: Pointer): number {
  return fourCorners(boxOf(state.level)).findIndex(
    (corner) => distance(corner, pointer) < reachOf(state, pointer) * 1.5,
  );
}

/** Image edges stick to nearby cell edges, unless Ctrl is held. */
function sticky(value: number, pointer: Pointer): number {
  return !pointer.mod && Math.abs(value - Math.round(value)) < 0.15 ? roundTo(value, 1) : roundTo(value, 0.01);
}

function scaled(box: Box, corner: number, pointer: Pointer): Partial<Background> {
  const fixed = fourCorners(box)[(corner + 2) % 4]!;
  const [leftward, upward] = [fixed.x === box.right, fixed.y === box.bottom];
  const side = (length: number): number => Math.max(SMALLEST_SIDE, sticky(length, pointer));
  const width = side(leftward ? fixed.x - pointer.x : pointer.x - fixed.x);
  const inProportion = Math.max(0.001, roundTo((width * (box.bottom - box.top)) / (box.right - box.left), 0.001));
  const height = pointer.shift ? side(upward ? fixed.y - pointer.y : pointer.y - fixed.y) : inProportion;
  return {
    width,
    height,
    x: roundTo(fixed.x + 0.5 - (leftward ? width : 0), 0.001),
    y: roundTo(fixed.y + 0.5 - (upward ? height : 0), 0.001),
  };
}

export const imageTool: Tool = {
  id: 'image',
  label: 'Place the background',
  key: 'M',
  icon: Image,
  available: (level) => level.background !== undefined,
  press(editor, start) {
    const box = boxOf(editor.state.level);
    const corner = cornerAt(editor.state, start);
    editor.select('level');
    editor.begin(corner < 0 ? 'Move background' : 'Scale background');
    return {
      move(pointer) {
        const moved = {
          x: sticky(box.left + 0.5 + pointer.x - start.x, pointer),
          y: sticky(box.top + 0.5 + pointer.y - start.y, pointer),
        };
        editor.update((level) => ({
          ...level,
          background: { ...level.background!, ...(corner < 0 ? moved : scaled(box, corner, pointer)) },
        }));
      },
    };
  },
  feedback({ state }, pointer) {
    const box = boxOf(state.level);
    const corner = pointer ? cornerAt(state, pointer) : -1;
    const marks = fourCorners(box).map((at): Mark => ({ kind: 'ghost', at, color: '#fff' }));
    if (pointer?.device === 'keyboard') marks.push({ kind: 'ring', at: pointer });
    return {
      hint: 'Drag to move the image, or a corner to scale it · Shift stretches',
      keyHint: corner < 0 ? 'Shift+Enter picks the image up' : 'Shift+Enter starts to scale the image',
      cursor: corner < 0 ? 'move' : corner % 2 === 0 ? 'nwse-resize' : 'nesw-resize',
      marks: [{ kind: 'area', box }, ...marks],
    };
  },
};
