import { createHash } from 'node:crypto';
import { posix } from 'node:path';
import { encode } from 'fast-png';
import { filetypemime } from 'magic-bytes.js';
import { fileNameFor } from '../../formats/fileName.ts';
import { formatPath, quote, type Message } from '../../formats/message.ts';
import { folderOf, inFolder, pathFrom, stemOf } from '../../formats/project/paths.ts';
import type { ReadResult } from '../../formats/read/readLevel.ts';
import { imagesIn, isImagePath, withImages, type Illustrated } from '../../level/images.ts';
import { LIMITS, limitText } from '../../level/limits.ts';
import { PROJECT_FILE } from '../../level/project/schema.ts';
import { reasonOf } from '../failure.ts';
import type { Folder } from './Folder.ts';

// On disk an image is a file, so that diffs stay small. In memory it is a data: URL, as everywhere else.

const ENDINGS = new Map([
  ['image/png', 'png'],
  ['image/jpeg', 'jpg'],
  ['image/webp', 'webp'],
  ['image/gif', 'gif'],
]);

export interface ImageFile {
  /** As the level or the roster has it. */
  written: string;
  path: string;
  digest: string;
}

export function digestOf(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex').slice(0, 16);
}

function typeOf(bytes: Uint8Array): string | undefined {
  return filetypemime(bytes.subarray(0, 64)).find((type) => ENDINGS.has(type));
}

/** Whether Marchline made this file and nobody has changed it since: its name then ends in its own digest. */
export function isGenerated({ path, digest }: ImageFile): boolean {
  return stemOf(path).endsWith(`-${digest.slice(0, 8)}`);
}

const CHECKERS = Uint8Array.from({ length: 16 * 16 * 3 }, (_, i) => {
  const [x, y, channel] = [Math.floor(i / 3) % 16, Math.floor(i / 48), i % 3];
  return ((x >> 2) + (y >> 2)) % 2 === 0 && channel !== 1 ? 220 : 40;
});

/** What the editor shows for an image whose file is missing. It carries the path, which a save writes back. */
function placeholderFor(written: string): string {
  const png = Buffer.from(encode({ width: 16, height: 16, channels: 3, data: CHECKERS }));
  return `data:image/png;missing=${Buffer.from(written).toString('hex')};base64,${png.toString('base64')}`;
}

/** The path of the missing file, if the image is a placeholder. */
export function missingPathOf(image: string): string | undefined {
  const hex = /^data:image\/png;missing=(\w+);/.exec(image)?.[1];
  return hex && Buffer.from(hex, 'hex').toString();
}

type Read = (path: string) => Promise<Buffer | undefined>;

/** A path starts at the file that holds it or, where nothing is there, at the project's folder. */
async function findImage(
  file: string,
  written: string,
  read: Read,
): Promise<(ImageFile & { url: string }) | undefined> {
  const paths = [folderOf(file), ''].flatMap((start) => pathFrom(start, written) ?? []);
  if (paths.length === 0) throw new Error("it leads out of the project's folder");
  for (const path of new Set(paths)) {
    const bytes = await read(path);
    if (!bytes) continue;
    const type = typeOf(bytes);
    if (!type) throw new Error('it is not a PNG, JPEG, WebP or GIF image');
    return { written, path, digest: digestOf(bytes), url: `data:${type};base64,${bytes.toString('base64')}` };
  }
  return undefined;
}

/** Puts the images that `file` names by path into its content. */
export async function readImages<Value extends Illustrated>(
  value: Value,
  file: string,
  locate: ReadResult['locate'],
  read: Read,
  allowsMissing: boolean,
): Promise<{ value: Value | undefined; images: ImageFile[]; faults: Message[] }> {
  const urls = new Map<string, string>();
  const images: ImageFile[] = [];
  const faults: Message[] = [];
  let room = LIMITS.fileBytes;
  for (const { image, place } of imagesIn(value)) {
    if (!isImagePath(image) || urls.has(image)) continue;
    try {
      const found = await findImage(file, image, read);
      if (!found && !allowsMissing) throw new Error('there is no such file');
      const url = found?.url ?? placeholderFor(image);
      // Otherwise the level's export could not be opened again.
      if ((room -= url.length) < 0) throw new Error(`with it, the images are past ${limitText('fileBytes')}`);
      urls.set(image, url);
      if (found) images.push({ written: image, path: found.path, digest: found.digest });
    } catch (error) {
      const text = `${formatPath(place)} names ${quote(image)}, which cannot be read: ${reasonOf(error)}.`;
      faults.push({ severity: 'error', text, ...locate(place) });
    }
  }
  return { value: faults.length > 0 ? undefined : withImages(value, urls), images, faults };
}

function bytesOf(image: string): Uint8Array | undefined {
  const start = /^data:[^,]*;base64,/.exec(image)?.[0].length;
  return start === undefined ? undefined : Buffer.from(image.slice(start), 'base64');
}

/**
 * Takes the images out of what is to be written to `file`. One that the file has named before goes by that name if it
 * is still there, and any other gets a file of its own, which is added to `contents`.
 */
export async function writeImages<Value extends Illustrated>(
  value: Value,
  file: string,
  named: readonly ImageFile[],
  folder: Folder,
  contents: Map<string, string | Uint8Array>,
): Promise<Value> {
  const paths = new Map<string, string>();
  for (const { image, place } of imagesIn(value)) {
    const missing = missingPathOf(image);
    if (missing !== undefined) paths.set(image, missing);
    if (paths.has(image)) continue;
    const bytes = bytesOf(image);
    const type = bytes && typeOf(bytes);
    // As a file, a damaged image would keep its level from opening.
    if (!type) continue;
    const digest = digestOf(bytes);
    const known = named.findLast((other) => other.digest === digest);
    if (known && (await folder.read(known.path))?.equals(bytes)) {
      paths.set(image, known.written);
      continue;
    }
    const enemy = place[0] === 'enemies' ? value.enemies[Number(place[1])] : undefined;
    const owners = [file !== PROJECT_FILE && stemOf(file), enemy?.id].filter(Boolean).join(' ');
    const stem = inFolder(file === PROJECT_FILE ? 'sprites' : folderOf(file), stemOf(fileNameFor(owners, 'png')));
    let path = `${stem}-${digest.slice(0, 8)}.${ENDINGS.get(type)}`;
    // An artist may have painted over the file of that name.
    for (let n = 2; (await folder.read(path))?.equals(bytes) === false; n++)
      path = `${stem}-${n}-${digest.slice(0, 8)}.${ENDINGS.get(type)}`;
    contents.set(path, bytes);
    paths.set(image, posix.relative(`/${folderOf(file)}`, `/${path}`));
  }
  return withImages(value, paths);
}
