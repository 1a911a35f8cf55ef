import { mapItems } from '../items.ts';
import type { Items } from '../kinds/index.ts';
import type { Family } from '../kinds/references.ts';
import type { Level } from '../schema.ts';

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
