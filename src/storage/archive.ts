import { strToU8, zipSync } from 'fflate';
import { fileNameFor } from '../formats/fileName.ts';
import { writeJson } from '../formats/json/write.ts';
import { distinctNames } from '../level/distinctNames.ts';
import type { Level } from '../level/schema.ts';

/** Of an entry, and of the end record, with which an empty zip starts. */
const SIGNATURES = ['PK\x03\x04', 'PK\x05\x06'];

export function zipLevels(levels: readonly Level[]): Uint8Array<ArrayBuffer> {
  const distinct = distinctNames((name, copy) => name.replace(/\.json$/, `-${copy}.json`));
  return zipTexts(levels.map((level) => ({ name: distinct(fileNameFor(level.name, 'json')), text: writeJson(level) })));
}

export function zipTexts(files: readonly { name: string; text: string }[]): Uint8Array<ArrayBuffer> {
  return zipSync(Object.fromEntries(files.map(({ name, text }) => [name, strToU8(text)]))) as Uint8Array<ArrayBuffer>;
}

/** Goes by its first bytes, and by its name only if it ends before they do. */
export async function isZip(file: File): Promise<boolean> {
  const start = await file.slice(0, 4).text();
  const fits = SIGNATURES.some((signature) => signature.startsWith(start));
  return fits && (file.size >= 4 || /\.zip$/i.test(file.name));
}
