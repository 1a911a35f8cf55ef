import { Gauge, SlidersVertical } from 'lucide';
import type { Editor } from '../Editor.ts';
import { activeTool, chooseTool } from '../input.ts';
import type { CommandGroup } from './command.ts';
import { showInDock, showPanel } from '../panels.ts';

/** The panel gives way to the inspector of whatever is selected or painted. */
export function showDifficulty(editor: Editor, focus: 'answer' | null = 'answer'): void {
  if (activeTool(editor).palette === 'tiles') chooseTool(editor, 'select');
  editor.select('level');
  editor.chrome.setState({ showsDifficulty: true });
  showPanel(editor, 'inspector');
  editor.difficulty.setState({ asked: { focus } });
}

function ask(editor: Editor): void {
  const { document } = editor;
  showDifficulty(editor);
  const loading = import('../solver/searching.ts');
  editor.host.attempt(
    loading.then(({ ensureAnswer }) => (editor.document === document ? ensureAnswer(editor) : undefined)),
  );
}

export const difficultyCommands: CommandGroup = {
  title: 'Difficulty',
  menu: 'Waves',
  commands: [
    {
      id: 'solve',
      label: 'How hard is it?',
      words: 'difficulty balance solve fair',
      icon: Gauge,
      keys: ['Shift+D'],
      run: ask,
    },
    {
      id: 'showTune',
      label: 'Tune the waves',
      words: 'difficulty balance easier harder',
      icon: SlidersVertical,
      keys: ['Alt+3'],
      checked: ({ chrome }) => chrome.getState().dock === 'tune',
      run(editor) {
        if (!editor.chrome.getState().showsDifficulty) ask(editor);
        showInDock(editor, 'tune');
        editor.difficulty.setState({ asked: { focus: 'curve' } });
      },
    },
  ],
};
