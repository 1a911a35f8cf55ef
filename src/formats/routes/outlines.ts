import type { Properties } from '../../core/internal.ts';
import { isScalar, type Scalar } from '../shape.ts';
import type { Outline } from '../write/outline.ts';
import { PastLimit } from './PastLimit.ts';

export type Fields = Record<string, Scalar | Outline | undefined>;

/** Fields that are undefined are left out. */
export function object(fields: Fields, properties: Properties = {}): Outline {
  const entries: [string, Outline][] = [];
  for (const [key, value] of Object.entries(fields)) {
    if (typeof value === 'number' && !Number.isFinite(value)) {
      throw new PastLimit(`A value of "${key}" is past the limit of what a number can hold.`);
    }
    if (value !== undefined) entries.push([key, typeof value === 'object' ? value : { kind: 'scalar', value }]);
  }
  const own = Object.entries(properties).filter((entry): entry is [string, Scalar] => isScalar(entry[1]));
  if (own.length > 0) {
    // As in a level file, they come before the long lists.
    const firstList = entries.findIndex(([, value]) => value.kind === 'list');
    entries.splice(firstList < 0 ? entries.length : firstList, 0, ['properties', { kind: 'properties', entries: own }]);
  }
  return { kind: 'object', entries, terse: false };
}

export function list<T>(
  memberName: string,
  items: readonly T[],
  outline: (item: T, index: number) => Outline,
): Outline {
  return { kind: 'list', memberName, mapMembers: (write) => items.map((item, index) => write(outline(item, index))) };
}

export function numbers(values: number[]): Outline {
  return { kind: 'numbers', values };
}
