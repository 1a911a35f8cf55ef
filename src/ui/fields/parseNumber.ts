import { meaningsOf, readSum } from '../../editor/sums.ts';
import type { Reading } from './useDraft.ts';

export interface NumberRule {
  min?: number;
  max?: number;
  whole?: boolean;
  /** Zero is not allowed, though anything above it is. */
  positive?: boolean;
}

function complaintAbout(value: number, { min, max, whole, positive }: NumberRule): string | undefined {
  // Beyond this, sums and distances lose the precision that a level promises.
  if (Math.abs(value) > (whole ? Number.MAX_SAFE_INTEGER : 1e12)) return 'That is too large';
  if (whole && !Number.isInteger(value)) return 'Type a whole number';
  if (positive && value <= 0) return 'Must be more than 0';
  if (min !== undefined && value < min) return `Must be at least ${min}`;
  return max !== undefined && value > max ? `Must be at most ${max.toLocaleString('en-US')}` : undefined;
}

/** Reads a typed number or sum. Where a separator may mark either thousands or decimals, it asks. */
export function parseNumber(text: string, rule: NumberRule = {}): Reading<number> {
  const sum = readSum(text);
  if (sum && 'refusal' in sum) return sum;
  const meanings = sum ? [sum.value] : meaningsOf(text.trim().replace('−', '-'), rule.whole);
  const [first] = meanings;
  if (first === undefined) return { refusal: 'Type a number or a sum, such as 2.5 or 40*3' };
  const allowed = meanings.filter((value) => !complaintAbout(value, rule));
  if (allowed.length === 0) return { refusal: `${sum ? `That makes ${first}. ` : ''}${complaintAbout(first, rule)!}` };
  // Adding zero turns -0 into 0.
  if (meanings.length === 1) return { value: first + 0 };
  return { refusal: `Do you mean ${allowed.join(' or ')}?`, meanings: allowed };
}
