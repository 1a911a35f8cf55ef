import { Suspense, useEffect, type ReactElement } from 'react';
import { MapCanvas } from '../src/canvas/MapCanvas.tsx';
import { lazyView } from '../src/ui/primitives/lazyView.tsx';
import type { Session } from '../src/ui/session/Session.ts';
import { Workspace } from '../src/ui/shell/Workspace.tsx';
import { CrashGuard } from '../src/ui/shell/CrashGuard.tsx';

/** The connection was lost, or a newer release has taken the place of this one's files. */
function NotLoaded({ session: { editor } }: { session: Session }): null {
  useEffect(() => {
    editor.chrome.setState({ playtesting: false });
    editor.notifyOfFailure('Playtest could not be loaded. Check your connection and reload the page.');
  }, [editor]);
  return null;
}

const EditorGame = lazyView(async () => (await import('./EditorGame.tsx')).EditorGame, NotLoaded);

export function App({ session }: { session: Session }): ReactElement {
  const game = (
    <Suspense>
      <EditorGame session={session} />
    </Suspense>
  );
  return (
    <CrashGuard session={session}>
      <Workspace session={session} map={<MapCanvas editor={session.editor} />} game={game} />
    </CrashGuard>
  );
}
