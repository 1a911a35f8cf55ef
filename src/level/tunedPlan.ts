import { patchItems } from './edits/items.ts';
import { itemsOf } from './items.ts';
import { newPlanOf } from './newPlan.ts';
import { sameData } from './sameData.ts';
import type { Level, Step } from './schema.ts';

export const TUNED_PLAN = 'Tuned against';

/** Stores the plan that a tuning rests on, for later searches to start from. It replaces the last tuning's. */
export function withTunedPlan(level: Level, steps: readonly Step[]): Level {
  const plans = itemsOf(level, 'plan');
  const last = plans.findLast(({ name }) => name === TUNED_PLAN);
  if (sameData(last?.steps ?? [], steps)) return level;
  if (last) return patchItems(level, 'plan', [last.id], { steps: [...steps] });
  return { ...level, plans: [...plans, newPlanOf(level, TUNED_PLAN, steps)] };
}
