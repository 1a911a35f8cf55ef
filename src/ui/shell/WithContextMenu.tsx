import { ContextMenu } from 'radix-ui';
import type { ReactElement } from 'react';
import { isEnabled } from '../../editor/commands/command.ts';
import { COMMAND_GROUPS } from '../../editor/commands/index.ts';
import { useEditor } from '../editorContext.ts';
import { CommandMenu } from '../primitives/CommandMenu.tsx';

function EnabledCommands(): ReactElement {
  const editor = useEditor();
  const groups = COMMAND_GROUPS.filter((group) => group.contextual)
    .map((group) => ({
      ...group,
      commands: group.commands
        .filter((command) => isEnabled(command, editor))
        .map((command) => ({ ...command, submenu: undefined })),
    }))
    .filter((group) => group.commands.length > 0);
  return <CommandMenu parts={ContextMenu} groups={groups} />;
}

/** Gives its child a context menu of what can be done to the selection. */
export function WithContextMenu({ children }: { children: ReactElement }): ReactElement {
  return (
    <ContextMenu.Root modal={false}>
      <ContextMenu.Trigger asChild>{children}</ContextMenu.Trigger>
      <ContextMenu.Portal container={document.getElementById('popups')}>
        <ContextMenu.Content className="menu" collisionPadding={8}>
          <EnabledCommands />
        </ContextMenu.Content>
      </ContextMenu.Portal>
    </ContextMenu.Root>
  );
}
