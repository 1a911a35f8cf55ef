import { itemsOf } from '../../level/items.ts';
import { networkOf } from '../../level/network.ts';
import type { Editor } from '../Editor.ts';
import { isPickable } from '../hit.ts';
import { selectedPaths } from '../selection.ts';
import { bringIntoView } from '../view.ts';
import type { CommandGroup } from './command.ts';

/** Everything of the selected kind, or else every waypoint. */
function selectAll(editor: Editor): void {
  const {
    level,
    selection: { kind },
  } = editor.state;
  if (kind === 'level' || kind === 'link' || kind === 'waypoint') {
    editor.select(
      'waypoint',
      networkOf(level)
        .nodes.filter((node) => isPickable(level, node))
        .map(({ id }) => id),
    );
  } else
    editor.select(
      kind,
      itemsOf(level, kind).map(({ id }) => id),
    );
}

/** Steps through the towers if one is selected, and else through the waypoints. */
function selectNeighbour(editor: Editor, step: 1 | -1): void {
  const { level, selection } = editor.state;
  const kind = selection.kind === 'tower' ? 'tower' : 'waypoint';
  const items = itemsOf(level, kind);
  const current = selection.kind === kind ? items.findIndex(({ id }) => id === selection.ids.at(-1)) : -1;
  const next =
    current < 0
      ? (selectedPaths(editor.state)[0]?.waypoints[0] ?? items[0])
      : items.at((current + step) % items.length);
  if (!next) return;
  editor.select(kind, [next.id]);
  bringIntoView(editor, next);
}

export const pickingCommands: CommandGroup = {
  title: 'Selecting',
  menu: 'Edit',
  commands: [
    { id: 'selectAll', label: 'Select all', keys: ['Mod+A'], run: selectAll },
    {
      id: 'selectPath',
      label: 'Select the whole path',
      keys: ['A'],
      enabled: ({ state }) => state.selection.kind === 'waypoint',
      run: (editor) =>
        editor.select(
          'path',
          selectedPaths(editor.state).map(({ id }) => id),
        ),
    },
    {
      id: 'selectNext',
      label: 'Select the next waypoint',
      keys: [']'],
      repeats: true,
      run: (editor) => selectNeighbour(editor, 1),
    },
    {
      id: 'selectPrevious',
      label: 'Select the previous waypoint',
      keys: ['['],
      repeats: true,
      run: (editor) => selectNeighbour(editor, -1),
    },
  ],
};
