import { LIMITS, limitText } from '../level/limits.ts';

export const TOO_LARGE = `The file is past ${limitText('fileBytes')}.`;

export function isTooLarge(content: Uint8Array | string): boolean {
  if (content.length > LIMITS.fileBytes) return true;
  // A UTF-16 unit takes at most three bytes of UTF-8.
  if (typeof content !== 'string' || content.length * 3 <= LIMITS.fileBytes) return false;
  return new TextEncoder().encode(content).length > LIMITS.fileBytes;
}

/** A file's bytes, cut just past the size limit: enough for the reader to refuse it without loading it all. */
export async function bytesOf(file: Blob, limit: number = LIMITS.fileBytes): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(0, limit + 1).arrayBuffer());
}
