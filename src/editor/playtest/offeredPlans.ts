import { itemsOf } from '../../level/items.ts';
import { sameData } from '../../level/sameData.ts';
import type { Editor } from '../Editor.ts';
import { selectedPlan } from '../plans.ts';
import { freshSolution } from '../solver/answers.ts';
import { guestOf } from '../solver/bestPlan.ts';
import type { OfferedPlans } from './laterWave.ts';

/** The best plan that the search has found, and the level's own. The one on the editor's map is preferred. */
export function offeredPlans(editor: Editor): OfferedPlans {
  const { state } = editor;
  const own = itemsOf(editor.settledLevel, 'plan');
  const solution = freshSolution(editor);
  const found = state.guestPlan ?? (solution?.steps.length ? guestOf(state.level, solution) : undefined);
  const kept = found && own.find(({ steps }) => sameData(steps, found.steps));
  return {
    all: found && !kept ? [found, ...own] : own,
    preferred: state.guestPlan ? (kept ?? found) : selectedPlan(state),
  };
}
