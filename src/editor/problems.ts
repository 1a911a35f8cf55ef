import { findProblems, stepNeverPaid, type Problem } from '../level/problems/index.ts';
import type { Editor } from './Editor.ts';
import { chooseTool } from './input.ts';
import { playedPlan } from './plans.ts';
import { bringIntoView } from './view.ts';
import { pavingEffects } from '../level/edits/road.ts';
import { itemsOf } from '../level/items.ts';
import { idsOf } from '../level/kinds/lists.ts';
import { planIdOf } from '../level/kinds/step.ts';
import { namesOf } from '../level/wording.ts';
import { editWithEffects } from './commands/selection.ts';

/** The problems of the level as it last stood at rest: not in mid-drag, nor at a path's lone first point. */
export function shownProblems(editor: Editor): Problem[] {
  const { level: now, gesture, drawing, past } = editor.state;
  const beforeFirstPoint = drawing?.steps === 1 ? past.at(-1) : undefined;
  const { level } = gesture ?? beforeFirstPoint ?? { level: now };
  const results = editor.figures.plans.store.getState();
  return editor.cache.get(shownProblems, [level, results], () => [
    ...findProblems(level),
    ...itemsOf(level, 'plan').flatMap((plan, planIndex) => {
      const result = results.get(plan.id);
      if (!result?.unpaid) return [];
      // Until a changed plan has been played, the step that was stuck is taken to be so still, as on the timeline.
      const index = plan.steps.indexOf(result.plan.steps[result.unpaid.index]!);
      return index < 0 ? [] : stepNeverPaid(level, planIndex, { ...result.unpaid, index });
    }),
  ]);
}

/** Those for the map, which shows the steps of one plan at most. */
export function markedProblems(editor: Editor): Problem[] {
  const plan = playedPlan(editor.state)?.id;
  return shownProblems(editor).filter(({ subject }) => subject.kind !== 'step' || planIdOf(subject.id) === plan);
}

export function goToProblem(editor: Editor, { subject, at }: Problem): void {
  chooseTool(editor, 'select');
  editor.select(subject.kind, subject.kind === 'level' ? [] : [subject.id]);
  if (at) bringIntoView(editor, at);
}

/** Also says what the fix's label does not: an obstacle that is paved over, or a path that a join leaves spare. */
export function applyFix(editor: Editor, { label, apply }: NonNullable<Problem['fix']>): void {
  const before = editor.settledLevel;
  const level = apply(before);
  const kept = new Set(idsOf(level.paths));
  const gone = before.paths.filter(({ id }) => !kept.has(id));
  const effects = pavingEffects(before, level);
  if (gone.length > 0) effects.push(`Deleted ${namesOf(gone, 'path')}.`);
  editWithEffects(editor, label, { level, effects });
}
