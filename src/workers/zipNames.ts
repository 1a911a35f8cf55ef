import type { Entry } from '@zip.js/zip.js/lib/zip-core-custom.js';
import { folded, referredPath } from '../formats/import/fileNames.ts';
import { referencesIn } from '../formats/import/references.ts';

/** Of Windows in other languages. The library reads a name as in English, which suits Western Europe too. */
const CODE_PAGES = ['ibm866', 'shift_jis', 'gbk', 'big5', 'euc-kr', 'windows-1252', 'windows-1250', 'windows-1251'];
const NAMES_FILES = /\.(tmx|tmj|tsx|tsj|ldtk|json|xml)$/i;

const stepsOf = (path: string): string[] => folded(referredPath(path)).split('/');

/** Windows writes names in its own code page, and does not say which. It is the one that gives the names that the maps use. */
export function pathsOf(entries: Entry[], contents: Uint8Array[]): string[] {
  const readAs = (encoding: string): string[] => {
    const decoder = new TextDecoder(encoding);
    return entries.map(({ filename, filenameUTF8, rawFilename }) =>
      filenameUTF8 ? filename : decoder.decode(rawFilename),
    );
  };
  const asStated = entries.map(({ filename }) => filename);
  if (entries.every(({ filenameUTF8, rawFilename }) => filenameUTF8 || rawFilename.every((byte) => byte < 0x80)))
    return asStated.map((path) => referredPath(path));

  const references = contents.flatMap((bytes, i) => (NAMES_FILES.test(asStated[i]!) ? referencesIn(bytes, 'map') : []));
  const used = new Set(references.flatMap(({ path }) => stepsOf(path)));
  const fit = (paths: string[]): number => paths.flatMap(stepsOf).filter((step) => used.has(step)).length;
  const asUtf8 = readAs('utf-8');
  const readings = [
    ...(asUtf8.join().includes('\uFFFD') ? [] : [asUtf8]),
    asStated,
    ...CODE_PAGES.map((page) => readAs(page)),
  ];
  return readings.reduce((best, paths) => (fit(paths) > fit(best) ? paths : best)).map((path) => referredPath(path));
}
