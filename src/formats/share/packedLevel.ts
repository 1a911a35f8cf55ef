import { strToU8, Zlib } from 'fflate';
import { LIMITS, limitText } from '../../level/limits.ts';
import type { Level } from '../../level/schema.ts';
import { checksumOf } from '../checksum.ts';
import { fromBase64, inflatedParts, slicesOf, toBase64 } from '../bytes.ts';
import { outlineToJson } from '../json/write.ts';
import { formatCount, type Message } from '../message.ts';
import { readLevel } from '../read/readLevel.ts';
import { Refusal } from '../read/report.ts';
import { LEVEL_SHAPE } from '../shape.ts';
import { outline, versionOf } from '../write/outline.ts';
import { LONGEST_PACKED, partsOf, type Purpose } from './link.ts';

// A packed level is VERSION.LENGTH.DATA.CHECKSUM, as docs/sharing.md describes it.

export const LINK_VERSION = 1;

const SLICE_BYTES = 65_536;
const ASK_AGAIN = 'Ask for it again, or for the level as a file.';
const CHANGED = `The link was changed on its way here, so it no longer holds the level. ${ASK_AGAIN}`;

/** What a link can hold of a level. Each is left out where it would be too long. */
export interface PackedLevel {
  whole?: string;
  /** Also left out where the level has no art. */
  withoutArt?: string;
}

export type ReadLink =
  { level: Level; purpose: Purpose; messages: Message[] } | { failure: string; isNewer?: boolean; messages: Message[] };

class NewerLink extends Refusal {}

export function packLevel(level: Level): PackedLevel {
  const { background, ...rest } = level;
  const hasArt = background !== undefined || level.enemies.some(({ sprite }) => sprite !== undefined);
  const bare = { ...rest, enemies: level.enemies.map(({ sprite: _sprite, ...enemy }) => enemy) };
  return { whole: pack(level), withoutArt: hasArt ? pack(bare) : undefined };
}

function pack(level: Level): string | undefined {
  // Without defaults and spaces, a small level's link fits in a chat message.
  const terse = outline({ ...level, version: versionOf(level) }, LEVEL_SHAPE, true);
  const file = strToU8(JSON.stringify(JSON.parse(outlineToJson(terse))));
  const parts: Uint8Array[] = [];
  let size = 0;
  const stream = new Zlib({ level: 9 }, (part) => {
    parts.push(part);
    size += part.length;
  });
  for (const [slice, isLast] of slicesOf(file, SLICE_BYTES)) {
    stream.push(slice, isLast);
    if (size > LONGEST_PACKED) return undefined;
  }
  const packed = sealed(joined(parts, size));
  return packed.length > LONGEST_PACKED ? undefined : packed;
}

/** Compressed bytes as a link holds them. It ends in a digit, which no program takes for punctuation. */
export function sealed(bytes: Uint8Array): string {
  const data = toBase64(bytes).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return [LINK_VERSION, data.length, data, checksumOf(data)].join('.');
}

/** Reads a link, or its fragment. Never throws. */
export function readLink(link: string): ReadLink {
  const parts = partsOf(link);
  if (!parts) return { failure: CHANGED, messages: [] };
  try {
    const { level, messages } = readLevel(unpack(dataIn(parts.packed)));
    // Their lines and columns are those of a file that nobody sees.
    const unplaced = messages.map(({ severity, text }) => ({ severity, text }));
    if (level) return { level, purpose: parts.purpose, messages: unplaced };
    return { failure: 'The link is whole, but the level in it cannot be read.', messages: unplaced };
  } catch (error) {
    const failure = error instanceof Refusal ? error.message : CHANGED;
    return { failure, isNewer: error instanceof NewerLink, messages: [] };
  }
}

/** Whatever follows the checksum, such as a full stop or the rest of a sentence, is no part of the link. */
function dataIn(packed: string): string {
  const version = Number(/^(\d{1,4})\./.exec(packed)?.[1]);
  if (version > LINK_VERSION)
    throw new NewerLink(
      `The link is version ${version}, from a newer Marchline. This one reads up to version ${LINK_VERSION}: update it to open the link.`,
    );
  const [head, stated] = /^1\.(\d{1,9})\./.exec(packed) ?? [];
  if (!head) throw /^(1\.?\d*)?\.*$/.test(packed) ? cutShort('it ends before the level begins') : new Refusal(CHANGED);
  const length = Number(stated);
  const [data = '', ...end] = packed.slice(head.length).split('.');
  const [found, wanted] = [end.join('.').replace(/\.+$/, ''), checksumOf(data)];
  if (data.length === length && found.startsWith(wanted)) return data;
  if (data.length < length && !found.endsWith(`-${length}`))
    throw cutShort(`only ${formatCount(data.length)} of the level’s ${formatCount(length)} characters are there`);
  throw data.length === length && wanted.startsWith(found)
    ? cutShort('its last few characters are missing')
    : new Refusal(CHANGED);
}

function cutShort(how: string): Refusal {
  return new Refusal(`The link is cut short: ${how}. Chat and mail programs do that to long links. ${ASK_AGAIN}`);
}

function unpack(data: string): Uint8Array {
  const packed = fromBase64(data.replaceAll('-', '+').replaceAll('_', '/'));
  const parts: Uint8Array[] = [];
  let size = 0;
  for (const part of inflatedParts(packed)) {
    parts.push(part);
    size += part.length;
    if (size > LIMITS.fileBytes)
      throw new Refusal(`The level in the link is past ${limitText('fileBytes')} when unpacked.`);
  }
  return joined(parts, size);
}

function joined(parts: readonly Uint8Array[], size: number): Uint8Array {
  const bytes = new Uint8Array(size);
  let at = 0;
  for (const part of parts) {
    bytes.set(part, at);
    at += part.length;
  }
  return bytes;
}
