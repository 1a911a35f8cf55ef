import { findProblems, type Problem } from '../level/problems/index.ts';
import type { Editor } from './Editor.ts';
import { chooseTool } from './input.ts';
import { playedPlan } from './plans.ts';
import type { EditorState } from './state.ts';
import { bringIntoView } from './view.ts';
import { pavingEffects } from '../level/edits/road.ts';
import { idsOf } from '../level/kinds/lists.ts';
import { planIdOf } from '../level/kinds/step.ts';
import { namesOf } from '../level/wording.ts';
import { editWithEffects } from './commands/selection.ts';

/** The problems of the level as it last stood at rest: not in mid-drag, nor at a path's lone first point. */
export function shownProblems({ level, gesture, drawing, past }: EditorState): Problem[] {
  const beforeFirstPoint = drawing?.steps === 1 ? past.at(-1) : undefined;
  return findProblems((gesture ?? beforeFirstPoint)?.level ?? level);
}

/** Those for the map, which shows the steps of one plan at most. */
export function markedProblems(state: EditorState): Problem[] {
  const plan = playedPlan(state)?.id;
  return shownProblems(state).filter(({ subject }) => subject.kind !== 'step' || planIdOf(subject.id) === plan);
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
