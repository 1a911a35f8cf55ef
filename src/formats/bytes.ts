import { Decompress, strFromU8, strToU8 } from 'fflate';

/** Deflate grows a slice about a thousandfold at most, so too much data is noticed early. */
const SLICE_BYTES = 4096;

/** For a stream, which is told of its last slice. */
export function* slicesOf(bytes: Uint8Array, size = SLICE_BYTES): Generator<[slice: Uint8Array, isLast: boolean]> {
  for (let at = 0; at < bytes.length; at += size) yield [bytes.subarray(at, at + size), at + size >= bytes.length];
}

/** Unpacks zlib or gzip data a few megabytes at a time, and only as far as it is read. Throws where it is damaged. */
export function* inflatedParts(packed: Uint8Array): Generator<Uint8Array> {
  const parts: Uint8Array[] = [];
  const stream = new Decompress((part) => parts.push(part));
  for (const [slice, isLast] of slicesOf(packed)) {
    stream.push(slice, isLast);
    yield* parts.splice(0);
  }
}

/** Throws for text that is not base64. */
export function fromBase64(text: string): Uint8Array {
  return strToU8(atob(text), true);
}

export function toBase64(bytes: Uint8Array): string {
  return btoa(strFromU8(bytes, true));
}
