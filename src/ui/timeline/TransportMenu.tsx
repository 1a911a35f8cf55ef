import { Ellipsis } from 'lucide';
import { DropdownMenu } from 'radix-ui';
import type { ReactElement } from 'react';
import { isEnabled } from '../../editor/commands/command.ts';
import { commandById } from '../../editor/commands/index.ts';
import { useEditor } from '../editorContext.ts';
import { Button } from '../primitives/Button.tsx';
import { CommandMenu } from '../primitives/CommandMenu.tsx';

const GROUPS = {
  Playhead: ['previousWave', 'nextWave', 'stepBack', 'step', 'slower', 'faster'],
  Preview: ['loopWave', 'towersOn'],
  Timeline: ['timeIn', 'timeOut', 'timeFit', 'pinChart', 'pinSteps'],
};

function Commands(): ReactElement {
  const editor = useEditor();
  const groups = Object.entries(GROUPS)
    .map(([title, ids]) => ({ title, commands: ids.map(commandById).filter((command) => isEnabled(command, editor)) }))
    .filter(({ commands }) => commands.length > 0);
  return <CommandMenu parts={DropdownMenu} groups={groups} />;
}

/** The commands of the preview and the timeline that have no button. */
export function TransportMenu(): ReactElement {
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>
        <Button look="icon" icon={Ellipsis} label="Playback and timeline" tipSide="top" />
      </DropdownMenu.Trigger>
      <DropdownMenu.Portal container={document.getElementById('popups')}>
        <DropdownMenu.Content className="menu" side="top" align="end" sideOffset={6} collisionPadding={8}>
          <Commands />
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}
