import { nudgeItems } from '../../level/edits/nudge.ts';
import { translate, type Point } from '../../level/geometry.ts';
import { findItem } from '../../level/items.ts';
import type { Editor } from '../Editor.ts';
import { activeTool, isPressed, pointerDown, pointerMove, pointerUp } from '../input.ts';
import { selectedItems, selectedPlaces } from '../selection.ts';
import { SNAP_MODES, snapTo } from '../snap.ts';
import type { Pointer } from '../state.ts';
import { bringIntoView } from '../view.ts';
import type { Command, CommandGroup } from './command.ts';
import { editWithEffects } from './selection.ts';

export const DIRECTIONS = { Left: { x: -1, y: 0 }, Right: { x: 1, y: 0 }, Up: { x: 0, y: -1 }, Down: { x: 0, y: 1 } };
const LONG_STEP = 5;
const FINEST_STEP = 0.1;

/** One command for each arrow key, and one for each with Shift, which goes further. */
function arrowCommands(
  id: string,
  verb: string,
  enabled: Command['enabled'],
  move: (editor: Editor, by: Point) => void,
): Command[] {
  return [1, LONG_STEP].flatMap((steps) =>
    Object.entries(DIRECTIONS).map(([name, { x, y }]) => ({
      id: `${id}${name}${steps}`,
      label: steps === 1 ? verb : `${verb} ${steps} steps`,
      keys: [`${steps === 1 ? '' : 'Shift+'}Arrow${name}`],
      repeats: true,
      enabled,
      run(editor: Editor) {
        const step = Math.max(FINEST_STEP, SNAP_MODES[editor.state.snap].step) * steps;
        move(editor, { x: x * step, y: y * step });
      },
    })),
  );
}

function nudge(editor: Editor, by: Point): void {
  const placed = selectedPlaces(editor.state);
  editWithEffects(editor, 'Nudge', nudgeItems(editor.settledLevel, placed, by), {
    mergeKey: `nudge ${placed.ids[0]} ${placed.ids.length}`,
  });
}

export const nudgeCommands: CommandGroup = {
  title: 'Nudging',
  commands: arrowCommands('nudge', 'Nudge the selection', ({ state }) => selectedPlaces(state).ids.length > 0, nudge),
};

/** The keyboard's stand-in for the mouse. It first appears at the mouse, the selected waypoint or the map's left edge. */
function moveCursor(editor: Editor, by: Point): void {
  const { pointer, drawing, level, snap } = editor.state;
  const from = pointer ?? findItem(level, 'waypoint', drawing?.tip) ?? selectedItems(editor.state, 'waypoint')[0];
  const at = from
    ? translate(pointer?.device === 'keyboard' ? from : snapTo(snap, from), by)
    : { x: 0, y: Math.floor(level.grid.height / 2) };
  pointerMove(editor, { ...at, shift: false, mod: false, alt: false, device: 'keyboard' });
  bringIntoView(editor, at);
}

const usesCursor = (editor: Editor): boolean => activeTool(editor).id !== 'select';
const hasCursor = (editor: Editor): boolean => usesCursor(editor) && editor.state.pointer?.device === 'keyboard';

function cursorOf({ state }: Editor, alt = false): Pointer {
  return { ...state.pointer!, shift: false, alt };
}

function clickCursor(editor: Editor, alt: boolean): void {
  if (!isPressed(editor)) pointerDown(editor, cursorOf(editor, alt));
  pointerUp(editor, cursorOf(editor, alt));
}

function cursorCommand(id: string, label: string, key: string, run: Command['run']): Command {
  return { id, label, keys: [key], enabled: hasCursor, run };
}

export const cursorCommands: CommandGroup = {
  title: 'Any tool, by keyboard',
  commands: [
    ...arrowCommands('cursor', 'Move the cursor', usesCursor, moveCursor),
    cursorCommand('cursorClick', 'Click, or let go', 'Enter', (editor) => clickCursor(editor, false)),
    cursorCommand('cursorCross', 'Click without joining', 'Alt+Enter', (editor) => clickCursor(editor, true)),
    cursorCommand('cursorDrag', 'Start a drag', 'Shift+Enter', (editor) => pointerDown(editor, cursorOf(editor))),
  ],
};
