import { formatCount, quote } from '../message.ts';

const MOST_NAMED = 8;

/** A few names in quotes, and a count of the rest. */
export function listing(names: readonly string[]): string {
  const more = names.length > MOST_NAMED ? ` and ${formatCount(names.length - MOST_NAMED)} more` : '';
  return names.slice(0, MOST_NAMED).map(quote).join(', ') + more;
}
