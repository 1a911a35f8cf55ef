import { derived } from '../derived.ts';
import { readPlan, strandedSteps } from '../planTowers.ts';
import type { Level, Plan, Step } from '../schema.ts';
import { counted } from '../wording.ts';
import type { Edited, Selectable } from './definition.ts';
import { mapIn, PLANS } from './lists.ts';

export interface PlanStep {
  id: string;
  plan: Plan;
  index: number;
  step: Step;
}

/** Steps have no id of their own, so a selection names one by its place in its plan. */
export function stepId(plan: Pick<Plan, 'id'>, index: number): string {
  return `${index} ${plan.id}`;
}

export function planIdOf(step: string): string {
  return step.slice(step.indexOf(' ') + 1);
}

/** Gives a plan other steps, and says if that leaves some of them without the tower that they were for. */
export function withSteps(level: Level, plan: Plan, steps: Step[]): Edited {
  const changed = { ...plan, steps };
  const stranded = strandedSteps(level, changed) - strandedSteps(level, plan);
  return {
    level: mapIn(PLANS, level, (each) => (each.id === plan.id ? changed : each)),
    effects:
      stranded > 0
        ? [
            `${counted(stranded, 'step no longer fits its tower', 'steps no longer fit their tower')}, and will be skipped.`,
          ]
        : [],
  };
}

function removeFrom(level: Level, plan: Plan, ids: ReadonlySet<string>): Edited {
  const asked = plan.steps.flatMap((_, index) => (ids.has(stepId(plan, index)) ? index : []));
  if (asked.length === 0) return { level, effects: [] };
  const { towerOf } = readPlan(level, plan);
  const gone = new Set(asked.flatMap((i) => (plan.steps[i]!.do === 'build' && towerOf[i]?.steps) || i));
  const edited = withSteps(
    level,
    plan,
    plan.steps.filter((_, index) => !gone.has(index)),
  );
  const others = gone.size - asked.length;
  if (others === 0) return edited;
  return {
    ...edited,
    effects: [`${counted(others, 'later step')} of the same tower went with it.`, ...edited.effects],
  };
}

export const stepKind: Selectable<PlanStep> = {
  nouns: ['step'],
  all: derived(
    (level) => [level.plans],
    (level) =>
      PLANS.all(level).flatMap((plan) =>
        plan.steps.map((step, index) => ({ id: stepId(plan, index), plan, index, step })),
      ),
  ),
  remove: (level, ids) =>
    PLANS.all(level).reduce<Edited>(
      (before, plan) => {
        const after = removeFrom(before.level, plan, ids);
        return { level: after.level, effects: [...before.effects, ...after.effects] };
      },
      { level, effects: [] },
    ),
};
