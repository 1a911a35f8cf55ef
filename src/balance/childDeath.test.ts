import { expect, test } from 'vitest';
import { checkpointOf, isDone, setUp, startOf, step } from '../battle/internal.ts';
import { deathOfChild } from './childDeath.ts';
import { roadLevel, tower, wave } from './testing/levels.ts';

test('each child and grandchild dies when the battle kills it, with checkpoints or without', () => {
  const enemies = [
    { id: 'grunt', speed: 1, health: 50, children: [{ enemy: 'mite', count: 3 }] },
    { id: 'mite', speed: 1.5, health: 70, children: [{ enemy: 'speck', count: 2 }] },
    { id: 'speck', speed: 1, health: 10 },
  ];
  const setup = setUp(roadLevel({ ...tower({ rate: 3 }), enemies, waves: [wave('w1', { count: 3, interval: 2 })] }));
  const state = startOf(setup);
  const [events, kept] = [[], []];
  while (!isDone(state)) {
    events.push(...step(state));
    if (state.tick % 47 === 5) kept.push(checkpointOf(state));
  }
  const children = events.filter(({ type, parent }) => type === 'spawn' && parent >= 0).map(({ enemy }) => enemy);
  const deaths = children.map(
    (id) => events.find(({ type, enemy }) => type === 'kill' && enemy === id)?.time ?? Infinity,
  );
  expect(new Set(deaths.map(Number.isFinite))).toEqual(new Set([true, false]));
  for (const checkpoints of [kept, []])
    expect(children.map((id) => deathOfChild(setup, { checkpoints } as never, id))).toEqual(deaths);
});
