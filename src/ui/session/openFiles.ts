import { setBackground } from '../../editor/commands/map.ts';
import type { FileMessage } from '../../editor/chrome.ts';
import { levelName } from '../../level/wording.ts';
import { isZip } from '../../storage/archive.ts';
import { checkReadable, type OpenedFile } from '../../storage/files.ts';
import { imageTypeOf, readImage } from '../../storage/images.ts';
import { addToLibrary, openLevelFile } from './openLevels.ts';
import type { Session } from './Session.ts';
import { listing, warning } from '../../formats/message.ts';
import { isCancellation } from '../../editor/Background.ts';

/** Pasted files count as dropped. */
export type Arrival = 'dropped' | 'picked';

const MAP_ENDING = /\.(tmx|tmj|ldtk)$/i;
const COMPANION_ENDING = /\.(tsx|tsj|tx|tj|ldtkl)$/i;

/** Office files and e-books are zips too, and should be refused under their own names. */
const DOCUMENT_PART = /^(\[Content_Types\]\.xml|mimetype)$/;

async function contentsOf({ editor }: Session, file: OpenedFile): Promise<OpenedFile[]> {
  await checkReadable(file);
  if (!(await isZip(file))) return [file];
  const unzipped = await editor.background.run(`Unpacking ${file.name}`, 'unzip', [file]);
  if ('failure' in unzipped) throw new Error(`${file.name} could not be opened. ${unzipped.failure}`);
  const { files } = unzipped;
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

/** A map's files are found by name alone. */
function repeatedNames(files: File[]): string[] {
  const names = files.map(({ name }) => name.toLowerCase());
  return [...new Set(names.filter((name, i) => names.indexOf(name) < i))];
}

/** Accounts for the files that came along with levels and are none themselves. */
async function leftOut({ editor }: Session, files: File[]): Promise<FileMessage[]> {
  const messages: FileMessage[] = [];
  for (const file of files) {
    const [fault] = await editor.background.run(`Reading ${file.name}`, 'importFaults', [file]);
    const message = fault ?? warning('It is not a Marchline level. To import it, open it on its own.');
    messages.push({ ...message, file: file.name });
  }
  return messages;
}

async function areSheets({ editor }: Session, files: File[]): Promise<boolean> {
  for (const file of files)
    if (MAP_ENDING.test(file.name) || !(await editor.background.run(`Reading ${file.name}`, 'isSheetFile', [file])))
      return false;
  return files.length > 0;
}

/** Whatever was picked, dropped or pasted: levels, sheets, a map with its tilesets, a zip of these, or a background image. */
export async function openFiles(session: Session, given: OpenedFile[], arrival: Arrival): Promise<void> {
  const { editor } = session;
  const sorted: Record<'levels' | 'maps' | 'companions', OpenedFile[]> = { levels: [], maps: [], companions: [] };
  let zip: File | undefined;
  const unread: FileMessage[] = [];
  for (const outer of given) {
    const contents = await contentsOf(session, outer).catch((error: Error) => {
      if (given.length === 1 || isCancellation(error)) throw error;
      unread.push({ severity: 'error', text: error.message });
      return [];
    });
    for (const file of contents) {
      if (file !== outer) zip = outer;
      const accompanies = COMPANION_ENDING.test(file.name) || (await imageTypeOf(file));
      const isLevel = !accompanies && (await editor.background.run(`Reading ${file.name}`, 'isLevelFile', [file]));
      sorted[accompanies ? 'companions' : isLevel ? 'levels' : 'maps'].push(file);
    }
  }

  const { levels, maps, companions } = sorted;
  const { dialog } = editor.chrome.getState();
  if (levels.length === 1 && maps.length + unread.length === 0 && !zip) {
    await openLevelFile(session, levels[0]!);
    if (companions.length > 0)
      editor.notify(`Left out ${listing(companions.map(({ name }) => name))}, which came with the level.`);
    return;
  }
  if (levels.length > 0 || (unread.length > 0 && maps.length === 0))
    return addToLibrary(session, levels, [...unread, ...(await leftOut(session, maps))]);
  if (unread.length === 0 && (await areSheets(session, maps)))
    return editor.showDialog({ kind: 'sheetImport', files: maps });
  // A tileset may have a plain .json or .xml ending, so a file with a map's own ending goes first.
  const map = maps.find(({ name }) => MAP_ENDING.test(name)) ?? maps[0];
  const [first] = companions;
  if (map) {
    const others = maps.filter((other) => other !== map);
    const repeated = repeatedNames([...companions, ...others]);
    if (dialog?.kind === 'update')
      editor.showDialog({ ...dialog, file: map, companions: [...dialog.companions, ...companions, ...others] });
    else editor.showDialog({ kind: 'import', file: map, companions: [...companions, ...others] });
    if (unread.length > 0) editor.notifyOfFailure(unread.map(({ text }) => text).join(' '));
    else if (repeated.length > 0)
      editor.notifyOfFailure(
        `Several files are named ${listing(repeated)}, so the wrong one may be used. Open only those that this map needs.`,
      );
    else if (others.length > 0)
      editor.notify(`Files are imported one at a time. Of these ${maps.length}, this is ${map.name}.`);
  } else if (dialog?.kind === 'import' || dialog?.kind === 'update')
    editor.showDialog({ ...dialog, companions: [...dialog.companions, ...companions] });
  else if (!first) return;
  else if (!(await imageTypeOf(first))) editor.showDialog({ kind: 'import', file: first, companions: [] });
  else if (zip) editor.notify(`${zip.name} holds no level or map. To use a picture in it, unpack it first.`);
  else await offerAsBackground(session, first, arrival === 'dropped' && given.length === 1);
}
