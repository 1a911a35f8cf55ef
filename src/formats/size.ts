import { LIMITS } from '../level/limits.ts';

export const TOO_LARGE = `The file is past the limit of ${LIMITS.fileBytes / 1024 / 1024} MB.`;

export function isTooLarge(content: Uint8Array | string): boolean {
  if (content.length > LIMITS.fileBytes) return true;
  // A UTF-16 unit takes at most three bytes of UTF-8.
  if (typeof content !== 'string' || content.length * 3 <= LIMITS.fileBytes) return false;
  return new TextEncoder().encode(content).length > LIMITS.fileBytes;
}
