import type { Write } from '../format.ts';
import { formatCount } from '../message.ts';
import { isTooLarge, TOO_LARGE } from '../size.ts';

/** Stops an export that would be too large. Its message names the limit. */
export class PastLimit extends Error {}

export function checkLimit(count: number, limit: number, what: string): void {
  if (count > limit) throw new PastLimit(`They are past the limit of ${formatCount(limit)} ${what}.`);
}

/** The same writer, which gives an error and no text where a limit is passed. */
export function withinLimits(write: Write): Write {
  return (level, fileName) => {
    try {
      const written = write(level, fileName);
      if (isTooLarge(written.text)) throw new PastLimit(TOO_LARGE);
      return written;
    } catch (error) {
      if (!(error instanceof PastLimit)) throw error;
      return { text: '', messages: [{ severity: 'error', text: `The routes cannot be exported. ${error.message}` }] };
    }
  };
}
