import type { KindWith } from '../kinds/index.ts';
import type { Level, Properties, PropertyValue } from '../schema.ts';
import { patchItems } from './items.ts';

export type Entry = [name: string, value: PropertyValue];
export type PropertyType = 'string' | 'number' | 'boolean';

/** Edits custom properties as entries, so that any name, even `__proto__`, is just a name. A later entry wins. */
export function mapProperties(
  level: Level,
  kind: KindWith<'properties'> | 'level',
  ids: readonly string[],
  change: (entries: Entry[]) => Entry[],
): Level {
  const patch = ({ properties = {} }: { properties?: Properties }): { properties?: Properties } => {
    const entries = change(Object.entries(properties));
    return { properties: entries.length > 0 ? Object.fromEntries(entries) : undefined };
  };
  return kind === 'level' ? { ...level, ...patch(level) } : patchItems(level, kind, ids, patch);
}

export function typeOfValue(value: PropertyValue): PropertyType {
  return typeof value as PropertyType;
}
