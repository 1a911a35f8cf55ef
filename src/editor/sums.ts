import jsep from 'jsep';

type SumReading = { value: number } | { refusal: string };

const PLAIN = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
/** Thousands set apart by one sign, and then perhaps decimals after another. */
const GROUPED = /^([+-]?[1-9]\d{0,2}([,.\s'’])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/;

/** What a text means to those who write decimals with a point or a comma, thousands first. */
export function meaningsOf(text: string, whole = false): number[] {
  const plain = text.replace(',', '.');
  const asDecimal = PLAIN.test(plain) ? [Number(plain)] : [];
  const [, groups, separator, decimals = '0'] = GROUPED.exec(text) ?? [];
  if (!groups) return asDecimal;
  const asGrouped = Number(`${groups.replaceAll(separator!, '')}.${decimals}`);
  // Nobody types three decimals for a count.
  if (whole && separator !== '.') return [asGrouped];
  // A point is how the editor itself shows decimals, but it never ends them in a zero.
  const isAsShown = separator === '.' && !whole && asDecimal.length > 0 && !text.endsWith('0');
  return isAsShown ? asDecimal : [asGrouped, ...asDecimal];
}

const NUMBER = /[\d.,]+(?:[\s'’]\d{3}[\d.,]*)*(?:e[+-]?\d+)?/gi;
const SIGNS: Record<string, string> = { '−': '-', '×': '*', x: '*', '÷': '/', '^': '**' };
const LONGEST_SUM = 200;
const BAD_SUM = 'That sum is not complete. Type one such as (100+20)*1.5';

/** Binary fractions go wrong from about the sixteenth digit, and a subtraction brings that digit forward. */
function tidyAddition(a: number, b: number): number {
  const decimals = 14 - Math.floor(Math.log10(Math.max(Math.abs(a), Math.abs(b), 1e-80)));
  return Number((a + b).toFixed(Math.max(0, decimals)));
}

function operate(operator: string, a: number, b: number): number {
  if (operator === '/' && b === 0) throw new RangeError('That divides by zero');
  if (operator === '+' || operator === '-') return tidyAddition(a, operator === '+' ? b : -b);
  return operator === '*' ? a * b : operator === '/' ? a / b : a ** b;
}

function valueOf(expression: jsep.Expression): number {
  const node = expression as jsep.CoreExpression;
  if (node.type === 'Literal') return Number(node.value);
  if (node.type === 'UnaryExpression') return (node.operator === '-' ? -1 : 1) * valueOf(node.argument);
  if (node.type === 'BinaryExpression') return operate(node.operator, valueOf(node.left), valueOf(node.right));
  throw new SyntaxError(BAD_SUM);
}

function withDecimalPoint(number: string): string {
  const [meaning, other] = meaningsOf(number);
  if (meaning === undefined) throw new RangeError(`${number} is not a number`);
  if (other !== undefined) throw new RangeError(`Write ${number} as ${meaning} or as ${other}`);
  return String(meaning);
}

/** Works out a sum such as `120*1.15`. Undefined for a lone number, and for any other text that is no sum. */
export function readSum(typed: string): SumReading | undefined {
  const text = typed.trim().replace(/[−×x÷^]/g, (sign) => SIGNS[sign]!);
  const signs = text.replace(NUMBER, '').replace(/\s/g, '');
  const isLone = /^[+-]?\s*[\d.,]/.test(text) && signs === (/^[+-]/.exec(text)?.[0] ?? '');
  if (isLone || !/\d/.test(text) || !/^=?[-+*/()]*$/.test(signs)) return undefined;
  if (text.length > LONGEST_SUM) return { refusal: 'That sum is too long' };
  try {
    const value = valueOf(jsep(text.replace(/^=/, '').replace(NUMBER, withDecimalPoint)));
    if (!Number.isFinite(value)) return { refusal: 'That sum has no answer that a level can hold' };
    // Adding zero turns -0 into 0.
    return { value: (Math.abs(value) < 1e12 ? Number(value.toPrecision(12)) : Math.round(value)) + 0 };
  } catch (error) {
    return { refusal: error instanceof RangeError ? error.message : BAD_SUM };
  }
}
