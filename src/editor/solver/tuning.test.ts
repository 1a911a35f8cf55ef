import { expect, test, vi } from 'vitest';
import { CURVES } from '../../balance/solver/curves.ts';
import { TOLERANCE, whyNotTunable } from '../../balance/solver/tune.ts';
import { patchItems } from '../../level/edits/items.ts';
import { build, planFile } from '../../level/testing/planLevel.ts';
import { selectedPlan } from '../plans.ts';
import { during, EFFORT, searchingEditor, setGold } from '../testing/searching.ts';
import { shownAnswer } from './answers.ts';
import { search } from './searching.ts';
import { pickCurve, setTargets, tuneWaves } from './tuning.ts';

const factorsOf = ({ level }) => level.waves.map(({ groups }) => groups[0]?.healthFactor);
const isTuning = (work) => work.round > 0;

test('tuning to a curve is one undo step, and both sides of it have their answer', async () => {
  const { editor } = searchingEditor();
  const { level } = editor;
  pickCurve(editor, CURVES.rising);
  await tuneWaves(editor, EFFORT);
  const { isFresh, tuned, solution } = shownAnswer(editor);
  expect([isFresh, editor.state.past.length]).toEqual([true, 1]);
  for (const [i, target] of CURVES.rising.targets(2).entries())
    expect(Math.abs(solution.waves[i].margin / target - 1)).toBeLessThanOrEqual(TOLERANCE);
  expect(editor.chrome.getState().notice.text).toBe('Tuned. The plan used is kept as “Tuned against”.');
  await search(editor, EFFORT);
  expect(shownAnswer(editor).tuned).toBe(tuned);

  editor.undo();
  expect(editor.level).toBe(level);
  expect(shownAnswer(editor).isFresh).toBe(true);
  expect(shownAnswer(editor).solution.waves.map(({ margin }) => margin)).toEqual(
    tuned.waves.map(({ before }) => before),
  );
});

test('the best plan is stored after the designer’s, and the next tuning replaces it unless it is renamed', async () => {
  const { editor } = searchingEditor({ plans: [{ id: 'own', name: 'Own', steps: [build(1, 1)] }] });
  const tuneTo = async (curve) => {
    pickCurve(editor, curve);
    await tuneWaves(editor, EFFORT);
    expect(editor.level.plans.at(-1).steps).toEqual(shownAnswer(editor).solution.steps);
    expect(selectedPlan(editor.state).id).toBe('own');
    return editor.level.plans.map(({ name }) => name);
  };
  const changeStored = (patch) =>
    editor.edit('Change', (level) => patchItems(level, 'plan', [level.plans[1].id], patch));
  expect(await tuneTo(CURVES.rising)).toEqual(['Own', 'Tuned against']);
  changeStored({ steps: [] });
  expect(await tuneTo(CURVES.steady)).toEqual(['Own', 'Tuned against']);
  changeStored({ name: 'Mine' });
  expect(await tuneTo(CURVES.rising)).toEqual(['Own', 'Mine', 'Tuned against']);
});

test('a level with no tower and nothing to build is left alone', async () => {
  const { editor } = searchingEditor({ towerTypes: [] });
  pickCurve(editor, CURVES.steady);
  await tuneWaves(editor, EFFORT);
  const { level, answer, tuned } = shownAnswer(editor);
  expect([editor.state.past, tuned]).toEqual([[], undefined]);
  expect(whyNotTunable(level, answer)).toMatch(/no tower types.*whatever its health/);
  expect(whyNotTunable({ ...level, towers: [{}] }, answer)).toBeUndefined();
});

test('stopped before its result is searched, it says so and claims no target', async () => {
  const { editor } = searchingEditor();
  pickCurve(editor, CURVES.steady);
  during(
    editor,
    (work) => isTuning(work) && work.part > 0,
    (work) => work.stop(),
  );
  await tuneWaves(editor, EFFORT);
  expect(editor.chrome.getState().notice.text).toBe(
    'Tuning was stopped, and the level was not searched again in full. The plan used is kept as “Tuned against”.',
  );
});

test('a wave with no target keeps its health, and one that cannot be reached says why', async () => {
  const { editor } = searchingEditor({ waves: [...planFile().waves, { id: 'empty', groups: [] }] });
  setTargets(editor, [
    ['second', 1.2],
    ['empty', 2],
  ]);
  await tuneWaves(editor, EFFORT);
  expect(factorsOf(editor)[0]).toBe(1);
  expect(factorsOf(editor)[1]).toBeGreaterThan(1);
  expect(shownAnswer(editor).tuned.waves.map(({ miss }) => miss)).toEqual([undefined, undefined, 'It sends no enemy.']);
  expect(editor.chrome.getState().notice.text).toMatch('Tuned. 1 of 2 waves did not come within 15% of the target.');
});

test('an edit that bears on the answer calls it off, and sets no health', async () => {
  const { editor } = searchingEditor();
  pickCurve(editor, CURVES.steady);
  during(editor, isTuning, () => setGold(editor, 500));
  await tuneWaves(editor, EFFORT);
  expect([factorsOf(editor), editor.level.gold]).toEqual([[1, 1], 500]);
  expect(editor.difficulty.getState().failure).toMatch(/^Tuning was called off/);
});

test('a name that is typed meanwhile is kept', async () => {
  const { editor } = searchingEditor();
  pickCurve(editor, CURVES.steady);
  during(editor, isTuning, () => editor.edit('Rename', (level) => ({ ...level, name: 'Weir' })));
  await tuneWaves(editor, EFFORT);
  expect(editor.level.name).toBe('Weir');
  expect(factorsOf(editor)).not.toEqual([1, 1]);
});

test('it leaves the level alone until a playtest ends', async () => {
  const { editor } = searchingEditor();
  pickCurve(editor, CURVES.steady);
  editor.chrome.setState({ playtesting: true });
  const waiting = vi.spyOn(editor.chrome, 'subscribe');
  const tuning = tuneWaves(editor, EFFORT);
  await vi.waitUntil(() => waiting.mock.calls.length > 0, 30_000);
  expect(factorsOf(editor)).toEqual([1, 1]);
  editor.chrome.setState({ playtesting: false });
  await tuning;
  expect(factorsOf(editor)).not.toEqual([1, 1]);
});

test('stopped before it has an answer to work from, it changes nothing', async () => {
  const { editor } = searchingEditor();
  pickCurve(editor, CURVES.steady);
  during(
    editor,
    (work) => work.best,
    (work) => work.stop(),
  );
  await tuneWaves(editor, EFFORT);
  expect([editor.state.past, shownAnswer(editor).solution.wasStopped]).toEqual([[], true]);
});
