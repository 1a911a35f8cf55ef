import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyShortLevel, roadLevel, tower } from '../balance/testing/levels.ts';
import { isDone, step } from './engine.ts';
import { changeSpeed } from './rules/move.ts';
import { setUp } from './setup.ts';
import { checkpointOf, restore, startOf, type State } from './state.ts';

/** A rule of the kind that a frost tower needs: a hit halves the speed, which comes back on each whole second. */
function stepWithFrost(state: State) {
  const events = step(state);
  const { groups, pace } = state.setup.model;
  for (const enemy of state.enemies.values()) {
    const isHit = events.some((event) => event.type === 'hit' && event.enemy === enemy.id);
    const { speed } = groups[enemy.group];
    if (isHit || state.tick % pace.tickRate === 0) changeSpeed(state, enemy, isHit ? speed / 2 : speed);
  }
  return events;
}

test('a rule can slow an enemy, which is then shot more and leaks later', () => {
  const state = startOf(setUp(roadLevel(tower({ damage: 1 }))));
  const events = [];
  while (!isDone(state)) events.push(...stepWithFrost(state));
  // In range from x = 3 to 7 at half speed: hit each second from 3 to 11, and slowed until 12, at x = 7.5.
  expect(events.filter(({ type }) => type === 'hit')).toHaveLength(9);
  expect(events.find(({ type }) => type === 'leak').time).toBeCloseTo(14.5, 9);
});

test('with speeds changing, a battle restored on every tick plays as one left alone', { timeout: 60_000 }, () => {
  const property = fc.property(anyShortLevel, (level) => {
    const straight = startOf(setUp(level));
    for (let restored = startOf(straight.setup), tick = 0; tick < 200; tick++) {
      expect(JSON.stringify(stepWithFrost(restored))).toBe(JSON.stringify(stepWithFrost(straight)));
      restored = restore(restored.setup, checkpointOf(restored));
    }
  });
  fc.assert(property, { seed: 4, numRuns: 60 });
});
