import { setBackground } from '../../editor/commands/map.ts';
import type { FileMessage } from '../../editor/chrome.ts';
import { counted, levelName } from '../../level/wording.ts';
import type { OpenedFile } from '../../storage/files.ts';
import { withFiles } from '../../storage/folders.ts';
import { imageTypeOf, readImage } from '../../storage/images.ts';
import { addLevels, openLevelFile } from './openLevels.ts';
import type { Session } from './Session.ts';
import { baseName } from '../../formats/import/fileNames.ts';
import { listing, warning } from '../../formats/message.ts';
import { IMAGE_ENDING, sortFiles, type SortedFiles } from './sortFiles.ts';

/** Pasted files count as dropped. */
export type Arrival = 'dropped' | 'picked';

const MOST_EXPLAINED = 20;
/** Beside these, an engine's resources and icons are not what is meant. */
const SCENE_ENDING = /\.(tscn|unity|prefab)$/i;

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

/** Accounts for the files that came along with levels and are none themselves. */
async function leftOut({ editor }: Session, files: File[]): Promise<FileMessage[]> {
  const messages: FileMessage[] = [];
  for (const file of files.slice(0, MOST_EXPLAINED)) {
    const [fault] = await editor.background.run(`Reading ${file.name}`, 'importFaults', [file]);
    const message = fault ?? warning('It is not a Marchline level. To import it, open it on its own.');
    messages.push({ ...message, file: file.name });
  }
  if (files.length > MOST_EXPLAINED)
    messages.push(warning(`Left out ${counted(files.length - MOST_EXPLAINED, 'more file')}.`));
  return messages;
}

async function areSheets({ editor }: Session, files: File[]): Promise<boolean> {
  for (const file of files)
    if (!(await editor.background.run(`Reading ${file.name}`, 'isSheetFile', [file]))) return false;
  return files.length > 0;
}

/** Imports one of the files, or updates from it where that dialog is open. The designer says which, if there is a choice. */
function offerImport({ editor }: Session, files: File[], { levels, others, companions }: SortedFiles): void {
  const { dialog } = editor.chrome.getState();
  const choose = (file: File): void => {
    const along = [...companions, ...others.filter((other) => other !== file)];
    if (dialog?.kind === 'update')
      editor.showDialog({ ...dialog, file, companions: withFiles(dialog.companions, along) });
    else editor.showDialog({ kind: 'import', file, companions: along });
  };
  if (files.length === 1 && levels.length === 0) choose(files[0]!);
  else
    editor.showDialog({
      kind: 'chooseFile',
      files,
      levels,
      choose,
      along: dialog?.kind === 'update' ? undefined : [...companions, ...others],
    });
}

/** Whatever was picked, dropped or pasted: levels, sheets, a map with its tilesets, a folder or zip of these, or a background image. */
export async function openFiles(session: Session, given: OpenedFile[], arrival: Arrival): Promise<void> {
  const { editor } = session;
  const sorted = await sortFiles(session, given);
  const { levels, others, companions, container, unread } = sorted;
  const verdicts = others.length > 0 ? await editor.background.run('Looking for maps', 'areMaps', [others]) : [];
  const maps = others.filter((_, i) => verdicts[i]);
  const { dialog } = editor.chrome.getState();
  if (levels.length === 1 && others.length + unread.length === 0 && !container) {
    await openLevelFile(session, levels[0]!);
    if (companions.length > 0)
      editor.notify(`Left out ${listing(companions.map(({ name }) => name))}, which came with the level.`);
    return;
  }
  const shown = dialog?.kind === 'import' || dialog?.kind === 'update' ? dialog : undefined;
  // The folder of a map that was dropped alone holds that map again, now in its place.
  const again = container ? maps.filter(({ name }) => baseName(name) === shown?.file?.name) : [];
  if (again.length === 1) return offerImport(session, again, { ...sorted, levels: [] });
  // A tileset may have a plain ending.
  if (
    shown &&
    (others.length === 0 || (container && companions.length > 0)) &&
    levels.length + maps.length + unread.length === 0
  )
    return editor.showDialog({ ...shown, companions: withFiles(shown.companions, [...companions, ...others]) });
  if (levels.length > 0 ? !(container && maps.length > 0) : unread.length > 0 && others.length === 0)
    return addLevels(session, levels, [...unread, ...(await leftOut(session, others))]);
  if (unread.length + maps.length === 0 && (await areSheets(session, others)))
    return editor.showDialog({ kind: 'sheetImport', files: others });
  const [first] = companions;
  if (others.length > 0) {
    const scenes = others.filter(({ name }) => SCENE_ENDING.test(name));
    offerImport(session, [maps, scenes].find((some) => some.length > 0) ?? others, sorted);
    if (unread.length > 0) editor.notifyOfFailure(unread.map(({ text }) => text).join(' '));
  } else if (first && !IMAGE_ENDING.test(first.name) && !(await imageTypeOf(first)))
    editor.showDialog({ kind: 'import', file: first, companions: companions.slice(1) });
  else if (container)
    editor.notify(
      `${container.name} holds no level or map.${first ? ' To use a picture in it, open that on its own.' : ''}`,
    );
  else if (first) await offerAsBackground(session, first, arrival === 'dropped' && given.length === 1);
}
