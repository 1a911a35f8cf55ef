import { EPSILON } from '../core/internal.ts';
import { tidySum } from '../level/geometry.ts';
import { findItem } from '../level/items.ts';
import type { UnpaidStep } from '../level/problems/index.ts';
import type { Level, Plan } from '../level/schema.ts';
import type { Outcome } from './fight.ts';
import { peakBetween, standingAt } from './history.ts';
import type { StepResult } from './results.ts';

/** Whether a step's turn came, and its gold never did. */
export function isUnpaid({ due, time, refusal }: StepResult): boolean {
  return due < Infinity && time === Infinity && !refusal;
}

/** A plan has one at most, since it holds up the rest. */
export function unpaidStepOf(level: Level, plan: Plan, outcome: Outcome): UnpaidStep | undefined {
  const index = outcome.steps.findIndex(isUnpaid);
  if (index < 0) return undefined;
  const { due } = outcome.steps[index]!;
  const cost = findItem(level, 'towerType', plan.steps[index]!.type)?.cost ?? 0;
  const lacking = Math.max(1, Math.ceil(cost - standingAt(outcome, due).gold - EPSILON));
  const most = peakBetween(outcome, due, Infinity).gold;
  return { index, cost, due, most, enough: tidySum(level.gold, lacking), isCut: outcome.cut !== undefined };
}
