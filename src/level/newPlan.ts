import { itemsOf, newIds } from './items.ts';
import type { Level, Plan, Step } from './schema.ts';
import { freeName } from './wording.ts';

/** A plan for these steps, with an id and a name that the level does not have yet. */
export function newPlanOf(level: Level, name: string, steps: readonly Step[]): Plan {
  return { id: newIds(level, 'plan')(), name: freeName(name, itemsOf(level, 'plan')), steps: [...steps] };
}
