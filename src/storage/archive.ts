import { strToU8, zipSync } from 'fflate';
import { fileNameFor } from '../formats/fileName.ts';
import { writeJson } from '../formats/json/write.ts';
import { distinctNames } from '../level/distinctNames.ts';
import type { Level } from '../level/schema.ts';

export function zipLevels(levels: readonly Level[]): Uint8Array<ArrayBuffer> {
  const distinct = distinctNames((name, copy) => name.replace(/\.json$/, `-${copy}.json`));
  return zipTexts(levels.map((level) => ({ name: distinct(fileNameFor(level.name, 'json')), text: writeJson(level) })));
}

export function zipTexts(files: readonly { name: string; text: string }[]): Uint8Array<ArrayBuffer> {
  return zipSync(Object.fromEntries(files.map(({ name, text }) => [name, strToU8(text)]))) as Uint8Array<ArrayBuffer>;
}
