import { setBackground } from '../../editor/commands/map.ts';
import type { Message } from '../../formats/message.ts';
import { counted, levelName } from '../../level/wording.ts';
import { isZip, unzip } from '../../storage/archive.ts';
import { checksumOf } from '../../storage/checksum.ts';
import { explainFailure, type FileLink } from '../../storage/database.ts';
import { checkReadable, type OpenedFile } from '../../storage/files.ts';
import { imageTypeOf, readImage } from '../../storage/images.ts';
import { pack } from '../../storage/packing.ts';
import { twinFinder } from '../../storage/twins.ts';
import { openLevel, openStored } from './opening.ts';
import type { Session } from './Session.ts';

/** Pasted files count as dropped. */
export type Arrival = 'dropped' | 'picked';

async function openLevelFile(session: Session, file: OpenedFile): Promise<void> {
  const { level, format, messages } = await session.editor.background.run(`Opening ${file.name}`, 'readLevel', [file]);
  const report = (title: string, summary: string): void =>
    session.editor.showDialog({ kind: 'messages', title, summary, messages });
  if (!level) return report(`${file.name} could not be opened`, 'Your open level is as it was, and so is the file.');
  const warn = (): void =>
    messages.length > 0 ? report(`${file.name} opened with warnings`, 'The file itself is unchanged.') : undefined;

  const link: FileLink | undefined =
    file.handle && (format === 'json' || format === 'xml')
      ? {
          name: file.name,
          format,
          handle: file.handle,
          diskChecksum: checksumOf(await file.text()),
          levelChecksum: pack(level).checksum,
          lossy: messages.length > 0,
        }
      : undefined;
  // Opening one file again and again should not fill the library with copies.
  await session.storage.flush();
  const twin = await twinFinder(session.library)
    .then((twinOf) => twinOf(level))
    .catch(() => undefined);
  const relink = (): void => {
    const { current } = session;
    if (link) current.linkTo({ ...link, levelChecksum: pack(current.level).checksum });
    warn();
  };
  if (!twin || !(await openStored(session, twin, relink))) openLevel(session, level, link, warn);
}

/** Adds many levels to the library, leaving the open one as it is. */
async function addToLibrary(session: Session, files: File[]): Promise<void> {
  const { library, editor } = session;
  await session.storage.flush();
  const twinOf = await twinFinder(library).catch(() => undefined);
  const messages: Message[] = [];
  let [added, twins] = [0, 0];
  for (const file of files) {
    const read = await editor.background.run(`Reading ${file.name}`, 'readLevel', [file]);
    messages.push(...read.messages.map((message) => ({ ...message, text: `${message.text} (${file.name})` })));
    if (!read.level) continue;
    try {
      if (await twinOf?.(read.level)) twins++;
      else await library.put(read.level).then(() => added++);
    } catch (error) {
      messages.push({ severity: 'error', text: `${file.name} was not added. ${explainFailure(error)}` });
    }
  }
  const summary = `Added ${counted(added, 'level')}.${twins > 0 ? ` ${counted(twins, 'was', 'were')} here already.` : ''}`;
  if (messages.length > 0)
    return editor.showDialog({ kind: 'messages', title: 'Some files need a look', summary, messages });
  library.suspectChange();
  editor.showDialog({ kind: 'library' });
  editor.notify(summary);
}

const COMPANION_ENDING = /\.(tsx|tsj|tx|tj|ldtkl)$/i;

/** Office files and e-books are zips too, and should be refused under their own names. */
const DOCUMENT_PART = /^(\[Content_Types\]\.xml|mimetype)$/;

async function contentsOf(file: OpenedFile): Promise<OpenedFile[]> {
  await checkReadable(file);
  if (!(await isZip(file))) return [file];
  const files = await unzip(file);
  return files.some(({ name }) => DOCUMENT_PART.test(name)) ? [file] : files;
}

/** Only a picture that is dropped alone, on a map that is in view and has no background, needs no question. */
async function offerAsBackground({ editor }: Session, picture: File, isPlainlyMeant: boolean): Promise<void> {
  const image = await readImage(picture);
  const level = editor.settledLevel;
  const run = (): void => setBackground(editor, image);
  if (isPlainlyMeant && !level.background && !editor.chrome.getState().dialog) return run();
  const [label, effect] = level.background
    ? ['Replace the background', 'replace the background']
    : ['Use as background', 'become the background'];
  editor.showDialog({
    kind: 'confirm',
    title: `${picture.name} is a picture, not a level`,
    text: `It can ${effect} of ${levelName(level)}.`,
    choices: [{ label, run }],
  });
}

/** Whatever was picked, dropped or pasted: levels, a map with its tilesets, a zip of either, or a background image. */
export async function openFiles(session: Session, given: OpenedFile[], arrival: Arrival): Promise<void> {
  const { editor } = session;
  const sorted: Record<'levels' | 'maps' | 'companions', OpenedFile[]> = { levels: [], maps: [], companions: [] };
  let zip: File | undefined;
  for (const outer of given) {
    for (const file of await contentsOf(outer)) {
      if (file !== outer) zip = outer;
      const accompanies = COMPANION_ENDING.test(file.name) || (await imageTypeOf(file));
      const isLevel = !accompanies && (await editor.background.run(`Reading ${file.name}`, 'isLevelFile', [file]));
      sorted[accompanies ? 'companions' : isLevel ? 'levels' : 'maps'].push(file);
    }
  }

  const { levels, maps, companions } = sorted;
  const { dialog } = editor.chrome.getState();
  if (levels.length === 1 && maps.length === 0 && !zip) return openLevelFile(session, levels[0]!);
  if (levels.length > 0) return addToLibrary(session, [...levels, ...maps]);
  // A tileset may have a plain .json or .xml ending, so a file with a map's own ending goes first.
  const map = maps.find(({ name }) => /\.(tmx|tmj|ldtk)$/i.test(name)) ?? maps[0];
  const [first] = companions;
  if (map) {
    const others = maps.filter((other) => other !== map);
    editor.showDialog({ kind: 'import', file: map, companions: [...companions, ...others] });
    if (others.length > 0) editor.notify(`Maps are imported one at a time. This is ${map.name}.`);
  } else if (dialog?.kind === 'import')
    editor.showDialog({ ...dialog, companions: [...dialog.companions, ...companions] });
  else if (!first) return;
  else if (!(await imageTypeOf(first))) editor.showDialog({ kind: 'import', file: first, companions: [] });
  else if (zip) editor.notify(`${zip.name} holds no level or map. To use a picture in it, unpack it first.`);
  else await offerAsBackground(session, first, arrival === 'dropped' && given.length === 1);
}
