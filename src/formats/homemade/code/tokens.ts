import { LIMITS } from '../../../level/limits.ts';
import { formatCount } from '../../message.ts';
import { CutShort, neverClosed, Refusal } from '../../read/report.ts';
import { languageOf, type Lexeme } from './languages.ts';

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
const QUOTES = /^(?:"""|'''|@?["'`]|\[=*\[)|(?:"""|'''|["'`]|\]=*\])$/g;

function bareText({ kind, text }: Lexeme): string {
  if (kind === 'number') return text.replace(/_?f32$|_?f64$|[fdml]$|_/gi, '');
  return kind === 'text' ? text.replace(QUOTES, '').replaceAll('\\n', '\n') : text;
}

/**
 * Splits code into tokens, nested by their brackets, without its comments.
 * `cut` is there when the code stops before its end, though between two points.
 */
export function tokenise(code: string, fileName: string): { tokens: Token[]; cut: Refusal | undefined } {
  // Code that is copied from a chat or a web page often brings its fences along.
  const unfenced = code.replace(/^```\w*$/gm, (fence) => ' '.repeat(fence.length));
  const top: Token[] = [];
  const open: Token[] = [];
  let [startsLine, count, end] = [true, 0, 0];
  for (const lexeme of languageOf(unfenced, fileName)(unfenced)) {
    const [offset, siblings] = [end, open.at(-1)?.inside ?? top];
    end += lexeme.text.length;
    if (++count > MOST_TOKENS)
      throw new Refusal(`The code is past the limit of ${formatCount(MOST_TOKENS)} words and signs.`, offset);
    const { kind } = lexeme;
    const text = bareText(lexeme);
    if (kind === 'blank') startsLine ||= text.includes('\n');
    else if (kind === 'sign' && /^[)\]}]$/.test(text)) open.pop();
    else if (kind === 'text' && isSign(siblings.at(-1), '+') && siblings.at(-2)?.kind === 'text') {
      siblings.pop();
      siblings.at(-1)!.text += text;
    } else {
      const opens = kind === 'sign' && /^[([{]$/.test(text);
      const token: Token = { kind: opens ? 'group' : kind, text, offset, startsLine, inside: opens ? [] : NOTHING };
      siblings.push(token);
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
  if (!last || last.kind === 'group' || isSign(last, ';') || !isSign(tokens[lineStart - 1], ';')) return undefined;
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

/** The name that the `=`, `:` or `.` at `at` belongs to: `path` in `path =`, `path[2] =` and `["path"] =`. */
export function nameBefore(tokens: readonly Token[], at: number): string {
  const near = tokens.slice(Math.max(0, at - 3), at);
  const key = near.at(-1)?.inside[0];
  const token = key?.kind === 'text' && near.at(-1)!.text === '[' ? key : near.findLast(({ kind }) => kind !== 'group');
  return token?.kind === 'name' || token?.kind === 'text' ? token.text : '';
}

/** The name that a group is the arguments of: `Vector2` in `Vector2(`, `Vector2.new(` and `Vector2::new(`. */
export function calleeOf(tokens: readonly Token[], at: number): string {
  const before = tokens[at - 1];
  if (before?.kind !== 'name' || tokens[at]?.startsLine) return '';
  if (!/^(new|of|create)$/i.test(before.text)) return before.text;
  return isSign(tokens[at - 2], '.', '::') ? (tokens[at - 3]?.text ?? '') : '';
}
