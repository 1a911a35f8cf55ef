import { assert, expect, test } from 'vitest';
import { createSimulation } from '../../core/index.ts';
import { itemsOf } from '../items.ts';
import { at, group, levelOf, linkTo } from '../problems/testing/levels.ts';
import { arriveTogether, meetingPoints } from './arriveTogether.ts';

const paths = [
  [at(0, 0, { id: 'a', wait: 1 }), at(6, 0, { id: 'meet' }), at(9, 0, { id: 'exit' })],
  [at(6, 4, linkTo('meet'))],
];
const both = ['g1', 'g2'];
const inOneWave = (first = {}, second = {}) => ({
  waves: [{ groups: [group(first), group({ path: 'B', ...second })] }],
});

function arrange(...args: Parameters<typeof arriveTogether>) {
  const result = arriveTogether(...args);
  assert('level' in result);
  return { ...result, delays: itemsOf(result.level, 'group').map(({ delay }) => delay) };
}

test('meeting points are those that all groups reach, in walking order', () => {
  const level = levelOf(paths, inOneWave());
  expect(meetingPoints(level, both)).toEqual(['meet', 'exit']);
  expect(meetingPoints(level, ['g1'])).toEqual(['a', 'meet', 'exit']);
  expect(meetingPoints(level, [])).toEqual([]);
});

test('keeps the smallest delay, and changes nothing the second time', () => {
  const { level, time, delays } = arrange(levelOf(paths, inOneWave({ delay: 9 }, { delay: 2 })), both, 'meet');
  expect({ time, delays }).toEqual({ time: 9, delays: [2, 5] });
  expect(arrange(level, both, 'meet').level).toBe(level);
});

test.each(['exact', 'snap'] as const)('both stand on the waypoint at that time under %s movement', (movement) => {
  const { level, time } = arrange(
    levelOf(paths, { movement, ...inOneWave({ speedFactor: 1.3 }, { speedFactor: 0.7 }) }),
    both,
    'meet',
  );
  const { count, x, y } = createSimulation(level).enemiesAt(time);
  expect(count).toBe(2);
  for (const i of [0, 1]) expect(Math.hypot(x[i] - 6, y[i])).toBeCloseTo(0, 6);
});

test('goes by the first enemy that is dealt the way past the waypoint', () => {
  const fork = [
    [at(0, 0, linkTo('meet')), at(0, 9)],
    [at(3, 4), at(3, 0, { id: 'meet' }), at(9, 0)],
  ];
  expect(arrange(levelOf(fork, inOneWave({ count: 4, interval: 2 })), both, 'meet').delays).toEqual([0, 1]);
  expect(arriveTogether(levelOf(fork, inOneWave()), both, 'meet')).toEqual({
    refusal: 'No enemy of 1 × Grunt in Wave 1 passes B · 2.',
  });
});

test('works across waves unless the later start would move, or never comes', () => {
  const twoWaves = (after: 'started' | 'cleared', first = {}) =>
    levelOf(paths, { waves: [{ groups: [group(first)] }, { after, delay: 5, groups: [group({ path: 'B' })] }] });
  expect(arrange(twoWaves('started'), both, 'meet')).toMatchObject({ time: 9, delays: [2, 0] });
  expect(arriveTogether(twoWaves('cleared'), both, 'meet')).toEqual({
    refusal: expect.stringContaining('Wave 2 depends'),
  });
  expect(arriveTogether(twoWaves('cleared', { endless: true }), both, 'meet')).toEqual({
    refusal: 'Wave 2 never starts.',
  });
});
