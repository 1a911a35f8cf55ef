import { Tooltip } from 'radix-ui';
import { useCallback, useLayoutEffect, type ReactElement, type ReactNode } from 'react';
import { useStore } from 'zustand';
import '../theme.css';
import { OpenDialog } from '../dialogs/OpenDialog.tsx';
import { Inspector } from '../inspector/Inspector.tsx';
import { attachShortcuts } from '../keys/shortcuts.ts';
import type { Session } from '../session/Session.ts';
import { EnemyList, PathList, TowerList, WaveList } from '../sidebar/lists.tsx';
import { MarkerList } from '../sidebar/MarkerList.tsx';
import { PlanList } from '../sidebar/PlanList.tsx';
import { Dock } from '../timeline/Dock.tsx';
import { DropZone } from './DropZone.tsx';
import { MapChrome } from './MapChrome.tsx';
import { ignoreStrayClicks } from './strayClicks.ts';
import { Toast } from './Toast.tsx';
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
            <WithContextMenu>
              <nav className="sidebar" aria-label="Contents">
                <PathList />
                <PlanList />
                <EnemyList />
                <TowerList />
                <WaveList />
                <MarkerList />
              </nav>
            </WithContextMenu>
            <main className="stage">
              <WithContextMenu>
                <div>{map}</div>
              </WithContextMenu>
              <MapChrome />
              <Toast />
            </main>
            <aside className="details" aria-label="Inspector">
              <Inspector />
              <ProblemsPanel />
            </aside>
            <Dock />
          </div>
        </RefusalContext>
        {playtesting && game}
        <OpenDialog />
        {!playtesting && <DropZone onFiles={openTransfer} />}
      </Tooltip.Provider>
    </SessionContext>
  );
}
