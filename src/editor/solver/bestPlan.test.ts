import { expect, test } from 'vitest';
import { fight } from '../../balance/fight.ts';
import { verdictOf } from '../../balance/verdict.ts';
import { removeItems } from '../../level/edits/items.ts';
import { build } from '../../level/testing/planLevel.ts';
import { previewedBattle } from '../Figures.ts';
import { selectedPlan, shownPlan } from '../plans.ts';
import { shownTowersOf } from '../shownTowers.ts';
import { EFFORT, searchingEditor } from '../testing/searching.ts';
import { shownAnswer } from './answers.ts';
import { followPlan, keepPlan, watchPlan } from './bestPlan.ts';
import { search } from './searching.ts';

const OWN = { plans: [{ id: 'own', name: 'Own', steps: [build(1, 1)] }] };
const BEST = { steps: [build(2, 3), build(4, 3)], margin: 2 };

test('the watched plan plays to the verdict of the answer, and the level stays as it is', async () => {
  const { editor } = searchingEditor(OWN);
  const { level } = editor;
  await search(editor, EFFORT);
  const { solution } = shownAnswer(editor);
  watchPlan(editor, solution);
  expect(verdictOf(level, fight(previewedBattle(editor.state)))).toEqual(solution.verdict);
  expect(shownPlan(editor.state).steps).toEqual(solution.steps);
  expect(editor.level).toBe(level);
  expect(editor.state.past).toEqual([]);
});

test('keeping it is one undo step, which does not outdate the answer', async () => {
  const { editor } = searchingEditor(OWN);
  await search(editor, EFFORT);
  const { solution } = shownAnswer(editor);
  watchPlan(editor, solution);
  keepPlan(editor, solution);
  expect(selectedPlan(editor.state)).toMatchObject({ name: 'Best plan', steps: solution.steps });
  expect(shownAnswer(editor).isFresh).toBe(true);
  editor.undo();
  expect(editor.level.plans).toMatchObject([{ id: 'own' }]);
});

test.each([
  ['picking a plan', (editor) => editor.select('plan', ['own'])],
  ['taking the tower tool', (editor) => editor.press('T')],
  ['losing the answer', (editor) => followPlan(editor, undefined)],
])('%s goes back to the level’s own plan', (_, act) => {
  const { editor } = searchingEditor(OWN);
  watchPlan(editor, BEST);
  act(editor);
  expect(shownPlan(editor.state).id).toBe('own');
});

test('a watched plan’s towers cannot be moved or deleted', () => {
  const { editor } = searchingEditor(OWN);
  watchPlan(editor, BEST);
  editor.drag([2, 3], [2, 2]).click([4, 3]).press('Delete');
  expect([editor.state.past, shownPlan(editor.state).steps]).toEqual([[], BEST.steps]);
});

test('watching outlasts the tower type that the plan builds', () => {
  const { editor } = searchingEditor();
  watchPlan(editor, BEST);
  editor.edit('Delete', (level) => removeItems(level, 'towerType', ['archer']).level);
  expect(fight(previewedBattle(editor.state)).towers).toEqual([]);
  expect(shownTowersOf(editor).filter(({ state }) => state === 'standing')).toEqual([]);
});
