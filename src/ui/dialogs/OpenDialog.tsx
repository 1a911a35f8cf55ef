import { Suspense, lazy, type ReactElement, type ReactNode } from 'react';
import { useChrome, useEditor } from '../editorContext.ts';
import { Button } from '../primitives/Button.tsx';
import { Modal } from '../primitives/Modal.tsx';
import './dialogs.css';
import { ExportDialog } from '../export/ExportDialog.tsx';
import { MessagesDialog } from './MessagesDialog.tsx';
import { PaletteDialog } from './PaletteDialog.tsx';
import { ResizeDialog } from './ResizeDialog.tsx';
import { ShortcutsDialog } from './ShortcutsDialog.tsx';
import { SpawnsDialog } from './SpawnsDialog.tsx';
import { RepeatDialog } from './RepeatDialog.tsx';
import { LibraryDialog } from '../library/LibraryDialog.tsx';
import { HistoryDialog } from '../library/HistoryDialog.tsx';
import { ImportDialog } from '../import/ImportDialog.tsx';

/** The connection was lost, or a newer release has taken the place of this one's files. */
function NotLoaded(): ReactElement {
  return <Modal title="This could not be loaded" description="Check your connection and reload the page." />;
}

const MatchupsDialog = lazy(() =>
  import('../matchups/MatchupsDialog.tsx').then(
    (loaded) => ({ default: loaded.MatchupsDialog }),
    () => ({ default: NotLoaded }),
  ),
);

const ShareDialog = lazy(() =>
  import('../share/ShareDialog.tsx').then(
    (loaded) => ({ default: loaded.ShareDialog }),
    () => ({ default: NotLoaded }),
  ),
);

export function OpenDialog(): ReactNode {
  const editor = useEditor();
  const dialog = useChrome((chrome) => chrome.dialog);
  if (!dialog) return null;
  const close = (): void => editor.showDialog(null);
  switch (dialog.kind) {
    case 'export':
      return <ExportDialog />;
    case 'share':
      return (
        <Suspense>
          <ShareDialog />
        </Suspense>
      );
    case 'palette':
      return <PaletteDialog />;
    case 'shortcuts':
      return <ShortcutsDialog />;
    case 'repeat':
      return <RepeatDialog waveId={dialog.waveId} />;
    case 'spawns':
      return <SpawnsDialog groupIds={dialog.groupIds} />;
    case 'matchups':
      return (
        <Suspense>
          <MatchupsDialog />
        </Suspense>
      );
    case 'library':
      return <LibraryDialog />;
    case 'history':
      return <HistoryDialog />;
    case 'resize':
      return <ResizeDialog width={dialog.width} height={dialog.height} />;
    case 'messages':
      return <MessagesDialog {...dialog} />;
    case 'import':
      return <ImportDialog key={`${dialog.file.name} ${dialog.file.lastModified}`} {...dialog} />;
    case 'confirm': {
      const buttons = dialog.choices.map(({ label, run }, i) => (
        <Button
          key={label}
          label={label}
          look={i === dialog.choices.length - 1 ? 'primary' : 'plain'}
          onClick={() => {
            close();
            run();
          }}
        />
      ));
      const cancel = <Button key="Cancel" label="Cancel" look="quiet" onClick={close} />;
      return <Modal key={dialog.title} title={dialog.title} description={dialog.text} footer={[cancel, ...buttons]} />;
    }
  }
}
