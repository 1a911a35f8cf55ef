import { ClipboardPaste, Copy, CopyPlus, Scissors } from 'lucide';
import { isKind } from '../../level/kinds/index.ts';
import { clipboardText, duplicateSelection, pasteText } from '../clipboard.ts';
import type { Editor } from '../Editor.ts';
import type { CommandGroup } from './command.ts';
import { deleteSelection } from './selection.ts';

const canCopy = ({ state }: Editor): boolean => isKind(state.selection.kind);

function copy(editor: Editor): void {
  const text = clipboardText(editor);
  if (text) editor.host.copyText(text);
}

export const clipboardCommands: CommandGroup = {
  title: 'Clipboard',
  needs: 'Select something first',
  menu: 'Edit',
  contextual: true,
  commands: [
    {
      id: 'cut',
      label: 'Cut',
      icon: Scissors,
      keys: ['Mod+X'],
      native: true,
      enabled: canCopy,
      run(editor) {
        copy(editor);
        deleteSelection(editor);
      },
    },
    { id: 'copy', label: 'Copy', icon: Copy, keys: ['Mod+C'], native: true, enabled: canCopy, run: copy },
    {
      id: 'paste',
      label: 'Paste',
      icon: ClipboardPaste,
      keys: ['Mod+V'],
      native: true,
      run: (editor) => editor.host.readClipboard((text) => pasteText(editor, text)),
    },
    {
      id: 'duplicate',
      label: 'Duplicate',
      words: 'clone',
      icon: CopyPlus,
      keys: ['Mod+D'],
      enabled: canCopy,
      run: duplicateSelection,
    },
  ],
};
