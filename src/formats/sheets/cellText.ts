import type { PropertyValue } from '../../level/schema.ts';
import { quote } from '../../level/wording.ts';
import { unicodeEscape } from '../json/write.ts';

// How values are spelt in a cell. Text that would be misread stands in double quotes, as in JSON.

export type Parsed<Value> = { value: Value } | { refusal: string };
export type DecimalMark = '.' | ',';

/** The apostrophe that keeps a spreadsheet from running what follows it. */
export const FORMULA_GUARD = /(^|[;\t\r\n])'(?=[\s"]*[=+\-@＝＋－＠])/g;

const UNSEEN = /[\p{Cc}\p{Cs}\u2028\u2029\uFEFF\uFFFD-\uFFFF]/gu;

export function inQuotes(text: string): string {
  return JSON.stringify(text).replace(UNSEEN, unicodeEscape).replaceAll(";'", ';\\u0027');
}

export function textCell(text: string): string {
  const isPlain = text === textIn(text) && text.search(UNSEEN) < 0 && text.search(FORMULA_GUARD) < 0;
  return isPlain ? text : inQuotes(text);
}

export function textIn(cell: string): string {
  const text = cell.trim();
  if (!/^".*"$/s.test(text)) return text;
  try {
    return JSON.parse(text) as string;
  } catch {
    return text;
  }
}

const PLAIN = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
const GROUPED = /^([+-]?[1-9]\d{0,2}([,.\s'’])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/;
const LONGEST_NUMBER = 60;

/** What a text means with a decimal point or comma, and as thousands. */
function meaningsOf(cell: string): { decimal?: number; grouped?: number } {
  if (cell.length > LONGEST_NUMBER) return {};
  const text = cell.normalize('NFKC').replace('−', '-');
  const plain = text.replace(',', '.');
  const [, groups, separator = '', decimals = '0'] = GROUPED.exec(text) ?? [];
  return {
    ...(PLAIN.test(plain) && { decimal: Number(plain) }),
    ...(groups && { grouped: Number(`${groups.replaceAll(separator, '')}.${decimals}`) }),
  };
}

/** The mark that a number shows its sheet to use, if it can be read in only one way. */
export function decimalMarkIn(cell: string): DecimalMark | undefined {
  const { decimal, grouped } = meaningsOf(cell);
  if ((decimal === undefined) === (grouped === undefined)) return undefined;
  const marks = cell.replace(/[^.,]/g, '');
  if (marks === '') return undefined;
  const partsThousands = marks.length > 1 && marks[0] === marks.at(-1);
  return marks.endsWith('.') === partsThousands ? ',' : '.';
}

/** Undefined for what is no number. With no `mark`, a point is a decimal point and `1,200` is refused unless `isWhole`. */
export function numberIn(cell: string, mark?: DecimalMark, isWhole = false): Parsed<number> | undefined {
  const { decimal, grouped } = meaningsOf(cell);
  let value = decimal ?? grouped;
  if (decimal !== undefined && grouped !== undefined) {
    if (mark) value = cell.includes(mark) ? decimal : grouped;
    else if (cell.includes(',') && isWhole) value = grouped;
    else if (cell.includes(','))
      return { refusal: `${quote(cell)} could be ${grouped} or ${decimal}. Write one of those.` };
  }
  // Adding zero turns -0 into 0.
  return value !== undefined && Number.isFinite(value) ? { value: value + 0 } : undefined;
}

export function flagIn(cell: string): boolean | undefined {
  if (/^(yes|y|true|t|1|x|on|✓|✔|ja|oui|sí|wahr|vrai)$/i.test(cell)) return true;
  return /^(no|n|false|f|0|off|-|–|—|nein|non|falsch|faux)$/i.test(cell) ? false : undefined;
}

/** Text such as `007` stays text, since a number would lose part of it. */
export function propertyIn(cell: string, mark?: DecimalMark): PropertyValue {
  const text = cell.trim();
  if (/^(true|false)$/i.test(text)) return text.toLowerCase() === 'true';
  if (String(Number(text)) === text && Number.isFinite(Number(text)) && mark !== ',') return Number(text);
  const number = /^(\+|0\d|\d{16})/.test(text) ? undefined : numberIn(text, mark);
  return number && 'value' in number ? number.value : textIn(text);
}

export function propertyCell(value: PropertyValue): string {
  if (typeof value !== 'string') return String(value);
  const isMisread = value === '' || propertyIn(value) !== value || numberIn(value) !== undefined;
  return isMisread ? inQuotes(value) : textCell(value);
}

/** A member of a list in one cell, such as `bat × 3`. */
export interface Member {
  name: string;
  amount?: string;
}

const MEMBER = /(?:"(?:[^"\\]|\\.)*"|(?<=[×:=*x]\s?\d+),(?=\d)|[^,;|\n])+/g;
const AMOUNT_LAST = /^(.*?\S)(?:\s?[×:=*]|\sx)\s?([\d.,]+(?:e[+-]?\d+)?\s?%?)$/is;
const AMOUNT_FIRST = /^(\d+)(?:\s?[×*]\s?|\s?x\s|\s)(\S.*)$/is;

export function membersIn(cell: string): Member[] {
  const parts = (cell.match(MEMBER) ?? []).map((part) => part.trim()).filter(Boolean);
  return parts.map((part) => {
    const [, name, amount] = AMOUNT_LAST.exec(part) ?? [];
    if (name && amount) return { name: textIn(name), amount };
    const [, count, counted] = AMOUNT_FIRST.exec(part) ?? [];
    return count && counted ? { name: textIn(counted), amount: count } : { name: textIn(part) };
  });
}

export function membersCell(members: readonly Member[]): string {
  const spell = ({ name, amount }: Member): string =>
    (/^$|^\d|[",;|×:=*]|\sx\s?[\d.]|^(none|[-–—])$/i.test(name) ? inQuotes(name) : textCell(name)) +
    (amount === undefined ? '' : ` × ${amount}`);
  return members.map(spell).join(', ');
}
