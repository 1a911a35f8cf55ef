import { LIMITS } from '../../../level/limits.ts';
import { formatCount } from '../../message.ts';
import { CutShort, neverClosed, Refusal } from '../../read/report.ts';
import { languageOf, type Lexeme } from './languages.ts';

/** An operand is one token, however it is written: `new Phaser.Math.Vector2(2, 0)` is a "(" with the text `Vector2`. */
export interface Token {
  kind: 'number' | 'name' | 'text' | 'sign' | '(' | '[' | '{';
  /** A number without its suffix, a text without its quotes, or the name before a bracket. */
  text: string;
  offset: number;
  startsLine: boolean;
  /** What is between its brackets. */
  inside: Token[];
  /** What stands before its dot: `path` in `path.lineTo(2, 0)`. */
  owner?: Token | undefined;
}

export const NUMBER_TYPE = /^(float|int|double)$/;
const MOST_TOKENS = 3_000_000;
const NOTHING: Token[] = [];
const QUOTES = /^(?:"""|'''|@?["'`]|\[=*\[)|(?:"""|'''|["'`]|\]=*\])$/g;
const NUMBER_SUFFIX = /_?f32$|_?f64$|[fdml]$|_/gi;
/** Code that is copied from a chat or a web page often brings these along. */
const FENCE = /^```\w*$/gm;
const CONSTRUCTOR = /^(new|of|create)$/i;

/**
 * Splits code into tokens, nested by their brackets, without its comments and casts.
 * `cut` is there when the code stops before its end, though between two points.
 */
export function tokenise(code: string, fileName: string): { tokens: Token[]; cut: Refusal | undefined } {
  const top: Token[] = [];
  const open: Token[] = [];
  const siblings = (): Token[] => open.at(-1)?.inside ?? top;
  for (const token of flatTokens(code, fileName)) {
    if (isSign(token, ')', ']', '}')) {
      if (isCast(open.pop())) siblings().pop();
      continue;
    }
    append(siblings(), token);
    if (isGroup(token)) open.push(token);
    if (open.length > LIMITS.nesting)
      throw new Refusal(`The code is nested past the limit of ${LIMITS.nesting} levels.`, token.offset);
  }
  const unclosed = open.at(-1);
  if (!unclosed) return { tokens: top, cut: cutStatement(top) };
  const cut = neverClosed(unclosed.kind, unclosed.offset);
  if (unclosed.kind === '(' || unclosed.inside.at(-1)?.kind === 'number') throw cut;
  return { tokens: top, cut };
}

function* flatTokens(code: string, fileName: string): Generator<Token> {
  const unfenced = code.replace(FENCE, (fence) => ' '.repeat(fence.length));
  let startsLine = true;
  let count = 0;
  let offset = 0;
  for (const { kind, text } of languageOf(unfenced, fileName)(unfenced)) {
    if (++count > MOST_TOKENS)
      throw new Refusal(`The code is past the limit of ${formatCount(MOST_TOKENS)} words and signs.`, offset);
    if (text === '(' || text === '[' || text === '{') yield { kind: text, text: '', offset, startsLine, inside: [] };
    else if (kind !== 'blank') yield { kind, text: bareText(kind, text), offset, startsLine, inside: NOTHING };
    startsLine = kind === 'blank' && (startsLine || text.includes('\n'));
    offset += text.length;
  }
}

function bareText(kind: Lexeme['kind'], text: string): string {
  if (kind === 'number') return text.replace(NUMBER_SUFFIX, '');
  if (kind === 'text') return text.replace(QUOTES, '').replaceAll('\\n', '\n');
  return text === '−' ? '-' : text;
}

/** Adds a token, which takes in those before it that are part of the same operand. */
function append(tokens: Token[], token: Token): void {
  const last = tokens.at(-1);
  const absorb = (): Token => {
    const part = tokens.pop()!;
    token.startsLine = part.startsLine;
    return part;
  };
  if (token.kind === 'text' && isSign(last, '+') && tokens.at(-2)?.kind === 'text') {
    tokens.pop();
    tokens.at(-1)!.text += token.text;
    return;
  }
  if (token.kind === 'name' && isSign(last, '.', '::', '->')) {
    absorb();
    token.owner = tokens.at(-1)?.kind === 'name' ? absorb() : tokens.at(-1);
  } else if (token.kind === 'name' && last?.kind === 'name' && last.text === 'new') {
    absorb();
  } else if (isGroup(token) && last?.kind === 'name' && !token.startsLine) {
    const { text, owner } = absorb();
    token.text = CONSTRUCTOR.test(text) ? (owner?.text ?? '') : text;
    token.owner = owner;
  }
  tokens.push(token);
}

function isCast(group: Token | undefined): boolean {
  const [type, more] = group?.kind === '(' && !group.text ? group.inside : [];
  return type?.kind === 'name' && !more && NUMBER_TYPE.test(type.text);
}

/** Where statements end in semicolons, a last line with neither one nor a bracket at its end is unfinished. */
function cutStatement(tokens: readonly Token[]): CutShort | undefined {
  const last = tokens.at(-1);
  const lineStart = tokens.findLastIndex(({ startsLine }) => startsLine);
  if (!last || isGroup(last) || isSign(last, ';') || !isSign(tokens[lineStart - 1], ';')) return undefined;
  return new CutShort('it ends inside this statement', tokens[lineStart]!.offset);
}

export function isGroup({ kind }: Token): boolean {
  return kind === '(' || kind === '[' || kind === '{';
}

export function isSign(token: Token | undefined, ...signs: string[]): boolean {
  return token?.kind === 'sign' && signs.includes(token.text);
}

/** The pieces between commas, or other such signs. */
export function itemsOf(tokens: readonly Token[], separators = [',']): Token[][] {
  const items: Token[][] = [[]];
  for (const token of tokens) {
    if (isSign(token, ...separators)) items.push([]);
    else items.at(-1)!.push(token);
  }
  return items.filter((item) => item.length > 0);
}
