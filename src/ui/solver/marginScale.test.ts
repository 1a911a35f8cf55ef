import { expect, test } from 'vitest';
import { strokeBetween } from './curveDrag.ts';
import { sideBySide } from './marginBars.ts';
import { chartScaleFor, curveScaleFor, heightOf, marginAtHeight, scaleFor } from './marginScale.ts';
import { nearestTarget, steppedTarget } from './targetSteps.ts';

const SCALE = { low: 0.5, high: 8 };

test('twice the margin is always the same distance, and the ends hold what lies beyond them', () => {
  expect([0, 0.5, 1, 2, 4, 100].map((margin) => heightOf(SCALE, margin).toFixed(2))).toEqual([
    '0.00',
    '0.00',
    '0.25',
    '0.50',
    '0.75',
    '1.00',
  ]);
  expect([-1, 0.5, 2].map((height) => marginAtHeight(SCALE, height))).toEqual([0.5, 2, 8]);
});

test('a scale is no wider than its margins need', () => {
  const of = (...margins) => scaleFor(margins, [0.5, 0.25], [5, 10]);
  expect([of(0, 1, 5), of(0.4, 6), of(0.01, 100)]).toEqual([
    { low: 0.5, high: 5 },
    { low: 0.25, high: 10 },
    { low: 0.25, high: 10 },
  ]);
});

test('the chart makes room under 1× only when a wave lies there', () => {
  expect([[0], [0.9, 100], [1, 2]].map((margins) => heightOf(chartScaleFor(margins), 1) > 0.35)).toEqual([
    true,
    true,
    false,
  ]);
});

test('the curve’s scale holds every target, but not a margin that is far off', () => {
  expect(curveScaleFor([1.5], [0, 0.01, 7, 100])).toEqual({ low: 0.5, high: 10 });
  expect(curveScaleFor([0.2, 30], [2])).toEqual({ low: 0.1, high: 50 });
});

test('targets are round, and the keys step through them both ways', () => {
  expect([0.01, 1.23, 2.44, 7.3, 99].map(nearestTarget)).toEqual([0.1, 1.25, 2.4, 7.5, 50]);
  expect([1.77, 2, 50].map((margin) => steppedTarget(margin, 1))).toEqual([1.8, 2.1, 50]);
  expect([1.77, 2, 0.1].map((margin) => steppedTarget(margin, -1))).toEqual([1.75, 1.95, 0.1]);
  expect(steppedTarget(steppedTarget(1.9, 5), -5)).toBe(1.9);
});

test('a stroke sets every wave that it passes, and not the one that it leaves', () => {
  expect(strokeBetween(SCALE, { index: 3, height: 0 }, { index: 0, height: 0.75 })).toEqual([
    [2, 1],
    [1, 2],
    [0, 4],
  ]);
  expect(strokeBetween(SCALE, { index: 1, height: 0 }, { index: 1, height: 0.5 })).toEqual([[1, 2]]);
});

test('the bars of waves that overlap or start together do not cover each other', () => {
  const spans = (...pairs) => pairs.map(([start, end]) => ({ start, end }));
  expect(sideBySide(spans([0, 5], [10, 30], [20, 24], [20, 40]))).toEqual(spans([0, 5], [10, 20], [20, 30], [30, 40]));
});
