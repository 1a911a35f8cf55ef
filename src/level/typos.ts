/** Past this length a word is matched only whole, so that a search takes no longer than a short word's. */
const LONGEST = 40;
/** Below this length, one typo can turn a word into almost any other. */
const SHORTEST = 3;

function plain(word: string): string {
  return word.toLowerCase().replace(/[\s_-]/g, '');
}

/** What `change` makes of a word at each of its letters. */
function atEachLetter(word: string, change: (before: string, from: string) => string): string[] {
  if (word.length < SHORTEST || word.length > LONGEST) return [];
  return Array.from({ length: word.length }, (_, i) => change(word.slice(0, i), word.slice(i)));
}

const dropped = (before: string, from: string): string => before + from.slice(1);
const swapped = (before: string, from: string): string => before + from.charAt(1) + from.charAt(0) + from.slice(2);
// No plain word has a space, so one can stand for any letter.
const blanked = (before: string, from: string): string => `${before} ${from.slice(1)}`;

/**
 * Makes a search for the word that was meant: one that differs only in case and separators, or else by one letter that
 * is added, missing, wrong or swapped with the next. A search takes the same time however many words there are.
 */
export function meantAmong(words: readonly string[]): (typed: string) => string | undefined {
  const [whole, damaged] = [new Map<string, string>(), new Map<string, string>()];
  for (const word of words.toReversed()) {
    const key = plain(word);
    whole.set(key, word);
    for (const change of [dropped, blanked]) for (const form of atEachLetter(key, change)) damaged.set(form, word);
  }
  return (typed) => {
    const key = plain(typed);
    const firstIn = (index: Map<string, string>, forms: string[]): string | undefined =>
      forms.map((form) => index.get(form)).find((word) => word !== undefined);
    return (
      firstIn(whole, [key, ...atEachLetter(key, swapped), ...atEachLetter(key, dropped)]) ??
      firstIn(damaged, [key, ...atEachLetter(key, blanked)])
    );
  };
}
