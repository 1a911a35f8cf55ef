import { planLevel } from '../../level/testing/planLevel.ts';
import { runHere, TestEditor } from './TestEditor.ts';

/** Enough to get past the first plan, and little more. */
export const EFFORT = 2;

/** An editor on a small level without plans. It notes the tasks of its searches, and the most that ran at once. */
export function searchingEditor(more = {}, cores = 4) {
  const seen = { tasks: [] as { name: string; args: unknown[] }[], running: 0, mostAtOnce: 0 };
  const editor = new TestEditor(
    planLevel([], { plans: [], tickRate: 10, ...more }),
    undefined,
    async (name, args, ...rest) => {
      if (name !== 'searchTask') return runHere(name, args, ...rest);
      seen.tasks.push({ name: args[0], args: args[1] });
      seen.mostAtOnce = Math.max(seen.mostAtOnce, ++seen.running);
      return runHere(name, args, ...rest).finally(() => seen.running--);
    },
  );
  Object.assign(editor.host, { cores });
  return { editor, seen };
}

/** Acts once, as soon as the work under way has come so far. */
export function during(editor: TestEditor, hasCome, act) {
  const stop = editor.difficulty.subscribe(({ work }) => {
    if (!work || !hasCome(work)) return;
    stop();
    act(work);
  });
}

export function setGold(editor: TestEditor, gold: number) {
  editor.edit('Change gold', (level) => ({ ...level, gold }));
}
