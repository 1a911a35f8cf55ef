import { removeItems } from '../edits/items.ts';
import { mapItems } from '../items.ts';
import type { Family } from '../kinds/families.ts';
import type { Items, Kind } from '../kinds/index.ts';
import type { Level, TowerType } from '../schema.ts';
import { without } from '../without.ts';
import type { Problem } from './check.ts';

/** Takes some children from an enemy, or some upgrades from a tower type. */
export function dropRelatives<K extends 'enemy' | 'towerType'>(
  level: Level,
  kind: K,
  { redirect }: Family<Items[K]>,
  owner: string,
  ids: string[],
): Level {
  const gone = new Set(ids);
  return mapItems(level, kind, (item) =>
    item.id === owner ? redirect(item, (id) => (gone.has(id) ? undefined : id)) : item,
  );
}

/** A fix that deletes one item. */
export function deleting(label: string, kind: Kind | 'link', id: string): Problem['fix'] {
  return { label, apply: (level) => removeItems(level, kind, [id]).level };
}

/** A fix that takes a field from a tower type, which then has its default. */
export function resetting(label: string, id: string, field: keyof TowerType): Problem['fix'] {
  return {
    label,
    apply: (level) => mapItems(level, 'towerType', (type) => (type.id === id ? without(type, field) : type)),
  };
}
