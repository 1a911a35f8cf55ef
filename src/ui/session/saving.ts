import { fileNameFor } from '../../formats/fileName.ts';
import type { FileLink } from '../../storage/database.ts';
import type { Saver } from '../../storage/DocumentStorage.ts';
import { isRefusal, pickSaveFile } from '../../storage/files.ts';
import { downloadLevel, prepareToSave, saveToFile, type Loss, type SaveFault } from '../../storage/levelFile.ts';
import type { Session } from './Session.ts';

const LOSSES: Record<Loss, { title: string; text: string }> = {
  changes: {
    title: 'has changed on disk',
    text: 'Something else wrote to it since you opened or saved it. Saving over it loses those changes.',
  },
  unread: { title: 'opened with warnings', text: 'Saving over it loses whatever the warnings said was left out.' },
  extras: {
    title: 'has comments or other extras',
    text: 'Marchline writes back only the level, so saving over it removes comments, links to a schema and unknown fields.',
  },
};

const FAULTS: Record<SaveFault, (name: string) => string> = {
  forbidden: (name) => `The browser did not allow Marchline to write ${name}`,
  missing: (name) => `${name} is no longer there`,
  failed: (name) => `${name} could not be written`,
  pastLimit: (name) => `${name} would be past a limit on files, and could not be opened again`,
};

function downloadInstead(
  { editor }: Session,
  saver: Saver,
  file: Pick<FileLink, 'name' | 'format'>,
  fault: SaveFault,
): void {
  // JSON is the smaller of the two.
  const copy = downloadLevel(saver.level, fault === 'pastLimit' ? 'json' : file.format);
  editor.notify(`${FAULTS[fault](file.name)}, so the level was downloaded as ${copy}.`);
}

async function writeTo(session: Session, saver: Saver, file: Pick<FileLink, 'handle' | 'format'>): Promise<void> {
  const { name } = file.handle;
  const fault = await saveToFile(saver, file);
  if (fault) downloadInstead(session, saver, { name, format: file.format }, fault);
  else session.editor.notify(`Saved to ${name}.`);
}

async function saveInProject({ editor }: Session, saver: Saver): Promise<void> {
  saver.storeAgain();
  await saver.flush();
  if (!saver.isUnsaved) editor.notify(`Saved to ${saver.state.id}. In a project, every edit is saved as you make it.`);
}

/**
 * Writes to the file that the level came from where the browser allows it, and else downloads. `agreedChecksum` is the
 * checksum of what the designer agreed to lose, as the file may change again while the question is open.
 */
export async function save(session: Session, saver = session.current, agreedChecksum?: string): Promise<void> {
  const { editor } = session;
  const { file } = saver.state;
  editor.document.unnamed.fixWordIds();
  if (session.project) return saveInProject(session, saver);
  const downloadCopy = (): void => editor.notify(`Downloaded ${downloadLevel(saver.level, file?.format)}.`);
  if (!file) return downloadCopy();
  const found = await prepareToSave(file);
  if ('fault' in found) return downloadInstead(session, saver, file, found.fault);
  const losses = found.losses.map((loss) => LOSSES[loss]);
  if (!losses[0] || found.diskChecksum === agreedChecksum) return writeTo(session, saver, file);
  editor.showDialog({
    kind: 'confirm',
    title: `${file.name} ${losses[0].title}`,
    text: losses.map(({ text }) => text).join(' '),
    choices: [
      { label: 'Save over it', run: () => session.attempt(save(session, saver, found.diskChecksum)) },
      { label: 'Download a copy', run: downloadCopy },
    ],
  });
}

export async function saveAs(session: Session): Promise<void> {
  const { current } = session;
  session.editor.document.unnamed.fixWordIds();
  const { name, format } = current.state.file ?? { name: fileNameFor(current.level.name, 'json'), format: 'json' };
  const handle = await pickSaveFile(name).catch((error: unknown) => {
    if (!isRefusal(error)) throw error;
    downloadInstead(session, current, { name: 'files', format }, 'forbidden');
  });
  if (handle) await writeTo(session, current, { handle, format: /\.xml$/i.test(handle.name) ? 'xml' : 'json' });
}
