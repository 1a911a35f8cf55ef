import {
  BlobReader,
  ERR_ENCRYPTED,
  ERR_EOCDR_NOT_FOUND,
  ERR_UNSUPPORTED_COMPRESSION,
  ZipReader,
  type FileEntry,
} from '@zip.js/zip.js/lib/zip-core-custom.js';
import { isLitter, referredPath } from '../formats/import/fileNames.ts';
import { LIMITS } from '../level/limits.ts';
import { pathsOf } from './zipNames.ts';

/** A whole library may be larger than one level, but not without end. */
const ARCHIVE_BYTES = 8 * LIMITS.fileBytes;
const MOST_ENTRIES = 5000;
/** The record that ends every zip. */
const SMALLEST_ZIP = 22;
const CUT_SHORT = 'The zip is cut short. Download or copy it again.';

const ENTRY_FAULTS = new Map([
  [ERR_ENCRYPTED, 'has a password. Unpack the zip first.'],
  [ERR_UNSUPPORTED_COMPRESSION, 'is compressed in a way that Marchline cannot read. Unpack the zip first.'],
]);

type Unzipped = { files: File[] } | { failure: string };

function past(what: string, bytes: number): Unzipped {
  return { failure: `${what} is past the limit of ${bytes / 2 ** 20} MB when unpacked.` };
}

/** The files in a zip, each named by its path and checked against its checksum; or why there are none, as a sentence. */
export async function unzip(zip: Blob): Promise<Unzipped> {
  if (zip.size < SMALLEST_ZIP) return { failure: zip.size === 0 ? 'The file is empty.' : CUT_SHORT };
  if (zip.size > ARCHIVE_BYTES) return { failure: `It is past the limit of ${ARCHIVE_BYTES / 2 ** 20} MB for a zip.` };
  const reader = new ZipReader(new BlobReader(zip), {
    checkCrc32: true,
    useWebWorkers: false,
    extractPrependedData: true,
    filenameValidation: 'tolerant',
  });
  const entries: FileEntry[] = [];
  try {
    for await (const entry of reader.getEntriesGenerator()) {
      if (entry.directory || entry.filename.endsWith('\\') || isLitter(referredPath(entry.filename))) continue;
      if (entries.push(entry) > MOST_ENTRIES) return { failure: `The zip is past the limit of ${MOST_ENTRIES} files.` };
    }
  } catch (error) {
    return { failure: (error as Error).message === ERR_EOCDR_NOT_FOUND ? CUT_SHORT : 'The zip is damaged.' };
  }
  // With its own end cut off, what was found is a zip that it holds.
  if (reader.prependedData?.length) return { failure: CUT_SHORT };
  return entries.length > 0 ? unpack(entries) : { failure: 'The zip is empty.' };
}

/** The library stops an entry that grows past the size that it states. */
async function unpack(entries: FileEntry[]): Promise<Unzipped> {
  const tooLarge = entries.find(({ uncompressedSize }) => uncompressedSize > LIMITS.fileBytes);
  if (tooLarge) return past(tooLarge.filename, LIMITS.fileBytes);
  if (entries.reduce((sum, { uncompressedSize }) => sum + uncompressedSize, 0) > ARCHIVE_BYTES)
    return past('The zip', ARCHIVE_BYTES);
  const contents: Uint8Array<ArrayBuffer>[] = [];
  for (const entry of entries) {
    try {
      contents.push(new Uint8Array(await entry.arrayBuffer()));
    } catch (error) {
      return { failure: `${entry.filename} in the zip ${ENTRY_FAULTS.get((error as Error).message) ?? 'is damaged.'}` };
    }
  }
  return { files: pathsOf(entries, contents).map((path, i) => new File([contents[i]!], path)) };
}
