import { expect, test } from 'vitest';
import { fight } from '../balance/fight.ts';
import { build, planLevel, sell, upgrade } from '../level/testing/planLevel.ts';
import { choosePlan } from './commands/plans.ts';
import { previewedBattle } from './Figures.ts';
import { offersOf } from './planning.ts';
import { selectedPlan, selectionOfStep } from './plans.ts';
import { seek } from './playback.ts';
import { scheduleOf } from './schedule.ts';
import { shownTowersOf } from './shownTowers.ts';
import { fateText, stepTimesOf } from './stepTimes.ts';
import { settled } from './testing/settled.ts';
import { runHere, TestEditor } from './testing/TestEditor.ts';

async function opened(steps = [], more = {}, time = 0) {
  const editor = new TestEditor(planLevel(steps, more));
  await settled(editor.figures.battle);
  seek(editor, time);
  return editor;
}

const sketch = (editor: TestEditor) =>
  selectedPlan(editor.state).steps.map((step) =>
    [step.do, step.x, step.y, `@${step.at}`].filter((part) => part !== undefined).join(' '),
  );
const onMap = (editor: TestEditor) =>
  shownTowersOf(editor).map(({ x, type, rank, state }) => `${x} ${type} ${rank} ${state}`);
const noticeOf = (editor: TestEditor) => editor.chrome.getState().notice?.text;
const rival = { id: 'idle', name: 'Idle', steps: [] };

test('towers placed at one moment queue in the order placed, whatever the gold', async () => {
  const editor = (await opened()).press('T');
  for (const x of [2, 4, 6, 8, 10]) await settled(editor.click([x, 3]).figures.battle);
  expect(sketch(editor)).toEqual([2, 4, 6, 8, 10].map((x) => `build ${x} 3 @0`));
  expect([editor.level.towers, editor.state.past.length]).toEqual([[], 5]);
});

test('towers placed while an earlier one waits for gold queue in the order asked for', async () => {
  const editor = (await opened([], { gold: 50 })).press('T');
  for (const [time, x] of [3, 5, 7, 9, 11].entries()) {
    seek(editor, time);
    await settled(editor.click([x, 8]).figures.battle);
  }
  expect(sketch(editor)).toEqual([3, 5, 7, 9, 11].map((x, time) => `build ${x} 8 @${time}`));
});

test('a build stays behind an earlier one that a later sale has passed, and ahead of those for a later wave', async () => {
  const steps = [
    build(2, 8),
    sell(2, 8, { at: 9 }),
    build(4, 8, { at: 1 }),
    build(6, 8, { wave: 'second' }),
    build(8, 8),
  ];
  const editor = (await opened(steps, { gold: 70 }, 5)).press('T').click([10, 8]);
  expect(sketch(editor).indexOf('build 10 8 @5')).toBe(3);
});

test('upgrades of a ghost that are asked for one after another go rank by rank', async () => {
  const editor = (await opened([build(5, 3, { at: 20 })], {}, 1)).click([5, 3]).press('U');
  seek(editor, 2);
  expect(sketch(editor.press('U'))).toEqual(['build 5 3 @20', 'upgrade 5 3 @1', 'upgrade 5 3 @2']);
});

test('a step is added at the playhead, between those before and after it, and has run in what the map shows', async () => {
  const editor = await opened([build(2, 3), build(9, 3, { at: 20 })], {}, 7.3456);
  editor.press('T').click([5, 3]);
  expect(sketch(editor)).toEqual(['build 2 3 @0', 'build 5 3 @7.33', 'build 9 3 @20']);
  expect(onMap(editor)).toEqual(['2 archer 0 standing', '5 archer 0 standing', '9 archer 0 ghost']);
});

test('a sale goes ahead of the step that waits for its gold', async () => {
  const editor = await opened([build(2, 8), build(4, 8), upgrade(4, 8)], {}, 3);
  const { steps } = await settled(editor.click([2, 8]).run('sellTower').figures.battle);
  expect(sketch(editor)).toEqual(['build 2 8 @0', 'build 4 8 @0', 'sell 2 8 @3', 'upgrade 4 8 @0']);
  expect(steps.map(({ time }) => time)).toEqual([0, 0, 3, 3]);
});

test('a tower offers what it can become at the playhead, and a refund of all that it has cost by then', async () => {
  const editor = (await opened([build(2, 3), upgrade(2, 3, { at: 5 }), sell(2, 3, { at: 9 })])).click([2, 3]);
  const offered = [1, 6, 10].map((time) => {
    seek(editor, time);
    const { upgrades, refund } = offersOf(editor);
    return [upgrades.map(({ id }) => id), refund];
  });
  expect(offered).toEqual([
    [['longbow'], 35],
    [['ballista'], 56],
    [[], undefined],
  ]);
});

