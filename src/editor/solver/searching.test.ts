import { expect, test } from 'vitest';
import { patchItems } from '../../level/edits/items.ts';
import { planLevel } from '../../level/testing/planLevel.ts';
import { Document } from '../Document.ts';
import { during, EFFORT, searchingEditor, setGold } from '../testing/searching.ts';
import { TestEditor } from '../testing/TestEditor.ts';
import { isAsHard, shownAnswer } from './answers.ts';
import { addPresetsAndSearch, closeDifficulty, ensureAnswer, search } from './searching.ts';

const hasPlan = (work) => work.best !== undefined;

test('it leaves a core free, and the answer is the same on any number of them', async () => {
  const answers = [];
  for (const [cores, workers] of [
    [1, 1],
    [2, 1],
    [3, 2],
  ]) {
    const { editor, seen } = searchingEditor({}, cores);
    await search(editor, EFFORT);
    expect(seen.mostAtOnce).toBe(workers);
    answers.push(shownAnswer(editor).solution);
  }
  expect(answers[0].margin).toBeGreaterThan(1);
  expect(answers).toEqual([answers[0], answers[0], answers[0]]);
});

test('stopping keeps the best so far', async () => {
  const { editor } = searchingEditor();
  let soFar;
  during(editor, hasPlan, (work) => {
    soFar = work.best;
    work.stop();
  });
  await search(editor);
  const { isFresh, solution } = shownAnswer(editor);
  expect([isFresh, solution.wasStopped, editor.difficulty.getState().work]).toEqual([true, true, null]);
  expect(solution.margin).toBeGreaterThanOrEqual(soFar.margin);
});

test('an edit outdates the answer, the next search starts from its plan, and undo finds it again', async () => {
  const { editor, seen } = searchingEditor();
  await search(editor, EFFORT);
  const first = shownAnswer(editor).solution;
  setGold(editor, 200);
  expect(shownAnswer(editor)).toMatchObject({ isFresh: false, solution: first });

  seen.tasks.length = 0;
  await search(editor, EFFORT);
  expect(seen.tasks.find(({ name }) => name === 'adopt').args[1].steps).toEqual(first.steps);
  expect(shownAnswer(editor).solution.margin).toBeGreaterThan(first.margin);
  editor.undo();
  expect(shownAnswer(editor)).toMatchObject({ isFresh: true, solution: first });

  seen.tasks.length = 0;
  await ensureAnswer(editor);
  expect(seen.tasks).toEqual([]);
});

test('only what bears on a battle outdates an answer', () => {
  const level = planLevel();
  const slot = { id: 'm', name: '', kind: 'slot', x: 1, y: 1 };
  const same = [
    { ...level, name: 'Other', plans: [] },
    { ...level, markers: [{ ...slot, kind: 'chest' }] },
    patchItems(level, 'enemy', ['grunt'], { name: 'Orc', color: '#123456' }),
  ];
  const other = [
    { ...level, lives: 1 },
    { ...level, markers: [slot] },
    { ...level, waves: level.waves.toReversed() },
    patchItems(level, 'enemy', ['grunt'], { armor: 3 }),
    patchItems(level, 'towerType', ['archer'], { cost: 49 }),
  ];
  expect(same.map((each) => isAsHard(level, each))).toEqual(same.map(() => true));
  expect(other.map((each) => isAsHard(level, each))).toEqual(other.map(() => false));
});

test('an answer that comes after an edit is out of date until that is undone', async () => {
  const { editor } = searchingEditor();
  during(editor, hasPlan, () => setGold(editor, 500));
  await search(editor, EFFORT);
  expect(shownAnswer(editor).isFresh).toBe(false);
  editor.undo();
  expect(shownAnswer(editor).isFresh).toBe(true);
});

test.each([
  ['opening another level', (editor) => editor.open(new Document(planLevel()))],
  ['closing the panel', closeDifficulty],
])('%s drops the search and leaves no answer', async (_, act) => {
  const { editor, seen } = searchingEditor();
  during(editor, hasPlan, () => queueMicrotask(() => act(editor)));
  await search(editor);
  expect(editor.difficulty.getState()).toMatchObject({ searches: [], work: null, failure: null });
  expect(seen.tasks.map(({ name }) => name)).not.toContain('climb');
});

test('a new search takes the place of one under way', async () => {
  const { editor } = searchingEditor();
  const first = search(editor);
  setGold(editor, 150);
  await Promise.all([first, search(editor, EFFORT)]);
  expect(editor.difficulty.getState().searches.map(({ level }) => level.gold)).toEqual([150]);
});

test('a level that is opened while the search loads is not searched', async () => {
  const { editor, seen } = searchingEditor();
  editor.run('solve').open(new Document(planLevel()));
  await editor.idle();
  expect([seen.tasks, editor.chrome.getState().showsDifficulty]).toEqual([[], false]);
});

test('a worker that fails gives its cause', async () => {
  const editor = new TestEditor(planLevel(), undefined, () => Promise.reject(new Error('It broke.')));
  await search(editor);
  expect(editor.difficulty.getState()).toMatchObject({ work: null, failure: 'The search failed. It broke.' });
});

test('a level with no tower types can take the ready-made ones and gold for them, in one undo step', async () => {
  const { editor } = searchingEditor({ towerTypes: [], gold: 0 });
  await search(editor);
  expect(shownAnswer(editor).solution.nothingToBuy).toBe('The level has no tower types.');
  during(editor, hasPlan, (work) => work.stop());
  await addPresetsAndSearch(editor);
  expect(shownAnswer(editor).solution.margin).toBeGreaterThan(1);
  expect(editor.chrome.getState().notice.text).toMatch(/starts with 200 gold/);
  editor.undo();
  expect([editor.level.towerTypes, editor.level.gold]).toEqual([[], 0]);
});
