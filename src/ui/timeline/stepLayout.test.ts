import { expect, test } from 'vitest';
import { CHIP, indexAfterDrag, layOutSteps, ROOM_FOR } from './stepLayout.ts';

const layOut = (...times: [due: number, time: number, refusal?: string][]) =>
  layOutSteps(
    times.map(() => ({ do: 'call', at: 0 })),
    times.map(([due, time, refusal]) => ({ due, time, refusal })),
    10,
    60,
  );

test('steps of one moment stand side by side, each pinned to that moment', () => {
  expect(layOut([0, 0], [0, 0], [0, 20])).toMatchObject([
    { left: 0, pin: 0, wait: undefined },
    { left: CHIP, pin: 0, wait: undefined },
    { left: 200, pin: 200, wait: { from: 0, to: 200 } },
  ]);
});

test('a skipped step stands at its turn, and those that never run leave room for the stuck one’s label', () => {
  expect(layOut([5, Infinity, 'No.'], [20, Infinity], [Infinity, Infinity])).toMatchObject([
    { left: 50, wait: undefined },
    { left: 200, wait: { from: 200, to: 600 } },
    { left: 200 + CHIP + ROOM_FOR.words, wait: undefined },
  ]);
});

test('a dragged step passes one step at a time', () => {
  const chips = layOut([0, 0], [0, 0], [20, 20]);
  expect([5, CHIP + 1, 201].map((by) => indexAfterDrag(chips, 0, by))).toEqual([0, 1, 2]);
  expect(indexAfterDrag(chips, 2, -190)).toBe(1);
});
