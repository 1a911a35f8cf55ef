import type { BestPlan } from '../../balance/solver/answer.ts';
import { itemsOf } from '../../level/items.ts';
import { newPlanOf } from '../../level/newPlan.ts';
import { sameData } from '../../level/sameData.ts';
import type { Level, Plan } from '../../level/schema.ts';
import { nameOf } from '../../level/wording.ts';
import { choosePlan } from '../commands/plans.ts';
import type { Editor } from '../Editor.ts';
import { chooseTool } from '../input.ts';
import { autoplay, seek } from '../playback.ts';
import { planPointedAt } from '../selection.ts';
import { showInDock } from '../panels.ts';

const NAME = 'Best plan';

/** No plan of a level has an empty id. */
export function guestOf(level: Level, best: BestPlan): Plan {
  return { id: '', name: keptPlan(level, best)?.name ?? NAME, steps: [...best.steps] };
}

/** Plays a plan on the map and the timeline from the start, and leaves the level alone. */
export function watchPlan(editor: Editor, best: BestPlan): void {
  if (editor.state.tool === 'tower') chooseTool(editor, 'select');
  if (planPointedAt(editor.state.selection) !== undefined) editor.select('level');
  editor.set({ guestPlan: guestOf(editor.settledLevel, best), towersOn: true, loopedWave: null });
  showInDock(editor, 'timeline');
  seek(editor, 0);
  autoplay(editor);
}

/** Whoever is watching goes on with this plan, or with none. */
export function followPlan(editor: Editor, best: BestPlan | undefined): void {
  const { guestPlan } = editor.state;
  if (guestPlan && !sameData(guestPlan.steps, best?.steps))
    editor.set({ guestPlan: best ? guestOf(editor.settledLevel, best) : null });
}

/** The level's own plan with these very steps. */
export function keptPlan(level: Level, { steps }: BestPlan): Plan | undefined {
  return itemsOf(level, 'plan').find((plan) => sameData(plan.steps, steps));
}

export function keepPlan(editor: Editor, best: BestPlan): void {
  editor.edit('Keep the best plan', (level) => ({
    ...level,
    plans: [...itemsOf(level, 'plan'), newPlanOf(level, NAME, best.steps)],
  }));
  const plan = keptPlan(editor.settledLevel, best);
  // The editor has refused the edit, and said why.
  if (!plan) return;
  choosePlan(editor, plan.id);
  editor.set({ towersOn: true });
  editor.notify(`Kept as “${nameOf(plan)}”. The timeline now plays it.`);
}
