import { ArrowDown, ArrowUp, Trash2 } from 'lucide';
import { reorderItem } from '../../level/edits/items.ts';
import { removeItems } from '../../level/edits/remove.ts';
import type { Kind } from '../../level/items.ts';
import { counted } from '../../level/wording.ts';
import type { Editor } from '../Editor.ts';
import type { Command, CommandGroup } from './command.ts';

const NOUNS: Record<Kind, [one: string, many?: string]> = {
  path: ['path'],
  waypoint: ['waypoint'],
  enemy: ['enemy', 'enemies'],
  wave: ['wave'],
  group: ['group'],
  towerType: ['tower type'],
  tower: ['tower'],
};

/** `waypoint`, or `3 waypoints`. */
export function nounFor(kind: Kind, count: number): string {
  return count === 1 ? NOUNS[kind][0] : counted(count, ...NOUNS[kind]);
}

function deleteSelection(editor: Editor): void {
  const { kind, ids } = editor.state.selection;
  if (kind === 'level') return;
  const { level, effects } = removeItems(editor.settledLevel, kind, ids);
  const noun = nounFor(kind, ids.length);
  editor.edit(`Delete ${noun}`, () => level);
  if (effects.length > 0)
    editor.notify(`Deleted ${noun}. ${effects.join(' ')}`, { label: 'Undo', run: () => editor.undo() });
}

function reorder(id: string, label: string, icon: Command['icon'], key: string, places: number): Command {
  return {
    id,
    label,
    icon,
    keys: [key],
    enabled: ({ state: { selection } }) =>
      selection.ids.length === 1 && ['path', 'enemy', 'wave', 'group', 'towerType'].includes(selection.kind),
    run(editor) {
      const { kind, ids } = editor.state.selection;
      if (kind !== 'level')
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
