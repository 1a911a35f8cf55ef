import { formatCount } from '../message.ts';

/** Stops an export that would be too large. Its message names the limit. */
export class PastLimit extends Error {}

export function checkLimit(count: number, limit: number, what: string): void {
  if (count > limit) throw new PastLimit(`They are past the limit of ${formatCount(limit)} ${what}.`);
}
