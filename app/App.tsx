import { lazy, Suspense, useEffect, type ReactElement } from 'react';
import { MapCanvas } from '../src/canvas/MapCanvas.tsx';
import type { Editor } from '../src/editor/Editor.ts';
import type { Session } from '../src/ui/session/Session.ts';
import { Workspace } from '../src/ui/shell/Workspace.tsx';
import { CrashGuard } from '../src/ui/shell/CrashGuard.tsx';

/** The connection was lost, or a newer release has taken the place of this one's files. */
function NotLoaded({ editor }: { editor: Editor }): null {
  useEffect(() => {
    editor.chrome.setState({ playtesting: false });
    editor.notifyOfFailure('Playtest could not be loaded. Check your connection and reload the page.');
  }, [editor]);
  return null;
}

const EditorGame = lazy<(props: { editor: Editor }) => ReactElement | null>(() =>
  import('./EditorGame.tsx').then(
    (loaded) => ({ default: loaded.EditorGame }),
    () => ({ default: NotLoaded }),
  ),
);

export function App({ session }: { session: Session }): ReactElement {
  const { editor } = session;
  const game = (
    <Suspense>
      <EditorGame editor={editor} />
    </Suspense>
  );
  return (
    <CrashGuard session={session}>
      <Workspace session={session} map={<MapCanvas editor={editor} />} game={game} />
    </CrashGuard>
  );
}
