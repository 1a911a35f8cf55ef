import { expect, test } from 'vitest';
import { campaignScale } from './chartScale.ts';

test.each([
  [[1.83, 1.58, 100, 100, 100], 2, [100, 100, 100]],
  [[1.2, 1.6, 2.5, 40], 3, [40]],
  [[12, 20, 45], 100, []],
  [[0, 0, 2.5], 3, []],
  [[100], 2, [100]],
])('the scale of %j ends at %d, below %j', (margins, top, above) => {
  const { ticks, isAbove, yOf } = campaignScale(margins);
  expect([ticks.at(-1), margins.filter(isAbove)]).toEqual([top, above]);
  expect(margins.filter((margin) => yOf(margin) > yOf(top))).toEqual(above);
});
