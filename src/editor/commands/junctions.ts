import { Flag, Merge, Split } from 'lucide';
import { selectedPaths } from '../../level/kinds/path.ts';
import { networkOf } from '../../level/network.ts';
import type { Editor } from '../Editor.ts';
import { chooseTool } from '../input.ts';
import { selectedIds } from '../selection.ts';
import type { Drawing } from '../state.ts';
import { finishDrawing } from '../tools/drawing.ts';
import type { CommandGroup } from './command.ts';

// The path tool does all of these by where it is clicked. The commands take it up, and say where that is.

function startDrawing(editor: Editor, advice: string, from?: Omit<Drawing, 'steps'>): void {
  chooseTool(editor, 'path');
  if (from) editor.set({ drawing: { ...from, steps: 0 } });
  editor.notify(advice);
}

function leadsOn({ state }: Editor, waypoint: string): boolean {
  return networkOf(state.level).nodeById.get(waypoint)!.out.length > 0;
}

function addSpawn(editor: Editor): void {
  finishDrawing(editor);
  startDrawing(editor, 'Click open ground where enemies are to enter, and draw their path from there.');
}

function fork(editor: Editor): void {
  finishDrawing(editor);
  const [tip, other] = selectedIds(editor.state.selection, 'waypoint');
  if (tip !== undefined && other === undefined && leadsOn(editor, tip))
    startDrawing(editor, 'Click along the new branch.', { tip, grows: 'branch' });
  else startDrawing(editor, 'Click a path where it is to fork, and then along the new branch.');
}

function merge(editor: Editor): void {
  finishDrawing(editor);
  const [path, other] = selectedPaths(editor.state);
  const tip = other ? undefined : path?.waypoints.at(-1)?.id;
  if (tip !== undefined && !leadsOn(editor, tip))
    startDrawing(editor, 'Click another path where this one is to join it.', { tip, grows: 'last' });
  else startDrawing(editor, 'Click the end of one path, and then another where the first is to join it.');
}

export const junctionCommands: CommandGroup = {
  title: 'Drawing',
  menu: 'Path',
  commands: [
    { id: 'addSpawn', label: 'Add a spawn', icon: Flag, words: 'new path entrance start', run: addSpawn },
    {
      id: 'fork',
      label: 'Fork a path',
      icon: Split,
      words: 'branch junction',
      enabled: ({ state }) => networkOf(state.level).legs.length > 0,
      needs: 'Draw a path first',
      run: fork,
    },
    {
      id: 'mergePath',
      label: 'Merge a path into another',
      icon: Merge,
      words: 'join connect junction',
      enabled: ({ state }) => state.level.paths.length > 1,
      needs: 'Draw two paths first',
      run: merge,
    },
  ],
};
