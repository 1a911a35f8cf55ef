import { expect, test } from 'vitest';
import { simulate } from '../../core/simulation.ts';
import { createPlayout, runBattle } from './index.ts';
import { roadLevel, tower, wave } from './testing/levels.ts';

const level = roadLevel({ ...tower(), waves: [wave('w1'), wave('w2', { healthFactor: 10 })] });
const battle = runBattle(level);
const playout = createPlayout(simulate(level), level, battle);

test('an enemy tells its state only while it lives', () => {
  const state = { x: 3.5, y: 0, health: 50, fullHealth: 100, distanceToNext: 6.5, timeToExit: 6.5, diesAt: 4 };
  expect(playout.enemyAt(0, 0, 3.5)).toEqual(state);
  expect(playout.enemyAt(1, 0, 13)).toMatchObject({ x: 9, health: 750, diesAt: Infinity });
  const absent = [
    playout.enemyAt(0, 0, 4),
    playout.enemyAt(0, 1, 2),
    playout.enemyAt(1, 0, 3),
    playout.enemyAt(9, 0, 1),
  ];
  expect(absent).toEqual([undefined, undefined, undefined, undefined]);
});

test('effects are those after the start of the window, up to its end', () => {
  expect(playout.effectsAt(4, 1)).toEqual([
    { kind: 'shot', time: 4, x: 4, y: 0, tower: 0, group: 0 },
    { kind: 'death', time: 4, x: 4, y: 0, tower: -1, group: 0 },
  ]);
  expect(playout.effectsAt(14, 1)).toEqual([
    { kind: 'leak', time: 14, x: expect.closeTo(10, 4), y: 0, tower: -1, group: 1 },
  ]);
});

test('only the newest 200 effects are given', () => {
  const crowd = roadLevel({ waves: [wave('w1', { count: 300 })] });
  const effects = createPlayout(simulate(crowd), crowd, runBattle(crowd)).effectsAt(400, 400);
  expect([effects.length, effects[0]!.time, effects.at(-1)!.time]).toEqual([200, 110, 309]);
});

test('an earlier battle follows its waves to their new times', () => {
  const edited = { ...level, waves: [...roadLevel({ waves: [wave('new')] }).waves, ...level.waves] };
  const stale = createPlayout(simulate(edited), edited, battle);
  expect(stale.enemyAt(0, 0, 9)).toMatchObject({ health: 100 });
  expect(stale.enemyAt(1, 0, 13.5)).toMatchObject({ x: 3.5, health: 50, diesAt: 14 });
  expect(stale.enemyAt(2, 0, 15)).toMatchObject({ x: 1 });
});
