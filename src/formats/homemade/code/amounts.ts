import { numberIn } from '../words.ts';
import { isSign, type Token } from './tokens.ts';

/** `2 * 32` or `2 * TILE`. The factor is empty where there is none. */
export interface Amount {
  value: number;
  factor: string;
}

export type Constants = ReadonlyMap<string, number>;

export const NO_CONSTANTS: Constants = new Map();
export const CAST = /^(float|int|double)$/;
const LONGEST_SUM = 30;
const OPERATIONS: Partial<Record<string, (a: number, b: number) => number>> = {
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '//': (a, b) => Math.floor(a / b),
};

/** Without casts, and with `level.TILE` as `TILE`. */
function plain(tokens: readonly Token[]): Token[] {
  const isCast = ({ inside }: Token): boolean => inside.length === 1 && CAST.test(inside[0]!.text);
  const qualifies = (at: number): boolean =>
    tokens[at]?.kind === 'name' && isSign(tokens[at + 1], '.', '::') && tokens[at + 2]?.kind === 'name';
  return tokens.filter((token, at) => !isCast(token) && !qualifies(at) && !qualifies(at - 1));
}

/** A sum of products of numbers, constants and such sums in brackets. Anything else gives NaN. */
export function valueOf(written: readonly Token[], constants: Constants): number {
  if (written.length > LONGEST_SUM) return NaN;
  let [sum, term, sign] = [0, 1, 1];
  /** What the next operand does to the term. Undefined just after an operand. */
  let operation = OPERATIONS['*'];
  for (const { kind, text, inside } of plain(written)) {
    if (kind === 'sign' && /^[-−+]$/.test(text)) {
      if (!operation) [sum, term, operation] = [sum + term, 1, OPERATIONS['*']];
      if (text !== '+') sign = -sign;
    } else if (!operation) {
      operation = kind === 'sign' ? OPERATIONS[text] : undefined;
      if (!operation) return NaN;
    } else {
      const named = kind === 'name' ? constants.get(text) : kind === 'number' ? numberIn(text) : undefined;
      const operand = kind === 'group' && text === '(' ? valueOf(inside, constants) : (named ?? NaN);
      [term, sign, operation] = [operation(term, sign * operand), 1, undefined];
    }
  }
  return operation ? NaN : sum + term;
}

/** A number times a factor, or any sum that can be worked out. */
export function amountOf(written: readonly Token[], constants: Constants): Amount | undefined {
  const tokens = written.length > LONGEST_SUM ? [] : plain(written);
  const times = tokens.findIndex((token) => isSign(token, '*'));
  const sides = times < 0 ? [] : [tokens.slice(0, times), tokens.slice(times + 1)];
  for (const [count = [], [factor, more] = []] of [sides, sides.toReversed()]) {
    const value = count.length <= 2 ? valueOf(count, NO_CONSTANTS) : NaN;
    if (Number.isFinite(value) && !more && (factor?.kind === 'name' || factor?.kind === 'number'))
      return { value, factor: String(constants.get(factor.text) ?? factor.text) };
  }
  const value = valueOf(tokens, constants);
  return Number.isFinite(value) ? { value, factor: '' } : undefined;
}
