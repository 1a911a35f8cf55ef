import { expect, test } from 'vitest';
import { roadLevel, wave } from '../../balance/testing/levels.ts';
import { scheduleOf } from '../../editor/schedule.ts';
import { TestEditor } from '../../editor/testing/TestEditor.ts';
import { timelineSeconds } from '../../editor/timeScale.ts';
import { layOut, placesPassed } from './layout.ts';

const PIXELS_A_SECOND = 12;
const blocksOf = (...waves) => layOut(scheduleOf(new TestEditor(roadLevel({ waves }))), 120);
// They start at 0 s and 10 s, and the two that never start are parked at 14 s and 28 s.
const aroundEndless = blocksOf(wave('a'), wave('b', { endless: true }), wave('c'), wave('d'));

test.each([
  [0, 11, 0],
  [0, 13, 1],
  [1, 3, 0],
  [1, -6, -1],
  [1, 12, 1],
  [2, -1, 0],
  [2, -3, -1],
  [2, -10, -2],
  [2, 1, 0],
  [3, -13, -1],
])('around an endless wave, wave %d dragged by %d s moves %d places', (from, seconds, places) => {
  expect(placesPassed(aroundEndless, from, seconds, PIXELS_A_SECOND)).toBe(places);
});

test('waves that start together are passed one at a time', () => {
  const together = blocksOf(...['a', 'b', 'c'].map((id) => wave(id, { count: 9 }, { after: 'started' })));
  expect([0, -2, -4].map((seconds) => placesPassed(together, 2, seconds, PIXELS_A_SECOND))).toEqual([0, -1, -2]);
});

test.each([
  ['outlast the hour', { count: 30 }],
  ['never start', { endless: true }],
])('200 waves that %s each have a place of their own', (_, group) => {
  const editor = new TestEditor(roadLevel({ waves: Array.from({ length: 200 }, (__, i) => wave(`w${i}`, group)) }));
  const blocks = layOut(scheduleOf(editor), timelineSeconds(editor));
  expect(new Set(blocks.map(({ start }) => start)).size).toBe(200);
  expect(blocks.filter(({ start, end }) => end - start < 13.9)).toEqual([]);
});
