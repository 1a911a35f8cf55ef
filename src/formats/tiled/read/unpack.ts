import { decompress } from 'fzstd';
import { inflatedParts } from '../../bytes.ts';

/** Throws unless the data unpacks to exactly `size` bytes. Serves both zlib and gzip. */
export function inflateExactly(packed: Uint8Array, size: number): Uint8Array {
  const bytes = new Uint8Array(size);
  let filled = 0;
  for (const part of inflatedParts(packed)) {
    bytes.set(part, filled);
    filled += part.length;
  }
  if (filled !== size) throw new RangeError('Too little data');
  return bytes;
}

/** Throws unless the data unpacks to exactly `size` bytes. */
export function unzstdExactly(packed: Uint8Array, size: number): Uint8Array {
  // Given a buffer, the library allocates no window but reports no length. Four such bytes are never a real tile.
  const untouched = 0xff;
  const bytes = new Uint8Array(size + 4).fill(untouched);
  decompress(firstFrame(packed, 16 + size / 1024), bytes);
  const isUntouched = (at: number): boolean => bytes.subarray(at, at + 4).every((byte) => byte === untouched);
  if (isUntouched(size - 4) || !isUntouched(size)) throw new RangeError('Wrong amount of data');
  return bytes.subarray(0, size);
}

/** Bounds the work by counting blocks, as laid out in RFC 8878, section 3.1.1. */
function firstFrame(packed: Uint8Array, mostBlocks: number): Uint8Array {
  const flags = packed[4] ?? 0;
  const singleSegment = (flags >> 5) & 1;
  let at = 6 - singleSegment + [0, 1, 2, 4][flags & 3]! + [singleSegment, 2, 4, 8][flags >> 6]!;
  for (let blocks = 0; blocks < mostBlocks && at + 3 <= packed.length; blocks++) {
    const header = packed[at]! | (packed[at + 1]! << 8) | (packed[at + 2]! << 16);
    const repeatsOneByte = ((header >> 1) & 3) === 1;
    at += 3 + (repeatsOneByte ? 1 : header >> 3);
    if (header & 1) return packed.subarray(0, at + (flags & 4));
  }
  throw new RangeError('No end of frame');
}
