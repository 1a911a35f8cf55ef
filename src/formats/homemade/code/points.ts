import type { PropertyValue } from '../../../level/schema.ts';
import { quote } from '../../message.ts';
import { Refusal } from '../../read/report.ts';
import type { RawPoint } from '../findings.ts';
import type { Stated } from '../stated.ts';
import { pointOfNumbers } from '../tree/points.ts';
import { axisPlaces, numberIn, typed } from '../words.ts';
import { amountOf, type Amount, type Constants } from './amounts.ts';
import { isSign, itemsOf, type Token } from './tokens.ts';

const SMALLEST_TILE = 4;

export interface CodePoint {
  /** Empty where the code has a point that cannot be worked out. */
  amounts: Amount[];
  offset: number;
  /** What it is called, where it is in no list. */
  name?: string;
  properties?: [string, PropertyValue][];
  nested?: string[];
  /** How the leg that arrives here bends: by one or two control points, or as a spline through its neighbours. */
  bend?: CodePoint[] | 'spline';
  /** In and out, relative to the point. */
  handles?: CodePoint[];
  /** What was left out about it. */
  loss?: string;
}

export const isRead = ({ amounts }: CodePoint): boolean => amounts.length > 0;
export const unreadPoint = ({ offset }: Token): CodePoint => ({ amounts: [], offset });

/**
 * The point between one pair of brackets: `2, 0`, `x: 2, y: 0` or `.x = 2, .y = 0`.
 * With `takesMore`, other arguments may follow the two numbers.
 */
export function pointInGroup(group: Token, constants: Constants, takesMore = false): CodePoint | undefined {
  const fields = itemsOf(group.inside).map((item) => {
    const start = isSign(item[0], '.') ? 1 : 0;
    const named = isSign(item[start + 1], ':', '=');
    const value = named ? item.slice(start + 2) : item;
    return { name: named ? (item[start]?.text ?? '') : '', value, amount: amountOf(value, constants) };
  });
  const { x, y, z } = axisPlaces(fields.map(({ name }) => name));
  const unnamed = fields.filter(({ name }) => name === '');
  const hasMore = takesMore && x < 0 && unnamed.length > 2 && !unnamed[2]!.amount;
  const axes = x >= 0 ? [x, y, z].flatMap((place) => fields[place] ?? []) : unnamed.slice(0, hasMore ? 2 : undefined);
  if (axes.length < 2 || axes.length > 3) return undefined;
  const amounts = axes.map(({ amount }) => amount);
  if (!amounts.every((amount) => amount !== undefined)) return x >= 0 ? unreadPoint(group) : undefined;

  const properties: [string, PropertyValue][] = [];
  const nested: string[] = [];
  for (const { name, value, amount } of fields.filter((field) => field.name && !axes.includes(field))) {
    const [only] = value;
    if (amount && !amount.factor) properties.push([name, amount.value]);
    else if (value.some(({ kind }) => kind === 'group')) nested.push(name);
    else if (only && value.length === 1) properties.push([name, only.kind === 'text' ? only.text : typed(only.text)]);
  }
  const loss = hasMore ? 'The values after x and y were left out.' : undefined;
  return { amounts, offset: group.offset, properties, nested, loss };
}

/** Of two factors, the larger stays one and the smaller is multiplied out, unless both could be the tile size. */
export function scale(point: CodePoint, by: string): void {
  const size = (factor: string): number => (factor === '' ? -Infinity : (numberIn(factor) ?? Infinity));
  point.amounts = point.amounts.map(({ value, factor: own }) => {
    const [smaller, larger] = size(own) > size(by) ? [by, own] : [own, by];
    if (size(larger) === Infinity && size(smaller) >= SMALLEST_TILE) return { value, factor: `${own} * ${by}` };
    return { value: multiplied({ value, factor: smaller }, point.offset), factor: larger };
  });
}

/** A factor that every coordinate shares is the tile size. Factors of width and height make the numbers fractions. */
export function sharedFactor(points: readonly CodePoint[]): Stated | undefined {
  const factorsOn = (axis: number): string[] =>
    points.flatMap(({ amounts }) => (amounts[axis]?.value ? amounts[axis].factor : []));
  const [across, down] = [factorsOn(0), factorsOn(1)];
  const areAll = (factors: string[], side: RegExp): boolean => factors.length > 0 && factors.every((f) => side.test(f));
  if (areAll(across, /width$|^w$/i) && areAll(down, /height$|^h$/i) && !/tile|cell/i.test(across[0]!))
    return { units: 'fractions' };
  const [factor, another] = new Set([...across, ...down, ...factorsOn(2)]);
  if (!factor || another !== undefined) return undefined;
  const tileSize = numberIn(factor);
  if (tileSize === undefined) return { units: 'cells', factor: 'tileSize' };
  return Number.isInteger(tileSize) && tileSize >= SMALLEST_TILE
    ? { units: 'cells', tileSize, factor: tileSize }
    : undefined;
}

export function toRawPoint({ amounts, offset, properties = [], nested }: CodePoint, withoutFactor: boolean): RawPoint {
  const point = pointOfNumbers(amounts.map((amount) => (withoutFactor ? amount.value : multiplied(amount, offset))));
  return { x: 0, y: 0, ...point, nested, ...(properties.length > 0 && { properties: Object.fromEntries(properties) }) };
}

function multiplied({ value, factor }: Amount, offset: number): number {
  const product = factor === '' || value === 0 ? value : value * (numberIn(factor) ?? NaN);
  if (Number.isFinite(product)) return product;
  throw new Refusal(
    `Only some coordinates are multiplied by ${quote(factor)}, so its value is needed. Write a number in its place.`,
    offset,
  );
}
