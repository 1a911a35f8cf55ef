import { Menubar } from 'radix-ui';
import type { ReactElement } from 'react';
import { MENUS } from '../../editor/commands/command.ts';
import { COMMAND_GROUPS, runCommand } from '../../editor/commands/index.ts';
import { levelName } from '../../level/wording.ts';
import { useEditorState } from '../editorContext.ts';
import { returnToMap } from '../keys/focus.ts';
import { CommandButton } from '../primitives/CommandButton.tsx';
import { CommandMenu } from '../primitives/CommandMenu.tsx';
import { useSession } from '../session/context.ts';
import { Banners } from './Banners.tsx';
import { SaveStatus } from './SaveStatus.tsx';

function MenuBar(): ReactElement {
  const menus = MENUS.map((name) => ({ name, groups: COMMAND_GROUPS.filter((group) => group.menu === name) }));
  return (
    <Menubar.Root className="menubar" aria-label="Main menu">
      {menus.map(({ name, groups }) => (
        <Menubar.Menu key={name}>
          <Menubar.Trigger className="button quiet">{name}</Menubar.Trigger>
          <Menubar.Portal container={document.getElementById('popups')}>
            <Menubar.Content className="menu" sideOffset={6} collisionPadding={8} onCloseAutoFocus={returnToMap}>
              <CommandMenu parts={Menubar} groups={groups} />
            </Menubar.Content>
          </Menubar.Portal>
        </Menubar.Menu>
      ))}
    </Menubar.Root>
  );
}

export function TopBar(): ReactElement {
  const { editor, project } = useSession();
  const name = useEditorState((state) => levelName(state.level));
  return (
    <header>
      <div className="top-bar">
        <title>{`${name} · Marchline`}</title>
        <h1 className="brand">
          <img src="icon.svg" width={22} height={22} alt="" />
          <span>Marchline</span>
        </h1>
        <MenuBar />
        <div className="document">
          {project && <project.CampaignLink />}
          <button
            type="button"
            className="document-name clip-text"
            title="Show the level's settings"
            onClick={() => runCommand(editor, 'settings')}
          >
            {name}
          </button>
          <SaveStatus />
        </div>
        <CommandButton command="palette" />
        <CommandButton command="undo" />
        <CommandButton command="redo" />
        <CommandButton command="library" className="roomy" />
        <CommandButton command="new" look="plain" className="shrinks" />
        <CommandButton command="share" look="plain" className="shrinks" tip="Share as a link or an HTML file" />
        <CommandButton command="playtest" look="plain" className="shrinks" />
        <CommandButton command="export" look="primary" />
      </div>
      <Banners />
    </header>
  );
}
