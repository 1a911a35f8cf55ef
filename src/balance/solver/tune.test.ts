import { expect, test } from 'vitest';
import { withTunedPlan } from '../../level/tunedPlan.ts';
import { solvable, wavesOf } from '../testing/solvable.ts';
import { CURVES, targetsThrough } from './curves.ts';
import { solve } from './solve.ts';
import { runHere } from './tasks.ts';
import { roundFactor, tune, withHealthFactors } from './tune.ts';

const QUICK = { effort: 8 };

test('targets run evenly through the values, from the first wave to the last', () => {
  expect(targetsThrough([3, 1], 5)).toEqual([3, 2.5, 2, 1.5, 1]);
  expect(targetsThrough([3, 1, 2], 5)).toEqual([3, 2, 1, 1.5, 2]);
  expect([targetsThrough([2], 2), targetsThrough([3, 1], 1)]).toEqual([[2, 2], [3]]);
  expect(CURVES.breathers.targets(6)).toEqual([2.2, 2, 2.7, 1.6, 1.4, 1.2]);
});

test('health is set in round numbers, no more than 2.5% from what was wanted', () => {
  expect([0.01234, 0.8412, 1.137, 2.349, 9.97, 12.61].map(roundFactor)).toEqual([0.0125, 0.84, 1.15, 2.3, 10, 12.5]);
});

test('a new search of the tuned level finds each wave within 15% of its target', async () => {
  const [level, targets] = [solvable({ waves: wavesOf(9, 0.02, 3, 1), tickRate: 4 }), [2.5, 2, undefined, 1.2]];
  const tuning = await tune(level, targets, runHere, QUICK);
  const tuned = withHealthFactors(level, tuning.healthFactors);
  const again = await solve(tuned, runHere, QUICK);
  expect(again).toEqual(tuning.after);
  for (const i of [0, 1, 3]) expect(Math.abs(again.waves[i].margin / targets[i] - 1)).toBeLessThanOrEqual(0.15);
  expect(tuning.waves.filter(({ miss }) => miss)).toEqual([]);
  expect(tuned.waves[2]).toBe(level.waves[2]);
}, 30_000);

test('a wave that health has no hold on is left as it is, with the reason', async () => {
  const level = solvable({
    lives: 20,
    enemies: [
      { id: 'grunt', speed: 1, health: 30 },
      { id: 'ghost', speed: 1, armour: 1000 },
    ],
    waves: [...wavesOf(1), { groups: [{ enemy: 'ghost', path: 'road' }] }, { groups: [] }],
  });
  const { waves, healthFactors } = await tune(level, [2, 2, 2], runHere, QUICK);
  expect(waves.map(({ miss }) => miss)).toEqual([
    undefined,
    expect.stringContaining('even at a hundredth of its health'),
    'It sends no enemy.',
  ]);
  expect([...healthFactors.keys()]).toEqual([level.waves[0].groups[0].id]);
}, 30_000);

test.each([
  ['Tuning was stopped before it got there.', {}, { stop: AbortSignal.abort() }],
  ['by at most 1,000 times', { waves: wavesOf(0.0001) }, {}],
])('a miss gives its real reason: %s', async (reason, parts, options) => {
  const { waves } = await tune(solvable(parts), [20], runHere, { ...QUICK, ...options });
  expect(waves[0].miss).toContain(reason);
});

test('a level that never has a tower cannot be tuned', async () => {
  const { obstacle } = await tune(solvable({ towerTypes: [] }), [2, 2, 2], runHere, QUICK);
  expect(obstacle).toMatch(/^The level has no tower types\. .* whatever its health\.$/);
});

test('with its plan kept, a tuning holds under any seed', async () => {
  const [level, targets] = [solvable({ markers: [], gold: 200, lives: 8, tickRate: 3 }), [2.5, 1.8, 1.2]];
  const { healthFactors, after } = await tune(level, targets, runHere, { ...QUICK, keepsPlan: true });
  const tuned = withTunedPlan(withHealthFactors(level, healthFactors), after.steps);
  after.waves.forEach(({ margin }, i) => expect(Math.abs(margin / targets[i] - 1)).toBeLessThanOrEqual(0.15));
  for (const seed of [1, 2]) expect((await solve(tuned, runHere, { ...QUICK, seed })).waves).toEqual(after.waves);
}, 30_000);
