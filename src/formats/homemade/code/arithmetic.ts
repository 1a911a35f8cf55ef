import { CAST, NO_CONSTANTS } from './amounts.ts';
import { pointInGroup } from './points.ts';
import { isSign, type Token } from './tokens.ts';

const SCALES = /^(mult?|multiply(Scalar)?|scaled?|scl|times)$/i;
/** Further than any factor reaches, so that a long chain costs no more than a short one. */
const MOST_TOKENS = 24;

interface Arithmetic {
  /** Each a number or a name. */
  factors: string[];
  /** The brackets of other points that take part. */
  operands: Token[];
  /** The first sign that is not accounted for. */
  unread: Token | undefined;
}

interface Operand {
  factor: string | undefined;
  point?: Token;
  /** How many tokens it takes. */
  length: number;
}

/** What is done to the point whose brackets are at `at`: `32 * V(2, 0)`, `V(2, 0) * TILE`, `V(2, 0).scale(32)`. */
export function arithmeticAround(tokens: readonly Token[], at: number): Arithmetic {
  const found: Arithmetic = { factors: [], operands: [], unread: undefined };
  let start = startOfName(tokens, at);
  if (tokens[start - 1]?.text === 'new') start--;
  while (isSign(tokens[start - 1], '*') && at - start < MOST_TOKENS) {
    const before = startOfName(tokens, start - 1);
    const { factor, length } = operandAt(tokens, before);
    if (factor === undefined || before + length !== start - 1 || isSign(tokens[before - 1], '/')) {
      found.unread = tokens[start - 1];
      break;
    }
    found.factors.push(factor);
    start = before;
  }

  for (let next = at + 1; next - at < MOST_TOKENS;) {
    const [sign, after, argument] = [tokens[next], tokens[next + 1], tokens[next + 2]];
    const isCall = isSign(sign, '.', ':') && SCALES.test(after?.text ?? '') && argument?.text === '(';
    const multiplies = isCall || (isSign(sign, '*') && (!sign?.startsLine || isWord(after)));
    if (!multiplies && (!isSign(sign, '+', '-', '/') || sign?.startsLine || isSign(after, '>'))) break;
    const { factor, point, length } = operandAt(tokens, next + (isCall ? 2 : 1));
    // "(2, 0) - (2, 5)" is two points of a path.
    if (point && (multiplies || isWord(after))) found.operands.push(point);
    if (multiplies && factor !== undefined && !found.unread) found.factors.push(factor);
    else found.unread ??= sign;
    next += length + (isCall ? 2 : 1);
  }
  return found;
}

function isWord(token: Token | undefined): boolean {
  return token?.kind === 'name' || token?.kind === 'number';
}

/** Where the `32`, `level.TileSize` or `Vec2::new` that ends before `end` begins. */
function startOfName(tokens: readonly Token[], end: number): number {
  if (!isWord(tokens[end - 1])) return end;
  let start = end - 1;
  while (end - start < MOST_TOKENS && isSign(tokens[start - 1], '.', '::') && isWord(tokens[start - 2])) start -= 2;
  return start;
}

/** `32`, `level.TileSize`, `(float)TILE`, `(32)`, `tileSize()` or `new Vector2(32, 32)`. */
function operandAt(tokens: readonly Token[], at: number): Operand {
  let end = at;
  if (tokens[end]?.text === 'new' || CAST.test(tokens[end]?.inside[0]?.text ?? '')) end++;
  let name = '';
  while (isWord(tokens[end]) && end - at < MOST_TOKENS) {
    name += tokens[end++]!.text;
    if (!isSign(tokens[end], '.', '::') || SCALES.test(tokens[end + 1]?.text ?? '')) break;
    name += tokens[end++]!.text;
  }
  const group = tokens[end];
  if (group?.text !== '(' || group.kind !== 'group' || group.startsLine)
    return { factor: name || undefined, length: end - at };
  const length = end + 1 - at;
  if (group.inside.length === 0) return { factor: name || undefined, length };
  const inner = operandAt(group.inside, 0);
  if (inner.length === group.inside.length && (!name || CAST.test(name)))
    return { factor: inner.factor, point: group, length };
  const [x, ...others] = pointInGroup(group, NO_CONSTANTS)?.amounts ?? [];
  const isUniform = x && !x.factor && others.every(({ value, factor }) => value === x.value && !factor);
  return { factor: isUniform ? String(x.value) : undefined, point: group, length };
}
