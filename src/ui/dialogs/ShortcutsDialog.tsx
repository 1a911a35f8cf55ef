import type { ReactElement } from 'react';
import { labelOf, type CommandGroup } from '../../editor/commands/command.ts';
import { COMMAND_GROUPS } from '../../editor/commands/index.ts';
import { sheetCommands } from '../../editor/commands/sheets.ts';
import type { Editor } from '../../editor/Editor.ts';
import { useEditor } from '../editorContext.ts';
import { shownKeys } from '../keys/keyNames.ts';
import { Modal } from '../primitives/Modal.tsx';

type Rows = [label: string, keys: string[]][];

const POINTER: Rows = [
  ['Pan', ['Space+drag', 'Middle drag']],
  ['Zoom at the pointer', ['Wheel', 'Pinch']],
  ['No snapping', [`Hold ${shownKeys('Mod')}`]],
  ['Straight legs', ['Hold Shift']],
  ['Cross without joining', ['Alt+click']],
  ['Move a whole path', ['Alt+drag']],
  ['Zoom the timeline', ['Mod+wheel']],
  ['Stretch a clip’s interval', ['Alt+drag its edge']],
  ['Insert a waypoint', ['Double-click']],
];

/** A sheet takes these itself while it has the focus, so they are no commands. */
const IN_A_SHEET: Rows = [
  ['Next cell', ['Tab', 'Enter']],
  ['Jump to an edge', ['Mod+Arrows']],
  ['Select a range', ['Shift+Arrows']],
  ['Select rows', ['Shift+Space']],
  ['Select columns', ['Mod+Space']],
  ['Amend a cell', ['F2']],
  ['Open a cell’s list', ['Alt+ArrowDown']],
  ['Type into the whole range', ['Mod+Enter']],
  ['Fill down', ['Mod+D']],
  ['Reset cells', ['Delete']],
  ['Delete rows', ['Mod+Delete']],
  ['Leave the sheet', ['Esc, then Tab']],
];

/** Commands that share a label, as the four arrows do, share a row. */
function rowsOf({ commands }: CommandGroup, editor: Editor): Rows {
  const rows = new Map<string, Set<string>>();
  for (const command of commands) {
    // Other labels change with the moment, as Undo's does.
    const label = command.id === 'library' ? labelOf(command, editor) : command.label;
    const { keys = [] } = command;
    const isEveryArrow = commands.filter((other) => other.label === label).length === 4;
    for (const key of keys.slice(0, 2)) {
      const shown = isEveryArrow ? key.replace(/Arrow\w+$/, 'Arrows') : key;
      rows.set(label, (rows.get(label) ?? new Set()).add(shown));
    }
  }
  return [...rows].map(([label, keys]) => [label, [...keys]]);
}

export function ShortcutsDialog(): ReactElement {
  const editor = useEditor();
  const sections = [
    { title: 'Pointer', rows: POINTER },
    ...COMMAND_GROUPS.map((group) => ({
      title: group.title,
      rows: [...rowsOf(group, editor), ...(group === sheetCommands ? IN_A_SHEET : [])],
    })),
  ];
  return (
    <Modal title="Keyboard shortcuts" size="large">
      <div className="shortcuts" tabIndex={0} role="group" aria-label="All shortcuts">
        {sections
          .filter(({ rows }) => rows.length > 0)
          .map(({ title, rows }) => (
            <section key={title}>
              <h3>{title}</h3>
              <dl>
                {rows.map(([label, keys]) => (
                  <div key={label}>
                    <dt>{label}</dt>
                    <dd>
                      {keys.map((key) => (
                        <kbd key={key}>{shownKeys(key)}</kbd>
                      ))}
                    </dd>
                  </div>
                ))}
              </dl>
            </section>
          ))}
      </div>
    </Modal>
  );
}
