import type { Answer } from '../../balance/solver/answer.ts';
import { DEFAULT_EFFORT, solve } from '../../balance/solver/solve.ts';
import { TOWER_PRESETS } from '../../level/presets.ts';
import { figure } from '../../level/wording.ts';
import { withoutArt } from '../battles.ts';
import type { Editor } from '../Editor.ts';
import { suggestedGold, withReadyMade } from '../playtest/readyMade.ts';
import { isAsHard, lastSolution, recordSearch, shownAnswer } from './answers.ts';
import { startWork, type WorkContext } from './work.ts';

/** What "Search harder" multiplies the effort by. */
export const HARDER = 4;

/** Searches the level as it was when the work began. If it is edited meanwhile, the answer comes out of date. */
export async function searchIn(editor: Editor, context: WorkContext, effort: number): Promise<Answer> {
  const { level, run, stop, dropped, tell } = context;
  const last = lastSolution(editor);
  const answer = await solve(withoutArt(level), run, { effort, stop, start: last?.better ?? last, onProgress: tell });
  dropped.throwIfAborted();
  recordSearch(editor, { level, answer });
  return answer;
}

export function search(editor: Editor, effort = DEFAULT_EFFORT): Promise<void> {
  return startWork(editor, 'search', (context) => searchIn(editor, context, effort));
}

export function searchHarder(editor: Editor): Promise<void> {
  return search(editor, DEFAULT_EFFORT * HARDER);
}

/** Searches, unless the level's answer is known or on its way. */
export async function ensureAnswer(editor: Editor): Promise<void> {
  const { work } = editor.difficulty.getState();
  const shown = shownAnswer(editor);
  const isAnswered = work ? isAsHard(work.level, editor.settledLevel) : shown?.isFresh;
  if (!isAnswered) await search(editor);
}

/** A level that could not pay for a few of them gets the gold too. */
export function addPresetsAndSearch(editor: Editor): Promise<void> {
  const before = editor.settledLevel;
  editor.edit('Add ready-made towers', (level) =>
    withReadyMade(level, Object.values(TOWER_PRESETS), suggestedGold(level)),
  );
  const { gold } = editor.settledLevel;
  if (gold !== before.gold) editor.notify(`The level now starts with ${figure(gold)} gold, to pay for its towers.`);
  return search(editor);
}

/** Puts the panel, the chart and the watched plan away. The answers are kept. */
export function closeDifficulty(editor: Editor): void {
  editor.difficulty.getState().work?.drop();
  editor.set({ guestPlan: null });
  editor.chrome.setState(({ dock }) => ({ showsDifficulty: false, dock: dock === 'tune' ? 'timeline' : dock }));
}
