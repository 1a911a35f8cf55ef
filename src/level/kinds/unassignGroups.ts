import type { Level } from '../schema.ts';
import { counted } from '../wording.ts';
import type { Removal } from './definition.ts';
import { GROUPS, mapIn } from './lists.ts';

export function unassignGroups(level: Level, field: 'path' | 'enemy', gone: ReadonlySet<string>): Removal {
  const orphans = GROUPS.all(level).filter((group) => gone.has(group[field])).length;
  return {
    level: mapIn(GROUPS, level, (group) => (gone.has(group[field]) ? { ...group, [field]: '' } : group)),
    effects: orphans > 0 ? [`${counted(orphans, 'group has', 'groups have')} no ${field} now.`] : [],
  };
}
