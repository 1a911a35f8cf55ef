import { isCancellation } from '../../editor/Background.ts';
import type { FileMessage } from '../../editor/chrome.ts';
import { isDocument } from '../../formats/import/fileNames.ts';
import { isZip } from '../../storage/isZip.ts';
import { checkReadable, type OpenedFile } from '../../storage/files.ts';
import { imageTypeOf } from '../../storage/images.ts';
import type { Session } from './Session.ts';

const COMPANION_ENDING = /\.(tsx|tsj|tx|tj|ldtkl)$/i;
export const IMAGE_ENDING = /\.(png|jpe?g|gif|webp)$/i;
/** In a folder with more files, only those with a known ending are read. A whole game's would take minutes. */
const MOST_SNIFFED = 50;
const DATA_ENDING = /\.(tmx|tmj|ldtk|json|xml|csv|tsv|xlsx|tscn|tres|unity|prefab|svg)$/i;

async function contentsOf({ editor }: Session, file: OpenedFile): Promise<OpenedFile[]> {
  if (file.contents) return file.contents;
  await checkReadable(file);
  if (!(await isZip(file))) return [file];
  const unzipped = await editor.background.run(`Unpacking ${file.name}`, 'unzip', [file]);
  if ('failure' in unzipped) throw new Error(`${file.name} could not be opened. ${unzipped.failure}`);
  const { files } = unzipped;
  return isDocument(files) ? [file] : files;
}

export interface SortedFiles extends Record<'levels' | 'others' | 'companions', OpenedFile[]> {
  /** The zip or folder that any of them came in. */
  container?: File;
  unread: FileMessage[];
}

/** Opens any folders and zips, and sorts all the files by what they are. */
export async function sortFiles(session: Session, given: OpenedFile[]): Promise<SortedFiles> {
  const { background } = session.editor;
  const sorted: SortedFiles = { levels: [], others: [], companions: [], unread: [] };
  for (const outer of given) {
    const contents = await contentsOf(session, outer).catch((error: Error) => {
      if (given.length === 1 || isCancellation(error)) throw error;
      sorted.unread.push({ severity: 'error', text: error.message });
      return undefined;
    });
    if (contents && contents[0] !== outer) sorted.container = outer;
    for (const file of contents ?? []) {
      const isNamedSo = COMPANION_ENDING.test(file.name) || (file !== outer && IMAGE_ENDING.test(file.name));
      if (contents!.length > MOST_SNIFFED && !isNamedSo && !DATA_ENDING.test(file.name)) continue;
      const accompanies = isNamedSo || (await imageTypeOf(file));
      const isLevel = !accompanies && (await background.run(`Reading ${file.name}`, 'isLevelFile', [file]));
      sorted[accompanies ? 'companions' : isLevel ? 'levels' : 'others'].push(file);
    }
  }
  return sorted;
}
