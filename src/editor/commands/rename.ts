import { Pencil } from 'lucide';
import { NAMED_KINDS } from '../../level/edits/items.ts';
import { idsOf } from '../../level/kinds/lists.ts';
import { selectedPaths } from '../../level/kinds/path.ts';
import { selectedWave } from '../../level/kinds/wave.ts';
import type { Editor } from '../Editor.ts';
import { chooseTool } from '../input.ts';
import { askForName } from '../naming.ts';
import type { CommandGroup } from './command.ts';

/** A waypoint stands for its path, and a group for its wave. */
function rename(editor: Editor): void {
  const { state } = editor;
  if (state.selection.kind === 'level' || state.drawing) chooseTool(editor, 'select');
  if (state.selection.kind === 'waypoint') editor.select('path', idsOf(selectedPaths(editor.state)));
  if (state.selection.kind === 'group') editor.select('wave', [selectedWave(state)!.id]);
  askForName(editor);
}

export const renameCommands: CommandGroup = {
  title: 'Naming',
  menu: 'Edit',
  contextual: true,
  commands: [
    {
      id: 'rename',
      label: 'Rename',
      labelNow: ({ state }) => (state.selection.kind === 'level' ? 'Rename the level' : undefined),
      icon: Pencil,
      keys: ['F2'],
      words: 'name title',
      enabled: ({ state }) => ['level', 'waypoint', 'group', ...NAMED_KINDS].includes(state.selection.kind),
      needs: 'What is selected has no name',
      run: rename,
    },
  ],
};
