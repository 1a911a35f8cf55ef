import type { Point } from '../../level/geometry.ts';
import { figure, namesText } from '../../level/wording.ts';

/** What an update tells the designer, in sentences. */
export interface Account {
  changes: string[];
  /** The designer's work that has lost its place. */
  losses: string[];
  /** What could not be told from the files, and what was done about it. */
  notes: string[];
}

const MOST_NAMED = 4;

export function placeText({ x, y }: Point): string {
  return `(${figure(x)}, ${figure(y)})`;
}

/** As in `a, b and c`, with a count for the rest of a long list. */
export function inWords(parts: readonly string[], most = MOST_NAMED): string {
  return namesText(parts, most + 1);
}

/** The form of a verb or a pronoun that suits so many. */
export function agree(count: number, one: string, many: string): string {
  return count === 1 ? one : many;
}

/** Says that paths or markers are kept, though the map lacks them. */
export function keptNote(what: string, count: number): string {
  const they = agree(count, 'It stays, as it', 'They stay, as they');
  return `The map does not have ${what}. ${they} may have been drawn in Marchline.`;
}

export function sentence(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