test('a ghost is upgraded after it is built, rank by rank', async () => {
  const editor = await opened([build(2, 3), build(5, 3, { at: 20 })]);
  editor.click([5, 3]).press('U', 'U');
  expect(selectedPlan(editor.state).steps.map(({ type }) => type)).toEqual(['archer', 'archer', 'longbow', 'ballista']);
});

test('an upgrade that is asked for sooner is brought forward', async () => {
  const editor = await opened([build(2, 3), upgrade(2, 3, { at: 20 })], {}, 4);
  expect(sketch(editor.click([2, 3]).press('U'))).toEqual(['build 2 3 @0', 'upgrade 2 3 @4']);
  expect(noticeOf(editor)).toBe('Step 2 did the same later, and was brought forward.');
});

test('the map follows the playhead as a tower is built, upgraded, sold and replaced', async () => {
  const steps = [
    build(2, 3, { at: 1 }),
    upgrade(2, 3, { at: 2 }),
    sell(2, 3, { at: 3 }),
    build(2, 3, { at: 4 }),
    build(6, 4),
  ];
  const editor = await opened(steps);
  const seen = [0, 1, 2, 3, 4, 0].map((time) => (seek(editor, time), onMap(editor)[0]));
  expect(seen).toEqual(
    [
      'archer 0 ghost',
      'archer 0 standing',
      'longbow 1 standing',
      'archer 0 ghost',
      'archer 0 standing',
      'archer 0 ghost',
    ].map((text) => `2 ${text}`),
  );
  expect(onMap(editor)[1]).toBe('6 archer 0 skipped');
});

test('the map has no figures of an older battle, and is not drawn again until a tower changes', async () => {
  const editor = await opened([build(2, 3), build(5, 8)], {}, 1);
  editor.select('plan', [editor.level.plans[0].id]);
  const shown = shownTowersOf(editor);
  expect(shown.map(({ score }) => score.damage)).toEqual([360, 0]);
  seek(editor, 9);
  expect(shownTowersOf(editor)).toBe(shown);
  expect(shownTowersOf(editor.drag([2, 3], [3, 3]))).toMatchObject([{ x: 3, score: undefined }, { score: undefined }]);
});

test('only an idle tower has figures on the map, until a plan is selected or the wave table is open', async () => {
  const editor = await opened([build(2, 3), build(5, 8)], {}, 1);
  const damages = () => shownTowersOf(editor).map(({ score }) => score?.damage);
  expect(damages()).toEqual([undefined, 0]);
  editor.chrome.setState({ dock: 'table' });
  expect(damages()).toEqual([360, 0]);
  editor.chrome.setState({ dock: 'timeline' });
  editor.select('plan', [editor.level.plans[0].id]);
  expect(damages()).toEqual([360, 0]);
});

test('the tower tool says beforehand why a place is refused, and adds nothing there', async () => {
  const editor = (await opened()).press('T');
  expect(editor.feedbackAt([5, 4])).toMatchObject({ hint: 'That place is on the road.', cursor: 'not-allowed' });
  expect([sketch(editor.click([5, 4])), noticeOf(editor)]).toEqual([[], 'That place is on the road.']);
  editor.select('towerType', ['longbow']);
  expect(editor.feedbackAt([5, 3]).hint).toMatch(/^Longbow comes only by an upgrade/);
});

test('towers snap to slots, and are dragged and nudged only to free ones', async () => {
  const markers = [2.5, 5.5, 8.5].map((x) => ({ kind: 'slot', x, y: 2.5 }));
  const editor = (await opened([], { markers })).press('T').click([3.2, 2.9], [5.5, 2.5], [12, 8]);
  expect(sketch(editor)).toEqual(['build 2.5 2.5 @0', 'build 5.5 2.5 @0']);
  expect(sketch(editor.drag([2.5, 2.5], [5.5, 2.5]))[0]).toBe('build 2.5 2.5 @0');
  expect(sketch(editor.press('V', 'ArrowRight'))[0]).toBe('build 8.5 2.5 @0');
});

test('a moved tower takes its steps along, whether a step builds it or it stands from the start', async () => {
  const editor = await opened([build(2, 3), upgrade(2, 3), sell(7, 3, { at: 5 })], {
    towers: [{ type: 'archer', x: 7, y: 3 }],
  });
  editor.drag([2, 3], [3, 5]).drag([7, 3], [8, 5]);
  expect(sketch(editor)).toEqual(['build 3 5 @0', 'upgrade 3 5 @0', 'sell 8 5 @5']);
  expect(editor.state.past).toHaveLength(2);
});

