import { setBackground } from '../../editor/commands/map.ts';
import type { Message } from '../../formats/message.ts';
import { bytesOf } from '../../formats/size.ts';
import { counted } from '../../level/wording.ts';
import { checksumOf } from '../../storage/checksum.ts';
import type { FileLink } from '../../storage/database.ts';
import { isZip, type OpenedFile } from '../../storage/files.ts';
import { imageTypeOf, readImage } from '../../storage/images.ts';
import { pack } from '../../storage/packing.ts';
import { openLevel, openStored } from './opening.ts';
import type { Session } from './Session.ts';

async function openLevelFile(session: Session, file: OpenedFile): Promise<void> {
  const { level, format, messages } = await session.editor.background.run(`Opening ${file.name}`, 'readLevel', [file]);
  const report = (title: string, summary: string): void =>
    session.editor.showDialog({ kind: 'messages', title, summary, messages });
  if (!level) return report(`${file.name} could not be opened`, 'Your open level is as it was, and so is the file.');
  const warn = (): void =>
    messages.length > 0 ? report(`${file.name} opened with warnings`, 'The file itself is unchanged.') : undefined;

  const levelChecksum = pack(level).checksum;
  const link: FileLink | undefined =
    file.handle && (format === 'json' || format === 'xml')
      ? {
          name: file.name,
          format,
          handle: file.handle,
          diskChecksum: checksumOf(await file.text()),
          levelChecksum,
          lossy: messages.length > 0,
        }
      : undefined;
  // Opening one file again and again should not fill the library with copies.
  await session.storage.flush();
  const entries = await session.library.list().catch(() => []);
  const twin = entries.find((entry) => entry.checksum === levelChecksum && entry.deletedAt === undefined);
  const relink = (): void => {
    session.current.linkTo(link);
    warn();
  };
  if (!twin || !(await openStored(session, twin.id, relink))) openLevel(session, level, link, warn);
}

/** Adds many levels to the library, leaving the open one as it is. */
async function addToLibrary(session: Session, files: File[]): Promise<void> {
  const { library, editor } = session;
  await session.storage.flush();
  const known = new Set(
    (await library.list()).filter((entry) => entry.deletedAt === undefined).map((entry) => entry.checksum),
  );
  const messages: Message[] = [];
  let [added, twins] = [0, 0];
  for (const file of files) {
    const read = await editor.background.run(`Reading ${file.name}`, 'readLevel', [file]);
    messages.push(...read.messages.map((message) => ({ ...message, text: `${message.text} (${file.name})` })));
    if (read.level && known.has(pack(read.level).checksum)) twins++;
    else if (read.level) {
      await library.put(read.level);
      added++;
    }
  }
  const summary = `Added ${counted(added, 'level')}.${twins > 0 ? ` ${counted(twins, 'was', 'were')} here already.` : ''}`;
  editor.showDialog(
    messages.length > 0
      ? { kind: 'messages', title: 'Some files need a look', summary, messages }
      : { kind: 'library', note: summary },
  );
}

const COMPANION_ENDING = /\.(tsx|tsj|tx|tj|ldtkl)$/i;

async function unzipped(zip: File): Promise<File[]> {
  const { ARCHIVE_BYTES, unzipFiles } = await import('../../storage/archive.ts');
  if (zip.size > ARCHIVE_BYTES)
    throw new Error(`${zip.name} is past the limit of ${ARCHIVE_BYTES / 2 ** 20} MB for a zip.`);
  const files = unzipFiles(await bytesOf(zip, ARCHIVE_BYTES));
  if (files.length === 0) throw new Error(`${zip.name} is empty.`);
  return files;
}

/** Whatever was picked, dropped or pasted: levels, a map with its tilesets, a zip of either, or a background image. */
export async function openFiles(session: Session, given: OpenedFile[]): Promise<void> {
  const { editor } = session;
  const sorted: Record<'levels' | 'maps' | 'companions', OpenedFile[]> = { levels: [], maps: [], companions: [] };
  let zipped = false;
  for (const outer of given) {
    const isArchive = await isZip(outer);
    zipped ||= isArchive;
    for (const file of isArchive ? await unzipped(outer) : [outer]) {
      const accompanies = COMPANION_ENDING.test(file.name) || (await imageTypeOf(file));
      const isLevel = !accompanies && (await editor.background.run(`Reading ${file.name}`, 'isLevelFile', [file]));
      sorted[accompanies ? 'companions' : isLevel ? 'levels' : 'maps'].push(file);
    }
  }

  const { levels, maps, companions } = sorted;
  const { dialog } = editor.chrome.getState();
  if (levels.length === 1 && maps.length === 0 && !zipped) return openLevelFile(session, levels[0]!);
  if (levels.length > 0) return addToLibrary(session, [...levels, ...maps]);
  // A tileset may have a plain .json or .xml ending, so a file with a map's own ending goes first.
  const map = maps.find(({ name }) => /\.(tmx|tmj|ldtk)$/i.test(name)) ?? maps[0];
  const [first] = companions;
  if (map) {
    const others = maps.filter((other) => other !== map);
    if (others.length > 0) editor.notify(`Maps are imported one at a time. This is ${map.name}.`);
    editor.showDialog({ kind: 'import', file: map, companions: [...companions, ...others] });
  } else if (dialog?.kind === 'import')
    editor.showDialog({ ...dialog, companions: [...dialog.companions, ...companions] });
  else if (first && (await imageTypeOf(first))) setBackground(editor, await readImage(first));
  else if (first) editor.showDialog({ kind: 'import', file: first, companions: [] });
}
