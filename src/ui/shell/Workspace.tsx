import { Tooltip } from 'radix-ui';
import { useCallback, useLayoutEffect, type ReactElement, type ReactNode } from 'react';
import { useStore } from 'zustand';
import '../theme.css';
import { OpenDialog } from '../dialogs/OpenDialog.tsx';
import { Inspector } from '../inspector/Inspector.tsx';
import { attachShortcuts } from '../keys/shortcuts.ts';
import type { Session } from '../session/Session.ts';
import { Sidebar } from '../sidebar/Sidebar.tsx';
import { Dock } from '../timeline/Dock.tsx';
import { DropZone } from './DropZone.tsx';
import { MapChrome } from './MapChrome.tsx';
import { Panel } from './Panel.tsx';
import { ignoreStrayClicks } from './strayClicks.ts';
import { TopBar } from './TopBar.tsx';
import './workspace.css';
import { WithContextMenu } from './WithContextMenu.tsx';
import { ProblemsPanel } from '../inspector/ProblemsPanel.tsx';
import { attachClipboard } from '../keys/clipboardEvents.ts';
import { filesOf } from '../../storage/files.ts';
import { SessionContext } from '../session/context.ts';
import './status.css';
import { RefusalContext } from '../fields/useDraft.ts';
import { attachFocusKeeper } from '../keys/focus.ts';
import { attachTyping } from '../keys/typing.ts';

/** The whole screen around the map. Behind a game it keeps its state, and takes no keys, pastes or drops. */
export function Workspace({ session, map, game }: { session: Session; map: ReactNode; game: ReactNode }): ReactElement {
  const { editor } = session;
  const playtesting = useStore(editor.chrome, (chrome) => chrome.playtesting);
  const openTransfer = useCallback((transfer: DataTransfer) => session.open(filesOf(transfer)), [session]);
  const notify = useCallback((text: string) => editor.notify(text), [editor]);
  useLayoutEffect(() => ignoreStrayClicks(), []);
  useLayoutEffect(() => attachShortcuts(editor), [editor]);
  useLayoutEffect(() => attachTyping(), []);
  useLayoutEffect(() => attachFocusKeeper(), []);
  useLayoutEffect(
    () => (playtesting ? undefined : attachClipboard(editor, openTransfer)),
    [editor, openTransfer, playtesting],
  );
  return (
    <SessionContext value={session}>
      <Tooltip.Provider delayDuration={450} disableHoverableContent>
        <RefusalContext value={notify}>
          <div className="workspace" inert={playtesting}>
            <TopBar />
            <Panel name="sidebar">
              <Sidebar />
            </Panel>
            <main className="stage">
              <WithContextMenu>
                <div>{map}</div>
              </WithContextMenu>
              <MapChrome />
            </main>
            <Panel name="inspector">
              <aside className="details" aria-label="Inspector">
                <Inspector />
                <ProblemsPanel />
              </aside>
            </Panel>
            <Panel name="timeline">
              <Dock />
            </Panel>
          </div>
        </RefusalContext>
        {playtesting && game}
        <OpenDialog />
        {!playtesting && <DropZone onFiles={openTransfer} />}
      </Tooltip.Provider>
    </SessionContext>
  );
}
