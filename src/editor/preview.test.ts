import { expect, onTestFinished, test, vi } from 'vitest';
import { coveredTime } from '../balance/coverage.ts';
import { standingAt } from '../balance/history.ts';
import { roadLevel, showcase, tower, wave } from '../balance/testing/levels.ts';
import { at, levelOf } from '../level/problems/testing/levels.ts';
import { seek } from './playback.ts';
import { previewOf } from './preview.ts';
import { derivedValuesOf } from './testing/derivedValues.ts';
import { runHere, TestEditor } from './testing/TestEditor.ts';
import { settled } from './testing/settled.ts';

function enemiesOf(editor: TestEditor) {
  const { replay, lag } = previewOf(editor);
  const { count, x, y, health } = replay.enemies();
  return { lag, enemies: Array.from({ length: count }, (_, i) => [x[i], y[i], health[i]]) };
}

/** Each look at the clock finds this much later, so that a test does not depend on the machine's speed. */
function slowClock(millisecondsALook: number) {
  let now = 0;
  const spy = vi.spyOn(performance, 'now').mockImplementation(() => (now += millisecondsALook));
  onTestFinished(() => spy.mockRestore());
}

test('on Lantern Pass the true battle follows a waypoint that is held', async () => {
  const editor = new TestEditor(showcase());
  await settled(editor.figures.battle);
  seek(editor, 15);
  slowClock(0);
  expect([enemiesOf(editor).enemies.length, standingAt(previewOf(editor).outcome, 15).gold]).toEqual([1, 140]);
  const { x, y } = editor.level.paths[0].waypoints[1];
  editor.down([x, y]).move([10, 0]);

  const held = enemiesOf(editor);
  expect([held.lag, held.enemies.length, previewOf(editor).outcome]).toEqual([undefined, 2, undefined]);
  expect(standingAt(await settled(editor.figures.battle), 15).gold).toBe(110);
  expect(editor.state.gesture).not.toBeNull();
  expect(enemiesOf(editor.up([10, 0]))).toEqual(held);
});

test('a battle that cannot keep up says so, and catches up while the pointer is held still', async () => {
  const level = roadLevel({ ...tower(), waves: [wave('w1', { count: 9000, interval: 0.1 })] });
  const editor = new TestEditor(level);
  await settled(editor.figures.battle);
  seek(editor, 800);
  slowClock(0.1);
  editor.down([10, 0]).move([10, 3]);
  expect(previewOf(editor)).toMatchObject({ lag: 'Catching up…', outcome: undefined });

  await settled(editor.figures.battle);
  while (previewOf(editor).isStepping);
  const fresh = new TestEditor(structuredClone(editor.level));
  seek(fresh, 800);
  await settled(fresh.figures.battle);
  while (previewOf(fresh).isStepping);
  expect(enemiesOf(editor)).toEqual(enemiesOf(fresh));
  expect([editor.state.gesture?.label, enemiesOf(editor).lag]).toEqual(['Move waypoint', undefined]);
});

test('a crowd that one tick could not move in time is left to the worker, and the map says so', async () => {
  const editor = new TestEditor(
    roadLevel({ ...tower(), tickRate: 1, waves: [wave('w1', { count: 300_000, interval: 0 })] }),
  );
  expect(enemiesOf(editor)).toEqual({ lag: 'Catching up…', enemies: [] });
  await settled(editor.figures.battle);
  expect(enemiesOf(editor)).toEqual({
    lag: 'The battle stops at 0:00.0, at the limit of 250000 enemies in one tick.',
    enemies: [],
  });
}, 60_000);

test('coverage on a long path is the same after a drag and its undo', () => {
  const editor = new TestEditor(levelOf([Array.from({ length: 1000 }, (_, x) => at(x, 0))]));
  const covered = () => coveredTime(editor.level, at(5, 0), 1);
  expect(covered()).toBeCloseTo(2);
  editor.drag([5, 0], [5, 30], [5, 50]);
  expect(covered()).toBeLessThan(0.1);
  editor.undo();
  expect(covered()).toBeCloseTo(2);
});

test('two documents keep their derived values apart', async () => {
  const [first, second] = [new TestEditor(showcase()), new TestEditor(roadLevel(tower()))];
  const [replay, before] = [previewOf(first).replay, await derivedValuesOf(first)];
  await derivedValuesOf(second.drag([10, 0], [10, 4]));
  expect([previewOf(first).replay === replay, await derivedValuesOf(first)]).toEqual([true, before]);
});

test('when a worker fails, the battle says why and editing goes on', async () => {
  let broken = true;
  const runJob = (...job) => (broken ? Promise.reject(new Error('No memory.')) : runHere(...job));
  const editor = new TestEditor(roadLevel(tower()), undefined, runJob);
  await vi.waitFor(() => expect(editor.figures.battle.result.stopped?.failure).toContain('battle failed. No memory.'));
  broken = false;
  editor.drag([10, 0], [10, 4]);
  expect([editor.sketch, (await settled(editor.figures.battle)).waves[0].enemies]).toEqual([['0,0 10,4'], 1]);
});

test('a traced road does not land on a level that has changed since', async () => {
  const editor = new TestEditor().draw([0, 0], [4, 0]).run('paintRoad', 'traceRoad').drag([4, 0], [4, 2]);
  await editor.idle();
  expect([editor.sketch, editor.chrome.getState().notice.text]).toEqual([
    ['0,0 4,2'],
    'Tracing stopped, because the level changed.',
  ]);
});
