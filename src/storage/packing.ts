import { readStored } from '../formats/read/readJson.ts';
import { versionOf } from '../formats/write/outline.ts';
import { mapImages } from '../level/images.ts';
import { FORMAT_VERSION, type Level } from '../level/schema.ts';
import { checksumOf } from '../formats/checksum.ts';
import { unlessThrown } from './unlessThrown.ts';

// A level is stored as a level file with a short token in place of each image.
// So an edit rewrites kilobytes and not megabytes, and snapshots share their images.

const TOKEN = 'data:image/png;stored=';
const REMEMBERED_IMAGES = 64;

export interface Packed {
  text: string;
  checksum: string;
  /** Data URLs by key. */
  images: Record<string, string>;
}

export type Unpacked = { level: Level } | { fault: 'newer' | 'corrupt' };

let imageKeys = new Map<string, string>();

export function pack(level: Level): Packed {
  const images: Packed['images'] = {};
  const known = imageKeys;
  imageKeys = new Map();
  const light = mapImages(level, (image) => {
    const key = known.get(image) ?? checksumOf(image);
    if (imageKeys.size < REMEMBERED_IMAGES) imageKeys.set(image, key);
    images[key] = image;
    return `${TOKEN}${key},`;
  });
  const text = JSON.stringify({ ...light, version: versionOf(level) });
  return { text, checksum: checksumOf(text), images };
}

/** Reads what storage gave back, trusting none of it. It goes through a file's checks and migrations. */
export function unpack(
  stored: { text?: unknown; checksum?: unknown } | undefined,
  images: Record<string, unknown>,
): Unpacked {
  const text = stored?.text;
  if (typeof text !== 'string') return { fault: 'corrupt' };
  const version = unlessThrown(() => Number((JSON.parse(text) as { version?: unknown }).version)) ?? 0;
  if (version > FORMAT_VERSION) return { fault: 'newer' };
  const light = checksumOf(text) === stored?.checksum ? readStored(text) : undefined;
  if (!light) return { fault: 'corrupt' };
  let whole = true;
  const level = mapImages(light, (token) => {
    const key = token.slice(TOKEN.length, -1);
    const image = images[key];
    if (typeof image === 'string' && checksumOf(image) === key) return image;
    whole = false;
    return token;
  });
  return whole ? { level } : { fault: 'corrupt' };
}
