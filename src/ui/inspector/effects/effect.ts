import type { ComponentType } from 'react';
import type { Level } from '../../../level/schema.ts';
import type { Option } from '../../fields/choices.tsx';
import type { NumberFieldProps } from '../../fields/NumberField.tsx';

type Control =
  | Pick<NumberFieldProps, 'unit' | 'min' | 'max' | 'whole' | 'step' | 'help'>
  | { options: readonly Option<string>[] }
  | { suggestions: (level: Level) => string[]; placeholder: string };

/** `part` names the member that it edits, in a value that has several. */
export type EffectField<Value> = Control & { label: string; part?: keyof Value & string };

interface EffectAt<Item, Key extends keyof Item> {
  key: Key;
  name: string;
  /** Explains it in a line. */
  about: string;
  /** What it starts as. For a switch, the value that counts as having the effect. */
  initial: (item: Item, level: Level) => NonNullable<Item[Key]>;
  fields?: EffectField<NonNullable<Item[Key]>>[];
  /** Edits a value that is a list, for one item at a time. */
  List?: ComponentType<{ item: Item }>;
}

/** An optional field of an enemy or a tower type, which its inspector shows only once it has been added. */
export type Effect<Item> = { [Key in keyof Item]-?: EffectAt<Item, Key> }[keyof Item];

export function hasEffect<Item>(level: Level, item: Item, { key, initial }: Effect<Item>): boolean {
  return typeof item[key] === 'boolean' ? item[key] === initial(item, level) : item[key] !== undefined;
}

/** Every damage type that the level names, those that towers deal first. */
export function damageTypesOf({ towerTypes, enemies }: Level): string[] {
  const resisted = enemies.flatMap(({ resistances = [] }) => resistances.map(({ type }) => type));
  return [...new Set([...towerTypes.map(({ damageType = '' }) => damageType), ...resisted])].filter(Boolean);
}
