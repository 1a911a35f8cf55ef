import type { PropertyValue } from '../../../level/schema.ts';
import { axisPlaces, typed } from '../words.ts';
import { amountOf, type Amount, type Constants } from './amounts.ts';
import { isGroup, isSign, itemsOf, type Token } from './tokens.ts';

export const POINT_TYPE =
  /vec|point|(pos|position|location|coord|coordinate)$|^(v2|v|p|pt|cell|node|float[23]|int[23]|ccp|offset|tuple|pair|make_pair)$/i;

export interface CodePoint {
  /** Empty where the code has a point that cannot be worked out. */
  amounts: Amount[];
  offset: number;
  /** What it is called, where it is in no list. */
  name?: string;
  key?: string | undefined;
  namesAxes?: boolean;
  properties?: [string, PropertyValue][];
  nested?: string[];
  /** How the leg that arrives here bends: by one or two control points, or as a spline through its neighbours. */
  bend?: CodePoint[] | 'spline';
  /** In and out, relative to the point. */
  handles?: CodePoint[];
  /** What was left out about it. */
  loss?: string;
}

interface Field {
  name: string;
  value: Token[];
  amount: Amount | undefined;
}

export const isRead = ({ amounts }: CodePoint): boolean => amounts.length > 0;
export const unreadPoint = ({ offset }: Token): CodePoint => ({ amounts: [], offset });

/** The point that a token is: `(2, 0)`, `{x: 2, y: 0}`, `Location(2, 0, map)` or `Vector2.Zero`. */
export function pointIn(token: Token, constants: Constants): CodePoint | undefined {
  if (!isGroup(token)) return zeroIn(token);
  const fields = itemsOf(token.inside).map((item) => fieldIn(item, constants));
  const { x, y, z } = axisPlaces(fields.map(({ name }) => name));
  const namesAxes = x >= 0;
  const axes = namesAxes ? [x, y, z].flatMap((place) => fields[place] ?? []) : fields.filter(({ name }) => !name);
  const isFlatType = POINT_TYPE.test(token.text) && !token.text.includes('3');
  const hasOtherArguments = isFlatType && !namesAxes && axes.length > 2 && !axes[2]!.amount;
  const amounts = (hasOtherArguments ? axes.slice(0, 2) : axes).map(({ amount }) => amount);
  if (amounts.length < 2 || amounts.length > 3) return undefined;
  if (!amounts.every((amount) => amount !== undefined)) return namesAxes ? unreadPoint(token) : undefined;
  const loss = hasOtherArguments ? 'The values after x and y were left out.' : undefined;
  const others = fields.filter((field) => field.name && !axes.includes(field));
  return { amounts, offset: token.offset, namesAxes, loss, ...propertiesIn(others) };
}

function fieldIn(item: Token[], constants: Constants): Field {
  const isNamed = isSign(item[1], ':', '=');
  const value = isNamed ? item.slice(2) : item;
  return { name: isNamed ? item[0]!.text : '', value, amount: amountOf(value, constants) };
}

function propertiesIn(fields: Field[]): Pick<CodePoint, 'properties' | 'nested'> {
  const properties: [string, PropertyValue][] = [];
  const nested: string[] = [];
  for (const { name, value, amount } of fields) {
    const only = value.length === 1 ? value[0] : undefined;
    if (amount && !amount.factor) properties.push([name, amount.value]);
    else if (value.some(isGroup)) nested.push(name);
    else if (only && !only.owner) properties.push([name, only.kind === 'text' ? only.text : typed(only.text)]);
  }
  return { properties, nested };
}

function zeroIn({ text, owner, offset }: Token): CodePoint | undefined {
  if (text.toLowerCase() !== 'zero' || !owner || !POINT_TYPE.test(owner.text)) return undefined;
  const length = owner.text.includes('3') ? 3 : 2;
  return { amounts: Array.from({ length }, () => ({ value: 0, factor: '' })), offset };
}

/** The points of `0, 2, 6, 2`. */
export function pairsIn({ inside, offset }: Token, constants: Constants): CodePoint[] | undefined {
  const amounts = itemsOf(inside).map((item) => amountOf(item, constants));
  if (amounts.length % 2 === 1 || !amounts.every((amount) => amount !== undefined)) return undefined;
  return amounts.flatMap((x, at) => (at % 2 === 0 ? { amounts: [x, amounts[at + 1]!], offset } : []));
}
