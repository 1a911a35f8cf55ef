import { Command } from 'cmdk';
import { useState, type ReactElement } from 'react';
import { findCommands } from '../../editor/commands/search.ts';
import { useEditor } from '../editorContext.ts';
import { shownKeys } from '../keys/keyNames.ts';
import { Icon } from '../primitives/Icon.tsx';
import { Modal } from '../primitives/Modal.tsx';

export function PaletteDialog(): ReactElement {
  const editor = useEditor();
  const [text, setText] = useState('');
  return (
    <Modal title="Find a command" size="medium">
      <Command className="commands" label="Command" shouldFilter={false} loop>
        <span className="input">
          <Command.Input placeholder="Type what you want to do…" value={text} onValueChange={setText} />
        </span>
        <Command.Empty className="note">No command goes by that. Try one word, such as fork or export.</Command.Empty>
        <Command.List>
          {findCommands(editor, text).map(({ command, label, place, obstacle }) => (
            <Command.Item
              key={command.id}
              className="menu-item"
              value={command.id}
              disabled={obstacle !== undefined}
              onSelect={() => {
                editor.showDialog(null);
                command.run(editor);
              }}
            >
              <span className="menu-icon">{command.icon && <Icon icon={command.icon} size={14} />}</span>
              {label}
              <span className={obstacle ? 'obstacle' : 'muted'}>{obstacle ?? (!label.startsWith(place) && place)}</span>
              {command.keys && !obstacle && <kbd>{shownKeys(command.keys[0]!)}</kbd>}
            </Command.Item>
          ))}
        </Command.List>
      </Command>
    </Modal>
  );
}
