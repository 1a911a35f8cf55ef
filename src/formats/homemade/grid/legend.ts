import { wordsIn } from '../../import/vocabulary.ts';
import { EXIT, START } from '../words.ts';

export type Role = 'start' | 'exit' | 'road';
export type Legend = (symbol: string) => Role | undefined;

/** In the order that settles "the end of the path". */
const ROLES: [Role, RegExp][] = [
  ['start', START],
  ['exit', EXIT],
  ['road', /^(path|pathway|road|route|track|trail|lane|walkable|bridge)$/],
];
const FILLER = /^(tile|cell|type|char|symbol|id|value|enemy|point)$/;
const DENIAL = /^(no|non|not|off)$/;
const LONGEST_TEXT = 200_000;

/** A number or one character, with or without quotes. */
const SYMBOL = String.raw`(?<quote>["']?)(?<symbol>\d{1,4}|[^\s"']|(?<=["']) )\k<quote>`;
const MEANS = String.raw` {0,20}(?:[=-]>|[=:]|- |is ) {0,20}`;
const FIRST_FIELD = String.raw`\{\s{0,20}"?\w{1,20}"?: ?`;
const WORDS = String.raw`(?<words>[a-z_.]{2,30}(?: [a-z]{1,20}\b(?! ?[=:])){0,3})`;
/** `1 = road`, `S: the start` and `"#": { "type": "road" }`. */
const SYMBOL_FIRST = new RegExp(
  String.raw`(?<![^\s,;({/])${SYMBOL}${MEANS}(?=(?:${FIRST_FIELD})?["']?${WORDS})`,
  'giu',
);
/** `PATH_TILE = 1` and `"road": "#"`. */
const NAME_FIRST = new RegExp(String.raw`\b(?<words>\w{3,30})["']? {0,20}[=:] {0,20}${SYMBOL}(?![^\s,;}/>])`, 'gu');

function roleIn(words: string[]): Role | undefined {
  if (words.some((word) => DENIAL.test(word))) return undefined;
  return ROLES.find(([, pattern]) => words.some((word) => pattern.test(word)))?.[0];
}

export const roleOfName: Legend = (name) => roleIn(wordsIn(name));

/** What a file's comments, constants or fields say of each symbol. A symbol that is a word speaks for itself. */
export function legendIn(text: string): Legend {
  const roles = new Map<string, Role>();
  for (const pattern of [SYMBOL_FIRST, NAME_FIRST]) {
    for (const { groups } of text.slice(0, LONGEST_TEXT).matchAll(pattern)) {
      const words = wordsIn(groups!.words!);
      // "startGold = 1" says nothing of the cells marked 1.
      const isLegend = pattern === SYMBOL_FIRST || words.every((word) => FILLER.test(word) || roleIn([word]));
      const role = isLegend && roleIn(words);
      if (role && !roles.has(groups!.symbol!)) roles.set(groups!.symbol!, role);
    }
  }
  return (symbol) => roles.get(symbol) ?? roleOfName(symbol);
}
