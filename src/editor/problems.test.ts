import { expect, test } from 'vitest';
import { planLevel, sell } from '../level/testing/planLevel.ts';
import { goToProblem, markedProblems, shownProblems } from './problems.ts';
import { TestEditor } from './testing/TestEditor.ts';

test('the map marks the steps of the selected plan, and going to a problem selects its plan', () => {
  const plans = [1, 2].map((x) => ({ id: `plan${x}`, steps: [sell(x, 3)] }));
  const editor = new TestEditor(planLevel([], { plans }));
  const marked = () => markedProblems(editor.state).map(({ at }) => at.x);
  expect(marked()).toEqual([1]);
  goToProblem(editor, shownProblems(editor.state)[1]);
  expect(marked()).toEqual([2]);
});
