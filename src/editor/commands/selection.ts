import { ArrowDown, ArrowUp, Trash2 } from 'lucide';
import { reorderItem } from '../../level/edits/items.ts';
import { KINDS, SELECTABLE, isKind, isMapKind } from '../../level/kinds/index.ts';
import { dropOverrides } from '../../level/project/owners.ts';
import { isRosterKind, LIST_OF, ownerOf } from '../../level/project/roster.ts';
import { withRosterInStep } from '../../level/project/rosterEdits.ts';
import type { Level } from '../../level/schema.ts';
import type { Edited } from '../../level/kinds/definition.ts';
import { nounFor } from '../../level/items.ts';
import type { EditOptions, Editor } from '../Editor.ts';
import { NOTHING } from '../selection.ts';
import type { Command, CommandGroup } from './command.ts';

/** Makes an edit whose reach is not obvious, and says what it did. */
export function editAndTell(editor: Editor, label: string, level: Level, text: string, options?: EditOptions): void {
  const [{ past }, { notice, dialog }] = [editor.state, editor.chrome.getState()];
  editor.edit(label, () => level, options);
  if (editor.state.past !== past) editor.notifyWithUndo(text);
  // A refusal has its own notice or question.
  else if (editor.chrome.getState().notice === notice && editor.chrome.getState().dialog === dialog)
    editor.notify(text);
}

/** Makes an edit, and tells of it only if it changed more than was asked. */
export function editWithEffects(
  editor: Editor,
  label: string,
  { level, effects }: Edited,
  options?: EditOptions,
): void {
  if (effects.length > 0) editAndTell(editor, label, level, effects.join(' '), options);
  else editor.edit(label, () => level, options);
}

export function deleteSelection(editor: Editor): void {
  editor.cancel();
  const { kind, ids } = editor.state.selection;
  if (kind === 'level') return;
  const { level: before } = editor.state;
  const list = isRosterKind(kind) && LIST_OF[kind];
  // Behind an override stands the project's entry, so whatever uses it stays.
  const overrides = ids.filter((id) => list && ownerOf(before, list, id) === 'overrides');
  const deleted = new Set(ids.filter((id) => !overrides.includes(id)));
  const noun = nounFor(kind, deleted.size || ids.length);
  const { level, effects } = SELECTABLE[kind].remove(before, deleted);
  if (list && overrides.length > 0) {
    const restored = dropOverrides(deleted.size > 0 ? withRosterInStep(before, level) : before, list, overrides);
    const text = `Went back to the project’s ${nounFor(kind, overrides.length)}.`;
    return editAndTell(editor, `Delete ${noun}`, restored, deleted.size > 0 ? `Deleted ${noun}. ${text}` : text);
  }
  // What goes from the map is seen to go.
  const isPlain = effects.length === 0 && (isMapKind(kind) || kind === 'link');
  const told = isPlain ? [] : [`Deleted ${noun}.`, ...effects];
  // The steps that follow a deleted one take over its id.
  editWithEffects(editor, `Delete ${noun}`, { level, effects: told }, { selection: NOTHING });
}

function reorder(id: string, label: string, icon: Command['icon'], key: string, places: number): Command {
  return {
    id,
    label,
    icon,
    keys: [key],
    words: 'reorder',
    needs: 'Select one item of a list first',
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
      words: 'remove',
      needs: 'Select something first',
      icon: Trash2,
      keys: ['Delete', 'Backspace'],
      enabled: ({ state }) => state.selection.kind !== 'level',
      run: deleteSelection,
    },
  ],
};
