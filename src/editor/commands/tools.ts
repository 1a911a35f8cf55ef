import type { Editor } from '../Editor.ts';
import { activeTool, cancelPress, chooseTool, isPressed } from '../input.ts';
import { finishDrawing } from '../tools/drawing.ts';
import { TOOLS } from '../tools/index.ts';
import type { CommandGroup } from './command.ts';

const TOOL_WORDS: Record<string, string> = {
  select: 'move pointer',
  path: 'draw pen line waypoint route',
  brush: 'draw paint tile terrain',
  tower: 'place build',
  marker: 'slot base zone',
};

export const toolCommands: CommandGroup = {
  title: 'Tools',
  menu: 'Map',
  submenu: true,
  commands: TOOLS.map((tool) => ({
    id: `tool:${tool.id}`,
    label: tool.label,
    icon: tool.icon,
    keys: [tool.key],
    words: TOOL_WORDS[tool.id],
    needs: 'Add a background image first',
    enabled: ({ state }) => tool.available?.(state.level) ?? true,
    checked: (editor) => activeTool(editor) === tool,
    run: (editor) => chooseTool(editor, tool.id),
  })),
};

const isDrawing = ({ state }: Editor): boolean => state.drawing !== null;

/** Backs out of the innermost thing in progress. */
function escape(editor: Editor): void {
  const { gesture, drawing, tool } = editor.state;
  if (gesture || isPressed(editor)) cancelPress(editor);
  else if (drawing) finishDrawing(editor);
  else if (tool !== 'select') chooseTool(editor, 'select');
  else editor.select('level');
}

export const drawingCommands: CommandGroup = {
  title: 'While drawing',
  commands: [
    { id: 'finish', label: 'Finish the path', keys: ['Enter'], enabled: isDrawing, run: finishDrawing },
    {
      id: 'dropLast',
      label: 'Remove the last point',
      keys: ['Backspace', 'Delete'],
      repeats: true,
      enabled: isDrawing,
      run: (editor) => editor.undo(),
    },
    { id: 'escape', label: 'Cancel, stop or deselect', keys: ['Escape'], run: escape },
  ],
};
