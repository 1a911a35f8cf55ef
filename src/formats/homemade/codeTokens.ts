import { LIMITS } from '../../level/limits.ts';
import { formatCount } from '../message.ts';
import { CutShort, neverClosed, Refusal } from '../read/report.ts';

export interface Token {
  kind: 'number' | 'name' | 'text' | 'sign' | 'group';
  /** A number without its suffix, a text without its quotes, or a group's opening bracket. */
  text: string;
  offset: number;
  startsLine: boolean;
  /** What is between a group's brackets. */
  inside: Token[];
}

const MOST_TOKENS = 3_000_000;
const NOTHING: Token[] = [];
const TOKEN =
  /(\s+|\/\*[^]*?(?:\*\/|$)|(?:\/\/|#|(?<![\w\])])--(?!\d))[^\n]*)|((?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?)(?:_?f32|_?f64|[fdml])?(?!\w)|([\w$\u00C0-\uFFFF]+)|"([^"\n]{0,500})"|'([^'\n]{0,500})'|::|:=|[=!<>]=|[^]/giy;

/**
 * Splits code of any C-like or scripting language into tokens, nested by their brackets, without its comments.
 * `cut` is there when the code stops before its end, though between two points.
 */
export function tokenise(code: string): { tokens: Token[]; cut: Refusal | undefined } {
  const top: Token[] = [];
  const open: Token[] = [];
  let startsLine = true;
  let count = 0;
  for (const { 0: whole, 1: blank, 2: number, 3: name, 4: double, 5: single, index: offset } of code.matchAll(TOKEN)) {
    if (++count > MOST_TOKENS)
      throw new Refusal(`The code is past the limit of ${formatCount(MOST_TOKENS)} words and signs.`, offset);
    if (blank) startsLine ||= blank.includes('\n');
    else if (/^[)\]}]$/.test(whole)) open.pop();
    else {
      const text = double ?? single;
      const opens = /^[([{]$/.test(whole);
      const kind = opens ? 'group' : number ? 'number' : name ? 'name' : text === undefined ? 'sign' : 'text';
      const token: Token = { kind, text: number ?? text ?? whole, offset, startsLine, inside: opens ? [] : NOTHING };
      (open.at(-1)?.inside ?? top).push(token);
      startsLine = false;
      if (opens && open.push(token) > LIMITS.nesting)
        throw new Refusal(`The code is nested past the limit of ${LIMITS.nesting} levels.`, offset);
    }
  }
  const unclosed = open.at(-1);
  if (!unclosed) return { tokens: top, cut: cutStatement(top) };
  const cut = neverClosed(unclosed.text, unclosed.offset);
  if (unclosed.text === '(' || unclosed.inside.at(-1)?.kind === 'number') throw cut;
  return { tokens: top, cut };
}

/** Where statements end in semicolons, a last line with neither one nor a bracket at its end is unfinished. */
function cutStatement(tokens: readonly Token[]): CutShort | undefined {
  const [last, lineStart] = [tokens.at(-1), tokens.findLastIndex(({ startsLine }) => startsLine)];
  if (!last || last.kind === 'group' || isSign(last, ';', '`') || !isSign(tokens[lineStart - 1], ';')) return undefined;
  return new CutShort('it ends inside this statement', tokens[lineStart]!.offset);
}

export function isSign(token: Token | undefined, ...signs: string[]): boolean {
  return token?.kind === 'sign' && signs.includes(token.text);
}

/** The pieces between commas. */
export function itemsOf(tokens: readonly Token[]): Token[][] {
  const items: Token[][] = [[]];
  for (const token of tokens) {
    if (isSign(token, ',')) items.push([]);
    else items.at(-1)?.push(token);
  }
  return items.filter((item) => item.length > 0);
}
