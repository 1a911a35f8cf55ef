import { Unzip, UnzipInflate, strToU8, zipSync } from 'fflate';
import { fileNameFor } from '../formats/fileName.ts';
import { writeJson } from '../formats/json/write.ts';
import { bytesOf } from '../formats/size.ts';
import { distinctNames } from '../level/distinctNames.ts';
import { LIMITS } from '../level/limits.ts';
import type { Level } from '../level/schema.ts';

/** A whole library may be larger than one level, but not without end. */
const ARCHIVE_BYTES = 8 * LIMITS.fileBytes;
const MOST_ENTRIES = 5000;
/** Deflate grows at most a thousandfold, so a slice this size cannot unpack far past a limit before it is noticed. */
const SLICE_BYTES = 16 * 1024;

const SIGNATURES = { entry: 'PK\x03\x04', end: 'PK\x05\x06', end64: 'PK\x06\x06' };
const END_RECORD_BYTES = 22;
const LONGEST_COMMENT = 0xffff;

export function zipLevels(levels: readonly Level[]): Uint8Array<ArrayBuffer> {
  const distinct = distinctNames((name, copy) => name.replace(/\.json$/, `-${copy}.json`));
  const files = levels.map((level) => [distinct(fileNameFor(level.name, 'json')), strToU8(writeJson(level))] as const);
  return zipSync(Object.fromEntries(files)) as Uint8Array<ArrayBuffer>;
}

/** Goes by its first bytes, and by its name only if it ends before they do. */
export async function isZip(file: File): Promise<boolean> {
  const start = await file.slice(0, 4).text();
  const fits = SIGNATURES.entry.startsWith(start) || SIGNATURES.end.startsWith(start);
  return fits && (file.size >= 4 || /\.zip$/i.test(file.name));
}

/** The files in a zip. Throws an error whose message is fit to show. */
export async function unzip(file: File): Promise<File[]> {
  const refusal = (cause: string): Error => new Error(`${file.name} could not be opened. ${cause}`);
  if (file.size === 0) throw refusal('The file is empty.');
  if (file.size > ARCHIVE_BYTES) throw refusal(`It is past the limit of ${ARCHIVE_BYTES / 2 ** 20} MB for a zip.`);
  const bytes = await bytesOf(file, ARCHIVE_BYTES);
  if (!hasItsEnd(bytes)) throw refusal('The zip is cut short. Download or copy it again.');
  const { files, failure } = unpack(bytes);
  if (failure || files.length === 0) throw refusal(failure ?? 'The zip is empty.');
  return files;
}

/** A whole zip ends in a record that follows its directory and says where that is. */
function hasItsEnd(zip: Uint8Array): boolean {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.length);
  const signatureAt = (at: number): string => String.fromCharCode(...zip.subarray(at, at + 4));
  const last = zip.length - END_RECORD_BYTES;
  for (let at = last; at >= Math.max(0, last - LONGEST_COMMENT); at--) {
    if (signatureAt(at) !== SIGNATURES.end || at + view.getUint16(at + 20, true) > last) continue;
    const [size, start] = [view.getUint32(at + 12, true), view.getUint32(at + 16, true)];
    // Else this is the end of a zip inside the zip. Zip64 keeps the real figures in a record of its own.
    if (start + size === at || start === 0xffffffff || signatureAt(start + size) === SIGNATURES.end64) return true;
  }
  return false;
}

/** Counts real bytes, and not the sizes that the zip claims. */
function unpack(zip: Uint8Array): { files: File[]; failure?: string } {
  const files: File[] = [];
  const past = (what: string, bytes: number): string =>
    `${what} is past the limit of ${bytes / 2 ** 20} MB when unpacked.`;
  let [total, started] = [0, 0];
  let failure: string | undefined;
  const stream = new Unzip((entry) => {
    if (/\/$|(^|\/)(\.|__MACOSX)/.test(entry.name)) return;
    if (++started > MOST_ENTRIES) failure ??= `The zip is past the limit of ${MOST_ENTRIES} files.`;
    const parts: Uint8Array<ArrayBuffer>[] = [];
    let size = 0;
    entry.ondata = (error, part, isLast) => {
      if (error) failure ??= `${entry.name} in the zip is damaged.`;
      if (failure) return;
      parts.push(part as Uint8Array<ArrayBuffer>);
      if ((size += part.length) > LIMITS.fileBytes) failure ??= past(entry.name, LIMITS.fileBytes);
      if ((total += part.length) > ARCHIVE_BYTES) failure ??= past('The zip', ARCHIVE_BYTES);
      if (isLast) files.push(new File(parts, entry.name.split('/').at(-1)!));
    };
    entry.start();
  });
  stream.register(UnzipInflate);
  try {
    for (let at = 0; at < zip.length && !failure; at += SLICE_BYTES)
      stream.push(zip.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= zip.length);
  } catch {
    failure ??= 'The zip is damaged, or packed in a way that Marchline cannot read.';
  }
  if (files.length < started) failure ??= 'The zip is damaged.';
  return { files, failure };
}
