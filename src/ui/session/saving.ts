import { fileNameFor } from '../../formats/fileName.ts';
import type { FileLink } from '../../storage/database.ts';
import type { Saver } from '../../storage/DocumentStorage.ts';
import { pickSaveFile } from '../../storage/files.ts';
import { downloadLevel, obstacleToSaving, saveToFile } from '../../storage/levelFile.ts';
import type { Session } from './Session.ts';

const WARNINGS = {
  changed: [
    'has changed on disk',
    'Something else wrote to it since you opened or saved it. Saving over it loses those changes.',
  ],
  lossy: ['opened with warnings', 'Saving over it loses whatever the warnings said was left out.'],
} as const;

function downloadInstead({ editor }: Session, saver: Saver, format: FileLink['format'], reason: string): void {
  editor.notify(`${reason}, so the level was downloaded as ${downloadLevel(saver.level, format)}.`);
}

async function writeTo(session: Session, saver: Saver, file: Pick<FileLink, 'handle' | 'format'>): Promise<void> {
  if (await saveToFile(saver, file)) session.editor.notify(`Saved to ${file.handle.name}.`);
  else downloadInstead(session, saver, file.format, `${file.handle.name} could not be written`);
}

/** Writes to the file that the level came from where the browser allows it, and else downloads. */
export async function save(session: Session): Promise<void> {
  const { current, editor } = session;
  const { file } = current.state;
  const downloadCopy = (): void => editor.notify(`Downloaded ${downloadLevel(current.level, file?.format)}.`);
  const obstacle = file && (await obstacleToSaving(file));
  if (!file || obstacle === 'forbidden') return downloadCopy();
  if (!obstacle) return writeTo(session, current, file);
  if (obstacle === 'missing') return downloadInstead(session, current, file.format, `${file.name} is no longer there`);
  const [title, text] = WARNINGS[obstacle];
  const choices = [
    { label: 'Save over it', run: () => session.attempt(writeTo(session, current, file)) },
    { label: 'Download a copy', run: downloadCopy },
  ];
  editor.showDialog({ kind: 'confirm', title: `${file.name} ${title}`, text, choices });
}

export async function saveAs(session: Session): Promise<void> {
  const { current } = session;
  const handle = await pickSaveFile(current.state.file?.name ?? fileNameFor(current.level.name, 'json'));
  if (handle) await writeTo(session, current, { handle, format: /\.xml$/i.test(handle.name) ? 'xml' : 'json' });
}
