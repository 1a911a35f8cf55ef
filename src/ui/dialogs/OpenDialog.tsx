import { Suspense, type ComponentType, type ReactElement, type ReactNode } from 'react';
import { useChrome, useEditor } from '../editorContext.ts';
import { lazyView } from '../primitives/lazyView.tsx';
import { Modal } from '../primitives/Modal.tsx';
import { ConfirmDialog } from './ConfirmDialog.tsx';
import './dialogs.css';
import { MessagesDialog } from './MessagesDialog.tsx';
import { PaletteDialog } from './PaletteDialog.tsx';
import { ResizeDialog } from './ResizeDialog.tsx';
import { RepeatDialog } from './RepeatDialog.tsx';

/** The connection was lost, or a newer release has taken the place of this one's files. */
function NotLoaded(): ReactElement {
  return <Modal title="This could not be loaded" description="Check your connection and reload the page." />;
}

function later<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  return lazyView(load, NotLoaded);
}

const ExportDialog = later(async () => (await import('../export/ExportDialog.tsx')).ExportDialog);
const CampaignDialog = later(async () => (await import('../campaign/CampaignDialog.tsx')).CampaignDialog);
const MergeDialog = later(async () => (await import('../roster/MergeDialog.tsx')).MergeDialog);
const LibraryDialog = later(async () => (await import('../library/LibraryDialog.tsx')).LibraryDialog);
const HistoryDialog = later(async () => (await import('../library/HistoryDialog.tsx')).HistoryDialog);
const ChooseFile = later(async () => (await import('../import/ChooseFile.tsx')).ChooseFile);
const ImportDialog = later(async () => (await import('../import/ImportDialog.tsx')).ImportDialog);
const MatchupsDialog = later(async () => (await import('../matchups/MatchupsDialog.tsx')).MatchupsDialog);
const SheetImportDialog = later(async () => (await import('../sheetImport/SheetImportDialog.tsx')).SheetImportDialog);
const ShareDialog = later(async () => (await import('../share/ShareDialog.tsx')).ShareDialog);
const ShortcutsDialog = later(async () => (await import('./ShortcutsDialog.tsx')).ShortcutsDialog);
const SpawnsDialog = later(async () => (await import('./SpawnsDialog.tsx')).SpawnsDialog);
const UpdateDialog = later(async () => (await import('../update/UpdateDialog.tsx')).UpdateDialog);

export function OpenDialog(): ReactElement {
  return (
    <Suspense>
      <ChosenDialog />
    </Suspense>
  );
}

function ChosenDialog(): ReactNode {
  const editor = useEditor();
  const dialog = useChrome((chrome) => chrome.dialog);
  if (!dialog) return null;
  switch (dialog.kind) {
    case 'export':
      return <ExportDialog />;
    case 'share':
      return <ShareDialog />;
    case 'palette':
      return <PaletteDialog />;
    case 'shortcuts':
      return <ShortcutsDialog />;
    case 'repeat':
      return <RepeatDialog waveId={dialog.waveId} />;
    case 'spawns':
      return <SpawnsDialog groupIds={dialog.groupIds} />;
    case 'matchups':
      return <MatchupsDialog />;
    case 'library':
      return editor.state.level.project ? <CampaignDialog /> : <LibraryDialog />;
    case 'merge':
      return <MergeDialog from={dialog.from} />;
    case 'history':
      return <HistoryDialog />;
    case 'resize':
      return <ResizeDialog width={dialog.width} height={dialog.height} />;
    case 'messages':
      return <MessagesDialog {...dialog} />;
    case 'import':
      return <ImportDialog key={`${dialog.file.name} ${dialog.file.lastModified}`} {...dialog} />;
    case 'chooseFile':
      return <ChooseFile {...dialog} />;
    case 'update':
      return <UpdateDialog key={`${dialog.file?.name} ${dialog.file?.lastModified}`} {...dialog} />;
    case 'sheetImport':
      return <SheetImportDialog key={dialog.files.map((file) => file.name + file.lastModified).join()} {...dialog} />;
    case 'confirm':
      return <ConfirmDialog key={dialog.title} {...dialog} />;
  }
}
