import { patchItems } from './edits/items.ts';
import { itemsOf } from './items.ts';
import { newPlanOf } from './newPlan.ts';
import { sameData } from './sameData.ts';
import type { Level, Plan, Step } from './schema.ts';

export const TUNED_PLAN = 'Tuned against';

export function tunedPlanOf(level: Level): Plan | undefined {
  return itemsOf(level, 'plan').findLast(({ name }) => name === TUNED_PLAN);
}

/** Stores the plan that a tuning rests on, for later searches to keep to. It replaces the last tuning's. */
export function withTunedPlan(level: Level, steps: readonly Step[]): Level {
  const last = tunedPlanOf(level);
  if (sameData(last?.steps ?? [], steps)) return level;
  if (last) return patchItems(level, 'plan', [last.id], { steps: [...steps] });
  return { ...level, plans: [...itemsOf(level, 'plan'), newPlanOf(level, TUNED_PLAN, steps)] };
}