test('a call starts the next wave on the timeline, and there is none after the last', async () => {
  const editor = await opened([build(2, 3)], {}, 4);
  await settled(editor.run('callWave').figures.battle);
  expect(scheduleOf(editor).waves[1].start).toBe(4);
  const plan = selectedPlan(editor.state);
  expect(fateText(editor.level, plan, stepTimesOf(editor, plan), 1, scheduleOf(editor))).toBe(
    'Runs at 0:04.00, and calls Wave 2.',
  );
  expect(sketch(editor.run('callWave'))).toEqual(['build 2 3 @0', 'call @4']);
  expect(noticeOf(editor)).toMatch(/^Every wave has started/);
});

test('each step says when it ran or why it did not', async () => {
  const editor = await opened([
    build(2, 3),
    build(4, 3),
    upgrade(2, 3),
    build(6, 4),
    build(8, 3, { type: 'cannon' }),
    sell(2, 3),
  ]);
  const plan = selectedPlan(editor.state);
  expect(
    plan.steps.map((_, i) => fateText(editor.level, plan, stepTimesOf(editor, plan), i, scheduleOf(editor))),
  ).toEqual([
    'Runs at 0:00.00.',
    'Runs at 0:00.00.',
    expect.stringMatching(/^Runs at 0:05\.\d\d, after waiting 5\.?\d? s for gold\.$/),
    expect.stringMatching(/^Skipped at 0:05\.\d\d\. That place is on the road\.$/),
    expect.stringMatching(/^Never runs: it waits for gold from 0:05/),
    'Never runs: step 5 holds it up.',
  ]);
});

test.each([
  [[build(2, 3), build(4, 3), upgrade(2, 3)], /^Step 3 cannot run sooner: it waits for gold until 0:05\.\d\d\.$/],
  [[build(2, 3, { at: 9 }), build(4, 3, { at: 5 })], /^Step 2 cannot run sooner: it comes after step 1\.$/],
  [[build(2, 3), build(4, 3, { wave: 'second' })], /^Step 2 cannot run sooner: it waits for its wave\.$/],
  [[build(2, 3, { type: 'cannon' })], /^Step 1 cannot run sooner: there is never enough gold\.$/],
  [[build(2, 3, { at: 5 })], /^$/],
])('a step that is asked for sooner says what holds it back (case %#)', async (steps, notice) => {
  const editor = await opened(steps);
  editor.set({ selection: selectionOfStep(selectedPlan(editor.state), steps.length - 1) });
  await settled(editor.run('stepMuchSooner').figures.battle);
  expect(noticeOf(editor) ?? '').toMatch(notice);
});

test('the selection follows a reordered step, and passes to no other when one is deleted', async () => {
  const editor = await opened([build(2, 3), build(4, 3), build(6, 3)]);
  editor.click([2, 3]).press('Alt+ArrowDown');
  expect(editor.state.selection).toEqual(selectionOfStep(selectedPlan(editor.state), 1));
  expect(sketch(editor.press('Delete', 'Delete'))).toEqual(['build 4 3 @0', 'build 6 3 @0']);
});

test('a plan stays selected while other things are, and with no plan the tower tool places starting towers', async () => {
  const editor = await opened([], { plans: [{ id: 'main', steps: [build(2, 3)] }, rival] });
  expect(selectedPlan(editor.state).id).toBe('main');
  editor.select('plan', ['idle']);
  expect(previewedBattle(editor.click([8, 4]).state).plans).toMatchObject([{ id: 'idle' }]);
  choosePlan(editor, null);
  editor.press('T').click([5, 3]);
  expect([editor.level.towers.length, previewedBattle(editor.state).plans]).toEqual([1, []]);
  editor.select('plan', ['idle']);
  expect(selectedPlan(editor.run('delete').state).id).toBe('main');
  expect(selectedPlan(editor.run('undo').state).id).toBe('idle');
});

test('every plan is fought once, and again only when something that it depends on changes', async () => {
  const fought = [];
  const level = planLevel([], { plans: [{ id: 'main', steps: [build(2, 3)] }, rival] });
  const editor = new TestEditor(level, undefined, (name, args, ...rest) => {
    if (name === 'fight') fought.push(args[0].plans[0].id);
    return runHere(name, args, ...rest);
  });
  const rest = () => Promise.all([settled(editor.figures.battle), settled(editor.figures.plans.others)]);
  await rest();
  const results = editor.figures.plans.store.getState();
  expect([...results.values()].map(({ finding }) => finding.title)).toEqual(['Holds with 5 lives', 'Lost in wave 1']);
  expect(results.get('idle').waves).toEqual(fight({ ...level, plans: [] }).waves);
  editor.drag([2, 3], [3, 3]);
  await rest();
  editor.edit('Change lives', (now) => ({ ...now, lives: 50 }));
  await rest();
  expect(fought).toEqual(['main', 'idle', 'main', 'main', 'idle']);
});
