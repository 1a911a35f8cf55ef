import { itemsOf } from '../../level/items.ts';
import { newPlanOf } from '../../level/newPlan.ts';
import type { Level, Step } from '../../level/schema.ts';
import type { Editor } from '../Editor.ts';
import { seek } from '../playback.ts';
import { selectionOf } from '../selection.ts';

export interface PlayedGame {
  /** With any ready-made towers that the player took. */
  readonly played: Level;
  readonly steps: readonly Step[];
  /** How far it got, in seconds. */
  readonly time: number;
}

/** Adds a game of the level as it was `opened` as a plan, in one undo step, and pauses the preview where it got to. */
export function keepGame(editor: Editor, opened: Level, { played, steps, time }: PlayedGame): void {
  const level = editor.settledLevel;
  const borrowed = played.towerTypes.slice(opened.towerTypes.length);
  const withBorrowed = borrowed.length > 0 ? { towerTypes: [...level.towerTypes, ...borrowed], gold: played.gold } : {};
  const plan = newPlanOf(level, 'Playtest 1', steps);
  const plans = [...itemsOf(level, 'plan'), plan];
  editor.edit('Keep as a plan', () => ({ ...level, ...withBorrowed, plans }), {
    selection: selectionOf('plan', [plan.id]),
  });
  if (editor.settledLevel === level) return;
  editor.set({ towersOn: true, playing: false });
  seek(editor, time);
  const also = borrowed.length > 0 ? ' The level now has its ready-made towers and starting gold too.' : '';
  editor.notify(`Kept the game as the plan ${plan.name}.${also}`);
}
