export interface NumberRule {
  min?: number;
  max?: number;
  whole?: boolean;
  /** Zero is not allowed, though anything above it is. */
  positive?: boolean;
}

/** Reads a typed number, with a point or a comma for decimals. Gives the number, or says what is wrong. */
export function parseNumber(text: string, { min, max, whole, positive }: NumberRule = {}): number | string {
  const plain = text.trim().replace(',', '.').replace('−', '-');
  const value = Number(plain);
  if (!/^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(plain) || !Number.isFinite(value))
    return 'Type a number, such as 2.5';
  // 1,000 is more likely a thousand than one.
  if (/^[+-]?[1-9]\d{0,2},000$/.test(text.trim())) return 'Leave out the thousands separator';
  // Beyond this, sums and distances lose the precision that a level promises.
  if (!whole && Math.abs(value) > 1e12) return 'That is too large';
  if (whole && !Number.isSafeInteger(value)) return 'Type a whole number';
  if (positive && value <= 0) return 'Must be more than 0';
  if (min !== undefined && value < min) return `Must be at least ${min}`;
  if (max !== undefined && value > max) return `Must be at most ${max.toLocaleString('en-US')}`;
  return value + 0;
}
