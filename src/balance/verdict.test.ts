import { expect, test } from 'vitest';
import { fight } from './fight.ts';
import { roadLevel, tower, wave } from './testing/levels.ts';
import { findingOf, verdictOf, verdictText } from './verdict.ts';

const patrol = [
  {
    id: 'road',
    waypoints: [
      { id: 'a', x: 0, y: 9 },
      { x: 5, y: 9, links: [{ to: 'a' }] },
    ],
  },
];
const slowBoss = {
  lives: 5,
  enemies: [
    { id: 'grunt', speed: 4, livesCost: 0 },
    { id: 'boss', speed: 0.5, livesCost: 6 },
  ],
  waves: [wave('w1', { enemy: 'boss' }), wave('w2', {}, { after: 'started', delay: 1 })],
};

// prettier-ignore
test.each([
  ['towers that kill all', tower(), 'holds', 20, null, 'Holds with 20. 20 lives at the end.'],
  ['towers that cost all the gold', { ...tower(), gold: 30 }, 'holds', 20, null, 'Holds with 20'],
  ['groups that cannot spawn', { waves: [wave('w1', { path: '' }), wave('w2', { enemy: 'gone' }), wave('w3', { count: 0 })] }, 'holds', 20, null, 'Holds without 2 groups. 2 groups send nothing'],
  ['one life left', { lives: 3 }, 'holds', 1, null, '1 life at the end.'],
  ['towers that cost more than the gold', { ...tower(), gold: 29 }, 'overspent', 20, null, 'Overspent by 1. The towers cost 30 gold, and the level starts with 29.'],
  ['overspending that loses too', { ...tower({ damage: 0 }), gold: 0, lives: 1 }, 'overspent', -1, null, 'Overspent by 30'],
  ['the last life exactly', { lives: 2 }, 'lost', 0, 'w1', 'Lost in wave 1'],
  ['lives that go in tenths', { lives: 1, enemies: [{ id: 'grunt', speed: 1, livesCost: 0.1 }], waves: [wave('w1', { count: 10 })] }, 'lost', 0, 'w1', 'Lost in wave 1'],
  ['no lives to begin with', { ...tower(), lives: 0 }, 'lost', 0, null, 'Lost at the start'],
  ['a slow boss of an earlier wave', slowBoss, 'lost', -1, 'w1', 'Lost in wave 1. An enemy of Wave 1 takes the last life at 0:20.0.'],
  ['a wave that never starts', { ...tower(), paths: patrol, waves: [wave('w1'), wave('w2')] }, 'unfinished', 20, null, 'Wave 1 never ends, and Wave 2 never starts.'],
  ['an endless wave', { ...tower(), waves: [wave('w1', { endless: true, interval: 10 })] }, 'unfinished', 20, null, 'Wave 1 never ends.'],
  ['an hour that runs out', { ...tower(), waves: [wave('w1'), wave('w2', {}, { delay: 4000 })] }, 'unfinished', 20, null, "Play stops at 60:00.0, at the timeline's limit of one hour."],
])('with %s', (_, parts, result, lives, lostIn, text) => {
  const level = roadLevel(parts);
  const outcome = fight(level);
  expect(verdictOf(level, outcome)).toEqual({ result, lives: expect.closeTo(lives, 9), wave: lostIn });
  const { title, cause } = verdictText(level, outcome);
  expect(`${title}. ${cause}`).toContain(text);
});

test.each([
  ['towers that kill', tower(), 'holds', 'Holds with 20 lives'],
  ['no towers', {}, 'unfinished', 'No kills, 18 lives left'],
  ['towers that do no harm', tower({ damage: 0 }), 'unfinished', 'No kills, 18 lives left'],
  ['no waves', { waves: [] }, 'unfinished', 'No enemies'],
])('a level with %s holds, and looks so only if it stops someone', (_, parts, look, title) => {
  const level = roadLevel(parts);
  expect(verdictOf(level, fight(level)).result).toBe('holds');
  expect(findingOf(level, fight(level))).toMatchObject({ look, title });
});
