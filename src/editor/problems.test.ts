import { expect, test } from 'vitest';
import { build, planLevel, sell } from '../level/testing/planLevel.ts';
import { applyFix, goToProblem, markedProblems, shownProblems } from './problems.ts';
import { settled } from './testing/settled.ts';
import { TestEditor } from './testing/TestEditor.ts';

test('the map marks the steps of the selected plan, and going to a problem selects its plan', () => {
  const plans = [1, 2].map((x) => ({ id: `plan${x}`, steps: [sell(x, 3)] }));
  const editor = new TestEditor(planLevel([], { plans }));
  const marked = () => markedProblems(editor).map(({ at }) => at.x);
  expect(marked()).toEqual([1]);
  goToProblem(editor, shownProblems(editor)[1]);
  expect(marked()).toEqual([2]);
});

async function problemsOncePlayed(editor: TestEditor) {
  await Promise.all([settled(editor.figures.battle), settled(editor.figures.plans.others)]);
  return shownProblems(editor);
}

test('the step at which the battle gets stuck is listed alone, in any plan, though kills could have paid for it', async () => {
  // Towers on row 8 reach nobody.
  const steps = [3, 5, 7, 9, 11].map((x, at) => build(x, 8, { at }));
  const plans = [{ id: 'idle' }, { id: 'main', name: 'Main', steps }];
  expect(await problemsOncePlayed(new TestEditor(planLevel([], { gold: 60, plans })))).toMatchObject([
    {
      text: 'Step 2 of Main (Build Archer at 5, 8) is never paid for. It costs 50 gold, and from its turn at 0:01.0 there is never more than 10. It holds up 3 later steps.',
      subject: { kind: 'step', id: '1 main' },
      fix: { label: 'Start with 100 gold' },
    },
  ]);
});

test('the fix for a first tower with no gold is to start with its cost, and the plan is kept', async () => {
  const editor = new TestEditor(planLevel([build(2, 3)], { gold: 0 }));
  const { plans } = editor.level;
  applyFix(editor, (await problemsOncePlayed(editor))[0].fix);
  expect([await problemsOncePlayed(editor), editor.level.gold, editor.level.plans]).toEqual([[], 50, plans]);
});

test('a stuck step is no longer listed once it is deleted, even before the plan is played again', async () => {
  const editor = new TestEditor(planLevel([build(2, 3), build(4, 3, { type: 'cannon' })]));
  goToProblem(editor, (await problemsOncePlayed(editor))[0]);
  expect(shownProblems(editor.run('delete'))).toEqual([]);
});
