import { expect, test } from 'vitest';
import { itemsOf } from '../items.ts';
import { group, levelOf } from '../problems/testing/levels.ts';
import { repeatWave } from './repeatWave.ts';
import { newLevel } from '../create.ts';

const level = levelOf([], { waves: [{ name: 'Rush', groups: [group({ count: 50 })] }, { groups: [group()] }] });

test('compounds from the original, and puts the new waves straight after it', () => {
  const repeated = repeatWave(level, 'w1', { times: 3, count: 15, health: 25, speed: -10 });
  const rows = repeated.level.waves.map(({ id, name, groups: [g] }) => [
    id,
    name,
    g.count,
    g.healthFactor,
    g.speedFactor,
  ]);
  expect(rows).toEqual([
    ['w1', 'Rush', 50, 1, 1],
    ['w3', 'Rush 2', 58, 1.25, 0.9],
    ['w4', 'Rush 3', 66, 1.563, 0.81],
    ['w5', 'Rush 4', 76, 1.953, 0.729],
    ['w2', '', 1, 1, 1],
  ]);
  expect(repeated.ids).toEqual(['w3', 'w4', 'w5']);
  expect(new Set(itemsOf(repeated.level, 'group').map(({ id }) => id)).size).toBe(5);
});

test('stops before the level would pass the limit of enemies', () => {
  expect(repeatWave(level, 'w1', { times: 100, count: 900, health: 0, speed: 0 }).ids).toHaveLength(4);
});

test('changes nothing for a wave that does not exist', () => {
  expect(repeatWave(level, 'gone', { times: 2, count: 0, health: 0, speed: 0 })).toEqual({ level, ids: [] });
});

test.each([
  ['Round 5', ['Round 6', 'Round 7', 'Round 8']],
  ['Wave09', ['Wave10', 'Wave11', 'Wave12']],
  ['Act 01', ['Act 02', 'Act 03', 'Act 04']],
  ['Swarm', ['Swarm 2', 'Swarm 3', 'Swarm 4']],
])('the waves after "%s" count on from it', (name, names) => {
  const level = newLevel();
  const named = { ...level, waves: [{ ...level.waves[0], name }] };
  const { waves } = repeatWave(named, 'w1', { times: 3, count: 0, health: 0, speed: 0 }).level;
  expect(waves.slice(1).map((wave) => wave.name)).toEqual(names);
});
