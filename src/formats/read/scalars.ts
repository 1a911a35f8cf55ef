import type { z } from 'zod';
import { quote } from '../message.ts';
import type { Scalar, ScalarShape } from '../shape.ts';
import type { Report } from './report.ts';

/** A value, or the rest of a sentence that starts with its name. */
export type Converted = { value: Scalar } | { complaint: string };

const NUMBER = /^[+-]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?$/i;
const THOUSANDS_OR_DECIMAL = /^[+-]?[1-9]\d{0,2},\d{3}$/;
const BOOLEANS = new Map(Object.entries({ true: true, yes: true, 1: true, false: false, no: false, 0: false }));

export function show(value: Scalar): string {
  return typeof value === 'string' ? quote(value) : String(value);
}

/** Reads a value as the given type, in any spelling that has only one meaning. */
export function convert(value: Scalar, type: ScalarShape['type']): Converted {
  if (type === 'string') return { value: String(value) };
  if (type === 'number') return toNumber(value);
  const flag = BOOLEANS.get(String(value).trim().toLowerCase());
  return flag === undefined ? { complaint: `must be true or false, not ${show(value)}.` } : { value: flag };
}

function toNumber(value: Scalar): Converted {
  let number = value;
  if (typeof value === 'string') {
    const text = value.trim().replace('\u2212', '-');
    if (THOUSANDS_OR_DECIMAL.test(text)) {
      return {
        complaint: `is ambiguous: write ${quote(text)} as ${text.replace(',', '')} or as ${text.replace(',', '.')}.`,
      };
    }
    if (NUMBER.test(text)) number = Number(text.replace(',', '.'));
  }
  if (typeof number !== 'number') return { complaint: `must be a number, not ${show(value)}.` };
  return Number.isFinite(number) ? { value: number } : { complaint: 'is too large a number.' };
}

/** Converts a value and checks it against its own part of the schema. */
export function readScalar(written: Scalar, shape: ScalarShape): Converted {
  const reading = convert(written, shape.type);
  if ('complaint' in reading) return reading;
  if (shape.options) {
    const wanted = String(reading.value).trim().toLowerCase();
    const value = shape.options.find((option) => String(option).toLowerCase() === wanted);
    if (value !== undefined) return { value };
    return { complaint: `must be ${shape.options.map(show).join(' or ')}, not ${show(written)}.` };
  }
  if (shape.schema.safeParse(reading.value).success) return reading;
  const rule = shape.schema.safeParse(reading.value, { error: ruleOf }).error?.issues[0]?.message;
  return { complaint: `${rule} (it is ${show(reading.value)}).` };
}

/** Words for the rules that the schema gives no message of their own. */
export function ruleOf(issue: z.core.$ZodRawIssue): string {
  if (issue.code === 'too_small') return `must be ${issue.inclusive ? 'at least' : 'more than'} ${issue.minimum}`;
  if (issue.code === 'too_big') return `must be ${issue.inclusive ? 'at most' : 'less than'} ${issue.maximum}`;
  if (issue.code === 'invalid_type')
    return `must be ${issue.expected === 'int' ? 'a whole number' : `a valid ${issue.expected}`}`;
  return 'is not valid';
}

/** A 64-bit id in a property would otherwise change unnoticed. */
export function warnIfRounded(written: string, offset: number, report: Report): void {
  if (written.length < 16 || !/^-?[1-9]\d*$/.test(written) || String(Number(written)) === written) return;
  report.lose(
    offset,
    () => `The number ${quote(written)} is read as ${Number(written)}. Store it as text to keep every digit.`,
  );
}
