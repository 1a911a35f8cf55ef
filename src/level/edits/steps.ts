import { clamp } from '../geometry.ts';
import type { Edited } from '../kinds/definition.ts';
import { stepId, withSteps } from '../kinds/step.ts';
import { placeOf, readPlan, slotsOf, stageOf, upgradesFrom } from '../planTowers.ts';
import type { Level, Plan, Step, TowerType } from '../schema.ts';

export function buildableTypes(level: Level): TowerType[] {
  return level.towerTypes.filter(({ buildable = true }) => buildable);
}

/** The first and last index that a step may take without passing another step of its own tower. */
export function roomOfStep(level: Level, plan: Plan, index: number): [first: number, last: number] {
  const own = readPlan(level, plan).towerOf[index]?.steps ?? [];
  const [before = -1, after = plan.steps.length] = [own.findLast((i) => i < index), own.find((i) => i > index)];
  return [before + 1, after - 1];
}

/** Moves a step as near to another index as the other steps of its tower allow. `step` may stand in for it there. */
export function moveStep(
  level: Level,
  plan: Plan,
  from: number,
  to: number,
  step = plan.steps[from]!,
): Edited & { index: number } {
  const index = clamp(to, ...roomOfStep(level, plan, from));
  return { ...withSteps(level, plan, plan.steps.toSpliced(from, 1).toSpliced(index, 0, step)), index };
}

/** Only the fields that its action takes, with a first choice for any that it lacks. */
function fitted(level: Level, plan: Plan, index: number, { type, x, y, wave, ...rest }: Step): Step {
  const step = { ...rest, ...(wave && { wave }) };
  if (step.do === 'call') return step;
  const place = { x: x ?? slotsOf(level)[0]?.x ?? 0, y: y ?? slotsOf(level)[0]?.y ?? 0 };
  if (step.do === 'sell') return { ...step, ...place };
  if (step.do === plan.steps[index]!.do) return { ...step, ...place, ...(type !== undefined && { type }) };
  const changed = { ...plan, steps: plan.steps.with(index, { ...step, ...place }) };
  const tower = readPlan(level, changed).towerOf[index];
  const choices =
    step.do === 'build'
      ? buildableTypes(level)
      : upgradesFrom(level, tower && stageOf(level, changed, tower, index).type);
  const chosen = choices.find(({ id }) => id === type)?.id ?? choices[0]?.id ?? type;
  return { ...step, ...place, ...(chosen !== undefined && { type: chosen }) };
}

/** Sets fields of some steps of a plan. An empty `wave` is none. A build step takes its tower's other steps along. */
export function patchSteps(
  level: Level,
  plan: Plan,
  ids: readonly string[],
  patch: Partial<Step> | ((step: Step) => Partial<Step>),
): Edited {
  const wanted = new Set(ids);
  const { towerOf } = readPlan(level, plan);
  const steps = [...plan.steps];
  plan.steps.forEach((old, index) => {
    if (!wanted.has(stepId(plan, index))) return;
    const changes = typeof patch === 'function' ? patch(old) : patch;
    const step = (steps[index] = fitted(level, plan, index, { ...steps[index]!, ...changes }));
    if (old.do !== 'build' || (changes.x === undefined && changes.y === undefined)) return;
    for (const later of towerOf[index]?.steps.slice(1) ?? []) steps[later] = { ...steps[later]!, ...placeOf(step) };
  });
  return withSteps(level, plan, steps);
}
