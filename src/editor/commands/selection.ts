import { ArrowDown, ArrowUp, Trash2 } from 'lucide';
import { removeItems, reorderItem } from '../../level/edits/items.ts';
import { KINDS, SELECTABLE, isKind } from '../../level/kinds/index.ts';
import type { Level } from '../../level/schema.ts';
import { nameOf } from '../../level/wording.ts';
import { nounFor } from '../../level/items.ts';
import type { Editor } from '../Editor.ts';
import type { Selection } from '../selection.ts';
import type { Command, CommandGroup } from './command.ts';

/** Makes an edit whose reach is not obvious, and says what it did. */
export function editAndTell(editor: Editor, label: string, level: Level, text: string, selection?: Selection): void {
  const [{ past }, { notice }] = [editor.state, editor.chrome.getState()];
  editor.edit(label, () => level, { selection });
  if (editor.state.past !== past) editor.notify(text, { label: 'Undo', run: () => editor.undo() });
  // A refusal has its own notice.
  else if (editor.chrome.getState().notice === notice) editor.notify(text);
}

export function deleteSelection(editor: Editor): void {
  editor.cancel();
  const { kind, ids } = editor.state.selection;
  if (kind === 'level') return;
  const locks = SELECTABLE[kind].locks?.(editor.state.level);
  const locked = ids.map((id) => locks?.get(id)).find(Boolean);
  if (locked) return editor.notify(`${nameOf(locked)} is locked. Unlock it first.`);
  const noun = nounFor(kind, ids.length);
  const { level, effects } = removeItems(editor.state.level, kind, ids);
  if (effects.length > 0) editAndTell(editor, `Delete ${noun}`, level, `Deleted ${noun}. ${effects.join(' ')}`);
  else editor.edit(`Delete ${noun}`, () => level);
}

function reorder(id: string, label: string, icon: Command['icon'], key: string, places: number): Command {
  return {
    id,
    label,
    icon,
    keys: [key],
    enabled: ({ state: { selection } }) =>
      selection.ids.length === 1 && isKind(selection.kind) && KINDS[selection.kind].reorderable === true,
    run(editor) {
      const { kind, ids } = editor.state.selection;
      if (isKind(kind))
        editor.edit(`Reorder ${nounFor(kind, 1)}`, (level) => reorderItem(level, kind, ids[0]!, places));
    },
  };
}

export const selectionCommands: CommandGroup = {
  title: 'Selection',
  menu: 'Edit',
  contextual: true,
  commands: [
    reorder('moveUp', 'Move earlier in its list', ArrowUp, 'Alt+ArrowUp', -1),
    reorder('moveDown', 'Move later in its list', ArrowDown, 'Alt+ArrowDown', 1),
    {
      id: 'delete',
      label: 'Delete',
      icon: Trash2,
      keys: ['Delete', 'Backspace'],
      enabled: ({ state }) => state.selection.kind !== 'level',
      run: deleteSelection,
    },
  ],
};
