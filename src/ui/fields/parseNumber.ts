import type { Reading } from './useDraft.ts';

export interface NumberRule {
  min?: number;
  max?: number;
  whole?: boolean;
  /** Zero is not allowed, though anything above it is. */
  positive?: boolean;
}

const PLAIN = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
/** Thousands set apart by one sign, and then perhaps decimals after another. */
const GROUPED = /^([+-]?[1-9]\d{0,2}([,.\s'’])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/;

/** What a text means to those who write decimals with a point or a comma, thousands first. */
function meaningsOf(text: string, whole: boolean): number[] {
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

function complaintAbout(value: number, { min, max, whole, positive }: NumberRule): string | undefined {
  // Beyond this, sums and distances lose the precision that a level promises.
  if (Math.abs(value) > (whole ? Number.MAX_SAFE_INTEGER : 1e12)) return 'That is too large';
  if (whole && !Number.isInteger(value)) return 'Type a whole number';
  if (positive && value <= 0) return 'Must be more than 0';
  if (min !== undefined && value < min) return `Must be at least ${min}`;
  return max !== undefined && value > max ? `Must be at most ${max.toLocaleString('en-US')}` : undefined;
}

/** Reads a typed number. Where a separator may mark either thousands or decimals, it asks. */
export function parseNumber(text: string, rule: NumberRule = {}): Reading<number> {
  const meanings = meaningsOf(text.trim().replace('−', '-'), rule.whole === true);
  const [first] = meanings;
  if (first === undefined) return { refusal: 'Type a number, such as 2.5' };
  const allowed = meanings.filter((value) => !complaintAbout(value, rule));
  if (allowed.length === 0) return { refusal: complaintAbout(first, rule)! };
  // Adding zero turns -0 into 0.
  if (meanings.length === 1) return { value: first + 0 };
  return { refusal: `Do you mean ${allowed.join(' or ')}?`, meanings: allowed };
}
