import { Command } from 'cmdk';
import type { ReactElement } from 'react';
import { isEnabled, labelOf } from '../../editor/commands/command.ts';
import { COMMAND_GROUPS } from '../../editor/commands/index.ts';
import { useEditor } from '../editorContext.ts';
import { shownKeys } from '../keys/keyNames.ts';
import { Icon } from '../primitives/Icon.tsx';
import { Modal } from '../primitives/Modal.tsx';

/**
 * Every typed word must appear. A label that starts with the text comes first, and then a command whose own name has it,
 * so that "frost" adds another rather than running "Undo add Frost".
 */
function score(_id: string, search: string, keywords: string[] = []): number {
  const text = search.trim().toLowerCase();
  const all = keywords.map((keyword) => keyword.toLowerCase());
  const [label = '', name = ''] = all;
  if (!text.split(/\s+/).every((word) => all.some((keyword) => keyword.includes(word)))) return 0;
  return label.startsWith(text) ? 1 : name.includes(text) ? 0.7 : 0.4;
}

export function PaletteDialog(): ReactElement {
  const editor = useEditor();
  const entries = COMMAND_GROUPS.filter((group) => group.menu)
    .flatMap((group) => group.commands.map((command) => ({ group, command })))
    .filter(({ command }) => command.id !== 'palette' && isEnabled(command, editor));
  return (
    <Modal title="Find a command" size="medium">
      <Command className="commands" label="Command" filter={score} loop>
        <span className="input">
          <Command.Input placeholder="Type what you want to do…" />
        </span>
        <Command.Empty className="note">
          Nothing by that name can be done now. Some commands need a selection.
        </Command.Empty>
        <Command.List>
          {entries.map(({ group, command }) => (
            <Command.Item
              key={command.id}
              className="menu-item"
              value={command.id}
              keywords={[labelOf(command, editor), command.label, command.submenu ?? group.title]}
              onSelect={() => {
                editor.showDialog(null);
                command.run(editor);
              }}
            >
              <span className="menu-icon">{command.icon && <Icon icon={command.icon} size={14} />}</span>
              {labelOf(command, editor)}
              <span className="muted">{command.submenu ?? group.title}</span>
              {command.keys && <kbd>{shownKeys(command.keys[0]!)}</kbd>}
            </Command.Item>
          ))}
        </Command.List>
      </Command>
    </Modal>
  );
}
