import { buildableTypes } from '../level/edits/steps.ts';
import { findItem, itemsOf } from '../level/items.ts';
import { stepId } from '../level/kinds/step.ts';
import { readPlan, type PlanTower } from '../level/planTowers.ts';
import type { Plan, TowerType } from '../level/schema.ts';
import { selectedIds, selectedSteps, selectionOf, type Selection } from './selection.ts';
import type { EditorState } from './state.ts';

/** The plan that is played and added to, whatever else is selected. None is while a guest is watched. */
export function selectedPlan({ level, plan, guestPlan }: EditorState): Plan | undefined {
  return plan === null || guestPlan ? undefined : (findItem(level, 'plan', plan) ?? itemsOf(level, 'plan')[0]);
}

/** The plan on the map and the timeline. */
export function shownPlan(state: EditorState): Plan | undefined {
  return state.guestPlan ?? selectedPlan(state);
}

/** The shown plan, unless the preview is without towers. */
export function playedPlan(state: EditorState): Plan | undefined {
  return state.towersOn ? shownPlan(state) : undefined;
}

export function hasDefence(state: EditorState): boolean {
  return state.level.towers.length > 0 || (shownPlan(state)?.steps.length ?? 0) > 0;
}

/** Whether the preview has towers, or a plan that does anything. */
export function isDefended(state: EditorState): boolean {
  return state.towersOn && hasDefence(state);
}

/** The types that the tower tool can place. */
export function offeredTypes(state: EditorState): TowerType[] {
  return selectedPlan(state) ? buildableTypes(state.level) : state.level.towerTypes;
}

/** The one tower that is selected, itself or by a step of it, as the selected plan knows it. */
export function selectedPlanTower(state: EditorState): PlanTower | undefined {
  const { level, selection } = state;
  const plan = selectedPlan(state);
  if (!plan || selection.ids.length !== 1) return undefined;
  const { towers, towerOf } = readPlan(level, plan);
  const [step] = selectedSteps(state);
  const [id] = selectedIds(selection, 'tower');
  if (step) return towerOf[step.index];
  return id === undefined ? undefined : towers.find(({ starting }) => starting?.id === id);
}

/** A tower that a plan builds is selected by its build step. */
export function selectionOfTower(plan: Plan, { starting, steps }: PlanTower): Selection {
  return starting ? selectionOf('tower', [starting.id]) : selectionOfStep(plan, steps[0]!);
}

export function selectionOfStep(plan: Plan, index: number): Selection {
  return selectionOf('step', [stepId(plan, index)]);
}
