import { itemsOf } from '../../level/items.ts';
import { newPlanOf } from '../../level/newPlan.ts';
import type { Level, Step } from '../../level/schema.ts';
import type { Editor } from '../Editor.ts';
import { selectionOf } from '../selection.ts';

/** Adds a game to the level as a plan, with any ready-made towers that it was `played` with, as one undo step. */
export function keepGame(editor: Editor, steps: readonly Step[], opened: Level, played: Level): void {
  const level = editor.settledLevel;
  const borrowed = played.towerTypes.slice(opened.towerTypes.length);
  const loan = borrowed.length > 0 ? { towerTypes: [...level.towerTypes, ...borrowed], gold: played.gold } : {};
  const plan = newPlanOf(level, 'Playtest 1', steps);
  const plans = [...itemsOf(level, 'plan'), plan];
  editor.edit('Keep as a plan', () => ({ ...level, ...loan, plans }), { selection: selectionOf('plan', [plan.id]) });
  if (editor.settledLevel === level) return;
  editor.set({ towersOn: true });
  const also = borrowed.length > 0 ? ' The level now has its ready-made towers and starting gold too.' : '';
  editor.notify(`Kept the game as the plan ${plan.name}.${also}`);
}
