import { fileNameFor } from '../../formats/fileName.ts';
import { writeJson } from '../../formats/json/write.ts';
import { writeXml } from '../../formats/xml/write.ts';
import type { Level } from '../../level/schema.ts';
import type { Autosave } from '../../storage/Autosave.ts';
import { checksumOf } from '../../storage/checksum.ts';
import type { FileLink } from '../../storage/database.ts';
import { download, mayWrite, pickSaveFile, writeFile } from '../../storage/files.ts';
import { pack } from '../../storage/packing.ts';
import type { Session } from './Session.ts';

function textOf(level: Level, format: FileLink['format']): string {
  return format === 'xml' ? writeXml(level).text : writeJson(level);
}

/** Gives the file's name. */
export function downloadLevel(level: Level, format: FileLink['format'] = 'json'): string {
  const name = fileNameFor(level.name, format);
  download(textOf(level, format), name, `application/${format}`);
  return name;
}

async function writeTo(
  session: Session,
  autosave: Autosave,
  handle: FileSystemFileHandle,
  format: FileLink['format'],
): Promise<void> {
  const { level } = autosave;
  const text = textOf(level, format);
  try {
    await writeFile(handle, text);
  } catch {
    return session.editor.notify(
      `${handle.name} could not be written, so the level was downloaded as ${downloadLevel(level, format)}.`,
    );
  }
  autosave.linkTo({
    name: handle.name,
    format,
    handle,
    diskChecksum: checksumOf(text),
    levelChecksum: pack(level).checksum,
    lossy: false,
  });
  session.editor.notify(`Saved to ${handle.name}.`);
}

/** Writes to the file that the level came from where the browser allows it, and else downloads. */
export async function save(session: Session): Promise<void> {
  const { current, editor } = session;
  const { file } = current.state;
  const downloadCopy = (): void => editor.notify(`Downloaded ${downloadLevel(current.level, file?.format)}.`);
  if (!file || !(await mayWrite(file.handle).catch(() => false))) return downloadCopy();

  const onDisk = await file.handle
    .getFile()
    .then((found) => found.text())
    .catch(() => undefined);
  if (onDisk === undefined)
    return editor.notify(
      `${file.name} is no longer there, so the level was downloaded as ${downloadLevel(current.level, file.format)}.`,
    );
  const changed = checksumOf(onDisk) !== file.diskChecksum;
  if (!changed && !file.lossy) return writeTo(session, current, file.handle, file.format);
  editor.set({
    dialog: {
      kind: 'confirm',
      title: changed ? `${file.name} has changed on disk` : `${file.name} opened with warnings`,
      text: changed
        ? 'Something else wrote to it since you opened or saved it. Saving over it loses those changes.'
        : 'Saving over it loses whatever the warnings said was left out.',
      choices: [
        { label: 'Save over it', run: () => session.attempt(writeTo(session, current, file.handle, file.format)) },
        { label: 'Download a copy', run: downloadCopy },
      ],
    },
  });
}

export async function saveAs(session: Session): Promise<void> {
  const { current } = session;
  const handle = await pickSaveFile(current.state.file?.name ?? fileNameFor(current.level.name, 'json'));
  if (handle) await writeTo(session, current, handle, /\.xml$/i.test(handle.name) ? 'xml' : 'json');
}
