import { Unzip, UnzipInflate, strToU8, zipSync } from 'fflate';
import { fileNameFor } from '../formats/fileName.ts';
import { writeJson } from '../formats/json/write.ts';
import { distinctNames } from '../level/distinctNames.ts';
import { LIMITS } from '../level/limits.ts';
import type { Level } from '../level/schema.ts';

/** A whole library may be larger than one level, but not without end. */
export const ARCHIVE_BYTES = 8 * LIMITS.fileBytes;
const MOST_ENTRIES = 5000;
/** Deflate grows at most a thousandfold, so a slice this size cannot unpack far past a limit before it is noticed. */
const SLICE_BYTES = 16 * 1024;

export function zipLevels(levels: readonly Level[]): Uint8Array<ArrayBuffer> {
  const distinct = distinctNames((name, copy) => name.replace(/\.json$/, `-${copy}.json`));
  const files = levels.map((level) => [distinct(fileNameFor(level.name, 'json')), strToU8(writeJson(level))] as const);
  return zipSync(Object.fromEntries(files)) as Uint8Array<ArrayBuffer>;
}

/** The files in a zip, counting real bytes and not the sizes it claims. Throws an error whose message is fit to show. */
export function unzipFiles(zip: Uint8Array): File[] {
  const files: File[] = [];
  const past = (what: string, bytes: number): Error =>
    new Error(`${what} is past the limit of ${bytes / 2 ** 20} MB when unpacked.`);
  let [total, started] = [0, 0];
  let failure: Error | undefined;
  const unzip = new Unzip((entry) => {
    if (/\/$|(^|\/)(\.|__MACOSX)/.test(entry.name)) return;
    if (++started > MOST_ENTRIES) failure ??= new Error(`The zip is past the limit of ${MOST_ENTRIES} files.`);
    const parts: Uint8Array<ArrayBuffer>[] = [];
    let size = 0;
    entry.ondata = (error, part, isLast) => {
      if (error) failure ??= new Error(`${entry.name} in the zip is damaged.`);
      if (failure) return;
      parts.push(part as Uint8Array<ArrayBuffer>);
      if ((size += part.length) > LIMITS.fileBytes) failure ??= past(entry.name, LIMITS.fileBytes);
      if ((total += part.length) > ARCHIVE_BYTES) failure ??= past('The zip', ARCHIVE_BYTES);
      if (isLast) files.push(new File(parts, entry.name.split('/').at(-1)!));
    };
    entry.start();
  });
  unzip.register(UnzipInflate);
  try {
    for (let at = 0; at < zip.length && !failure; at += SLICE_BYTES)
      unzip.push(zip.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= zip.length);
  } catch {
    failure ??= new Error('The zip is damaged, or packed in a way that Marchline cannot read.');
  }
  if (failure) throw failure;
  if (files.length < started) throw new Error('The zip is cut short.');
  return files;
}
