import { fileNameFor } from '../formats/fileName.ts';
import { writeJson } from '../formats/json/write.ts';
import { writeXml } from '../formats/xml/write.ts';
import type { Level } from '../level/schema.ts';
import { checksumOf } from './checksum.ts';
import type { FileLink } from './database.ts';
import type { Saver } from './DocumentStorage.ts';
import { download, mayWrite, writeFile } from './files.ts';
import { pack } from './packing.ts';

function textOf(level: Level, format: FileLink['format']): string {
  return format === 'xml' ? writeXml(level).text : writeJson(level);
}

/** Gives the file's name. */
export function downloadLevel(level: Level, format: FileLink['format'] = 'json'): string {
  const name = fileNameFor(level.name, format);
  download(textOf(level, format), name, `application/${format}`);
  return name;
}

/** What stands in the way of saving over a linked file, if anything. Only `changed` and `lossy` can be overruled. */
export async function obstacleToSaving(
  file: FileLink,
): Promise<'forbidden' | 'missing' | 'changed' | 'lossy' | undefined> {
  if (!(await mayWrite(file.handle).catch(() => false))) return 'forbidden';
  const onDisk = await file.handle
    .getFile()
    .then((found) => found.text())
    .catch(() => undefined);
  if (onDisk === undefined) return 'missing';
  if (checksumOf(onDisk) !== file.diskChecksum) return 'changed';
  return file.lossy ? 'lossy' : undefined;
}

/** Writes a document to a file and links the two. Says whether it could. */
export async function saveToFile(
  saver: Saver,
  { handle, format }: Pick<FileLink, 'handle' | 'format'>,
): Promise<boolean> {
  const { level } = saver;
  const text = textOf(level, format);
  try {
    await writeFile(handle, text);
  } catch {
    return false;
  }
  const checksums = { diskChecksum: checksumOf(text), levelChecksum: pack(level).checksum };
  saver.linkTo({ name: handle.name, format, handle, ...checksums, lossy: false });
  return true;
}
