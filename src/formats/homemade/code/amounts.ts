import { numberIn } from '../words.ts';
import { isGroup, isSign, NUMBER_TYPE, type Token } from './tokens.ts';

/** `2 * 32` or `2 * TILE`. The factor is a number or a name, and empty where there is none. */
export interface Amount {
  value: number;
  factor: string;
}

export type Constants = ReadonlyMap<string, number>;

export const LONGEST_SUM = 30;
const NO_CONSTANTS: Constants = new Map();
const OPERATIONS: Record<string, (a: number, b: number) => number> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '//': (a, b) => Math.floor(a / b),
};

/** Works out arithmetic on numbers and constants. Anything else gives NaN. */
export function valueOf(tokens: readonly Token[], constants: Constants): number {
  const [first] = tokens;
  if (!first || tokens.length > LONGEST_SUM) return NaN;
  if (tokens.length === 1) return valueOfOperand(first, constants);
  const lastBetweenOperands = (...signs: string[]): number =>
    tokens.findLastIndex((token, at) => isSign(token, ...signs) && at > 0 && tokens[at - 1]!.kind !== 'sign');
  const at = [lastBetweenOperands('+', '-'), lastBetweenOperands('*', '/', '//')].find((place) => place > 0);
  if (at === undefined)
    return isSign(first, '+', '-') ? OPERATIONS[first.text]!(0, valueOf(tokens.slice(1), constants)) : NaN;
  const operate = OPERATIONS[tokens[at]!.text]!;
  return operate(valueOf(tokens.slice(0, at), constants), valueOf(tokens.slice(at + 1), constants));
}

function valueOfOperand({ kind, text, inside }: Token, constants: Constants): number {
  if (kind === 'number') return numberIn(text) ?? NaN;
  if (kind === 'name') return constants.get(text) ?? NaN;
  return kind === '(' && (!text || NUMBER_TYPE.test(text)) ? valueOf(inside, constants) : NaN;
}

/** A number times a factor, or any arithmetic that can be worked out. */
export function amountOf(tokens: readonly Token[], constants: Constants): Amount | undefined {
  const times = tokens.findIndex((token) => isSign(token, '*'));
  const product = (count: Token[], [operand, more]: Token[]): Amount | undefined => {
    const value = count.length <= 2 ? valueOf(count, NO_CONSTANTS) : NaN;
    const factor = operand && !more && !isGroup(operand) && factorOf(operand, constants);
    return factor && Number.isFinite(value) ? { value, factor } : undefined;
  };
  const left = tokens.slice(0, Math.max(times, 0));
  const right = tokens.slice(times + 1);
  const value = valueOf(tokens, constants);
  return product(left, right) ?? product(right, left) ?? (Number.isFinite(value) ? { value, factor: '' } : undefined);
}

/** `32`, `(32)`, `TILE`, `sizes[0]` or `tileSize()`, as a number where that is known and otherwise by its name. */
export function factorOf(operand: Token, constants: Constants): string | undefined {
  const value = valueOfOperand(operand, constants);
  if (Number.isFinite(value)) return String(value);
  const { kind, text, inside } = operand;
  const isLookedUp = kind === '[' || (kind === '(' && inside.length === 0);
  if (text && (kind === 'name' || isLookedUp)) return text;
  const isWrapped = kind === '(' && inside.length === 1 && (!text || NUMBER_TYPE.test(text));
  return isWrapped ? factorOf(inside[0]!, constants) : undefined;
}
