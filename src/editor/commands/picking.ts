import { isKind, MAP_KINDS } from '../../level/kinds/index.ts';
import { idsOf } from '../../level/kinds/lists.ts';
import { findItem, itemsOf, pickableItems } from '../../level/items.ts';
import type { Editor } from '../Editor.ts';
import { placesOf } from '../selection.ts';
import { bringIntoView } from '../view.ts';
import type { CommandGroup, Action } from './command.ts';
import { selectWholePath } from './path.ts';

/** Everything of the selected kind, or else of the first kind on the map. */
function selectAll(editor: Editor): void {
  const { level, selection } = editor.state;
  const kind = isKind(selection.kind) ? selection.kind : MAP_KINDS[0]!;
  editor.select(kind, idsOf(pickableItems(level, kind)));
}

/** Steps through a kind on the map. From anything else, it starts at that thing's first part. */
function selectNeighbour(editor: Editor, step: 1 | -1): void {
  const { level, selection } = editor.state;
  const { kind, ids } = placesOf(level, selection);
  const items = itemsOf(level, kind);
  const current = selection.kind === kind ? items.findIndex(({ id }) => id === ids.at(-1)) : -1;
  const next = current < 0 ? (findItem(level, kind, ids[0]) ?? items[0]) : items.at((current + step) % items.length);
  if (!next) return;
  editor.select(kind, [next.id]);
  bringIntoView(editor, next);
}

const selecting = (step: 1 | -1): Action => ({ repeats: true, run: (editor) => selectNeighbour(editor, step) });

export const pickingCommands: CommandGroup = {
  title: 'Select',
  submenu: true,
  menu: 'Edit',
  commands: [
    { id: 'selectAll', label: 'Select all', keys: ['Mod+A'], run: selectAll },
    selectWholePath,
    { id: 'selectNext', label: 'Select the next waypoint', keys: [']'], ...selecting(1) },
    { id: 'selectPrevious', label: 'Select the previous waypoint', keys: ['['], ...selecting(-1) },
  ],
};
