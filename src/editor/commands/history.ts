import { Redo2, Undo2 } from 'lucide';
import type { UndoStep } from '../Document.ts';
import type { CommandGroup } from './command.ts';

function naming(verb: string, step: UndoStep | undefined): string | undefined {
  return step && `${verb} ${step.label[0]!.toLowerCase()}${step.label.slice(1)}`;
}

export const historyCommands: CommandGroup = {
  title: 'History',
  menu: 'Edit',
  commands: [
    {
      id: 'undo',
      label: 'Undo',
      needs: 'There is nothing to undo',
      labelNow: ({ state }) => naming('Undo', state.past.at(-1)),
      icon: Undo2,
      keys: ['Mod+Z'],
      repeats: true,
      enabled: ({ state }) => state.past.length > 0 || state.gesture !== null || state.drawing !== null,
      run: (editor) => editor.undo(),
    },
    {
      id: 'redo',
      label: 'Redo',
      needs: 'There is nothing to redo',
      labelNow: ({ state }) => naming('Redo', state.future.at(-1)),
      icon: Redo2,
      keys: ['Mod+Shift+Z', 'Mod+Y'],
      repeats: true,
      enabled: ({ state }) => state.future.length > 0,
      run: (editor) => editor.redo(),
    },
  ],
};
