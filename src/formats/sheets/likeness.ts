import { wordsIn } from '../import/vocabulary.ts';

// Ways in which a name in a sheet can stand for a name in the level, the surest first.

export type Likeness = (a: string, b: string) => boolean;

/** They say what kind of thing is named, and not which. */
const FILLER = /^(l|lv|lvl|level|stage|map|mission|waves?|path|road|route|lane)$/;

const plain = (name: string): string => name.toLowerCase().replaceAll(/[^\p{L}\p{N}]/gu, '');
const ownWords = (name: string): string[] => wordsIn(name).filter((word) => !FILLER.test(word));
const numbersIn = (name: string): string => (name.match(/\d+/g) ?? []).map(Number).join();

export const isSameName: Likeness = (a, b) => plain(a) !== '' && plain(a) === plain(b);

/** `Mill` and `L2 Mill` are parts of `02_old_mill`, but `Mill 3` is not. */
export const isPartOf: Likeness = (part, whole) => {
  const [words, all] = [ownWords(part), ownWords(whole)];
  const numbers = new Set([numbersIn(part), numbersIn(whole)].filter(Boolean));
  return numbers.size < 2 && words.length > 0 && words.every((word) => all.includes(word));
};

export const sharesWords: Likeness = (a, b) => isPartOf(a, b) || isPartOf(b, a);

/** `02_old_mill` is like `Level 2`, but not like `2 Keep`. */
export const sharesNumber: Likeness = (a, b) =>
  numbersIn(a) !== '' && numbersIn(a) === numbersIn(b) && [a, b].some((name) => ownWords(name).length === 0);
