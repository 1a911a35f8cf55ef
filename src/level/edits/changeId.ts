import { mapItems } from '../items.ts';
import type { Level } from '../schema.ts';
import { patchItems } from './items.ts';

/** Gives a path or an enemy another id, which must be free. The groups that use it follow. */
export function changeId(level: Level, kind: 'path' | 'enemy', from: string, to: string): Level {
  const changed = patchItems(level, kind, [from], { id: to });
  return mapItems(changed, 'group', (group) => (group[kind] === from ? { ...group, [kind]: to } : group));
}
