import type { Level } from '../level/schema.ts';

/** A job answers with only the parts of a level that it changed, so that undo can share the rest. */
export function changedParts(before: Level, after: Level): Partial<Level> {
  return Object.fromEntries(Object.entries(after).filter(([key, value]) => value !== before[key as keyof Level]));
}
