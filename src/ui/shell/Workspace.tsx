import { Tooltip } from 'radix-ui';
import { useEffect } from 'react';
import type { ReactElement, ReactNode } from 'react';
import '../theme.css';
import { Dialogs } from '../dialogs/Dialogs.tsx';
import { EditorContext } from '../editorContext.ts';
import { Inspector } from '../inspector/Inspector.tsx';
import { attachShortcuts } from '../keys/shortcuts.ts';
import type { Session } from '../session/Session.ts';
import { EnemyList } from '../sidebar/EnemyList.tsx';
import { PathList } from '../sidebar/PathList.tsx';
import { WaveList } from '../sidebar/WaveList.tsx';
import { Dock } from '../timeline/Dock.tsx';
import { DropZone } from './DropZone.tsx';
import { MapChrome } from './MapChrome.tsx';
import { Toast } from './Toast.tsx';
import { TopBar } from './TopBar.tsx';
import './workspace.css';
import { WithContextMenu } from './WithContextMenu.tsx';
import { ProblemsPanel } from '../inspector/ProblemsPanel.tsx';
import { attachClipboard } from '../keys/clipboardEvents.ts';
import { TowerList } from '../sidebar/TowerList.tsx';

/** The whole screen around the map. */
export function Workspace({ session, map }: { session: Session; map: ReactNode }): ReactElement {
  const { editor } = session;
  useEffect(() => attachShortcuts(editor), [editor]);
  useEffect(() => attachClipboard(editor, session.openDropped), [editor, session]);
  return (
    <EditorContext value={editor}>
      <Tooltip.Provider delayDuration={450} disableHoverableContent>
        <div className="workspace">
          <TopBar />
          <WithContextMenu>
            <nav className="sidebar" aria-label="Contents">
              <PathList />
              <EnemyList />
              <TowerList />
              <WaveList />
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
        <Dialogs />
        <DropZone onFiles={session.openDropped} />
      </Tooltip.Provider>
    </EditorContext>
  );
}
