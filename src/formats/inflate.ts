import { Decompress } from 'fflate';

/** Deflate grows a slice about a thousandfold at most, so too much data is noticed early. */
const SLICE_BYTES = 4096;

/** Unpacks zlib or gzip data a few megabytes at a time, and only as far as it is read. Throws where it is damaged. */
export function* inflatedParts(packed: Uint8Array): Generator<Uint8Array> {
  const parts: Uint8Array[] = [];
  const stream = new Decompress((part) => parts.push(part));
  for (let at = 0; at < packed.length; at += SLICE_BYTES) {
    stream.push(packed.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= packed.length);
    yield* parts.splice(0);
  }
}
