import type { PropertyValue } from '../../level/schema.ts';
import { quote } from '../message.ts';
import { Refusal } from '../read/report.ts';
import { isSign, itemsOf, type Token } from './codeTokens.ts';
import type { RawPoint } from './findings.ts';
import { pointOfNumbers } from './treePoints.ts';
import type { Stated } from './units.ts';
import { axisPlaces, numberIn, typed } from './words.ts';

const SMALLEST_TILE = 4;

/** `2 * 32` or `2 * TILE`. The factor is empty where there is none. */
interface Amount {
  value: number;
  factor: string;
}

export interface CodePoint {
  amounts: Amount[];
  offset: number;
  properties: [string, PropertyValue][];
  nested?: string[];
}

/** A number, a number times a factor, or sums and products of plain numbers. */
function amountOf(tokens: readonly Token[]): Amount | undefined {
  const written = tokens.filter(
    (token) => token.kind !== 'group' || !/^(float|int|double)$/.test(token.inside[0]?.text ?? ''),
  );
  if (written.length > 20 || written.some(({ kind }) => kind === 'group' || kind === 'text')) return undefined;
  const source = written
    .map(({ text }, at) =>
      at > 0 && written[at - 1]?.kind !== 'sign' && written[at]?.kind !== 'sign' ? ` ${text}` : text,
    )
    .join('');
  const plain = numberIn(source);
  if (plain !== undefined) return { value: plain, factor: '' };
  const [left = '', right = '', ...more] = source.split('*');
  const [count, factor] = numberIn(left) === undefined ? [numberIn(right), left] : [numberIn(left), right];
  if (count !== undefined && more.length === 0 && /^[\w.]+$/.test(factor)) return { value: count, factor };
  const terms = source
    .split(/(?<=[\d.])(?=[-+])/)
    .map((term) => term.split('*').reduce((product, part) => product * (numberIn(part) ?? NaN), 1));
  const value = numberIn(terms.reduce((sum, term) => sum + term, 0));
  return value === undefined ? undefined : { value, factor: '' };
}

/** The point between one pair of brackets: `2, 0`, `x: 2, y: 0` or `.x = 2, .y = 0`. */
export function pointInGroup({ inside, offset }: Token): CodePoint | undefined {
  const fields = itemsOf(inside).map((item) => {
    const start = isSign(item[0], '.') ? 1 : 0;
    const named = isSign(item[start + 1], ':', '=');
    return { name: named ? (item[start]?.text ?? '') : '', value: named ? item.slice(start + 2) : item };
  });
  const { x, y, z } = axisPlaces(fields.map(({ name }) => name));
  const axes = x >= 0 ? [x, y, z].flatMap((place) => fields[place] ?? []) : fields.filter(({ name }) => name === '');
  if (axes.length < 2 || axes.length > 3) return undefined;
  const amounts = axes.map(({ value }) => amountOf(value));
  if (!amounts.every((amount) => amount !== undefined)) return undefined;
  const properties = fields.flatMap((field): [string, PropertyValue][] => {
    const [only] = field.value;
    if (axes.includes(field) || !field.name || !only) return [];
    const amount = amountOf(field.value);
    if (amount && !amount.factor) return [[field.name, amount.value]];
    return field.value.length === 1 && only.kind !== 'group'
      ? [[field.name, only.kind === 'text' ? only.text : typed(only.text)]]
      : [];
  });
  const nested = fields
    .filter((field) => field.name && !axes.includes(field) && field.value.some(({ kind }) => kind === 'group'))
    .filter(({ value }) => !amountOf(value))
    .map(({ name }) => name);
  return { amounts, offset, properties, nested };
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

/** A factor that every coordinate shares is the tile size, and the numbers before it are cells. */
export function sharedFactor(points: readonly CodePoint[]): Stated | undefined {
  const factors = new Set(
    points.flatMap(({ amounts }) => amounts.filter(({ value }) => value !== 0).map(({ factor }) => factor)),
  );
  const [factor] = factors;
  if (!factor || factors.size > 1) return undefined;
  const tileSize = numberIn(factor);
  if (tileSize === undefined) return { units: 'cells', factor: 'tileSize' };
  return Number.isInteger(tileSize) && tileSize >= SMALLEST_TILE
    ? { units: 'cells', tileSize, factor: tileSize }
    : undefined;
}

export function toRawPoint({ amounts, offset, properties, nested }: CodePoint, inCells: boolean): RawPoint {
  const point = pointOfNumbers(amounts.map((amount) => (inCells ? amount.value : multiplied(amount, offset))));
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
