import { fileNameFor } from '../formats/fileName.ts';
import { writeJson } from '../formats/json/write.ts';
import { bytesOf, isTooLarge } from '../formats/size.ts';
import { writeXml } from '../formats/xml/write.ts';
import type { Level } from '../level/schema.ts';
import { checksumOf } from '../formats/checksum.ts';
import { measuresOf } from '../formats/json/measure.ts';
import { limitsPassedBy } from '../level/limits.ts';
import { unlessThrown } from './unlessThrown.ts';
import type { FileLink } from './database.ts';
import type { Saver } from './DocumentStorage.ts';
import { download, isRefusal, mayWrite, writeFile } from './files.ts';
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

/** What a file holds that saving over it would lose. */
export type Loss = 'changes' | 'unread' | 'extras';
export type SaveFault = 'forbidden' | 'missing' | 'failed' | 'pastLimit';

/** Asks for leave to write a linked file, and looks at what is in it now. */
export async function prepareToSave(
  file: FileLink,
): Promise<{ fault: SaveFault } | { losses: Loss[]; diskChecksum: string }> {
  try {
    if (!(await mayWrite(file.handle))) return { fault: 'forbidden' };
    const onDisk = await file.handle.getFile();
    const diskChecksum = checksumOf(await onDisk.text());
    const losses: Loss[] = [];
    if (diskChecksum !== file.diskChecksum) losses.push('changes');
    if (file.lossy) losses.push('unread');
    const bytes = await bytesOf(onDisk);
    // With the XML parser it is large, and the first screen has no other use for it.
    const { firstLoss } = await import('../formats/read/firstLoss.ts');
    if (unlessThrown(() => firstLoss(bytes))) losses.push('extras');
    return { losses, diskChecksum };
  } catch (error) {
    return { fault: faultOf(error) };
  }
}

export function faultOf(error: unknown): SaveFault {
  if (isRefusal(error)) return 'forbidden';
  return error instanceof DOMException && error.name === 'NotFoundError' ? 'missing' : 'failed';
}

/** Writes a document to a file and links the two, or says why it could not. */
export async function saveToFile(
  saver: Saver,
  { handle, format }: Pick<FileLink, 'handle' | 'format'>,
): Promise<SaveFault | undefined> {
  const { level } = saver;
  const text = textOf(level, format);
  if (isTooLarge(text) || limitsPassedBy(measuresOf(level)).length > 0) return 'pastLimit';
  try {
    await writeFile(handle, text);
  } catch (error) {
    return faultOf(error);
  }
  const checksums = { diskChecksum: checksumOf(text), levelChecksum: pack(level).checksum };
  saver.linkTo({ name: handle.name, format, handle, ...checksums, lossy: false });
  return undefined;
}
