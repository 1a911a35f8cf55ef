import { expect, test } from 'vitest';
import { CURVES, targetsThrough } from './curves.ts';
import { hasSpike } from './spike.ts';

test.each([
  [[2.5, 2.2, 1.9, 1.65, 1.42, 1.22], false],
  [[8, 4, 2, 1], false],
  [targetsThrough([6, 1], 10), false],
  [[2.5, 2.4, 2.3, 1.22], true],
  [[2.5, 2.5, 2.5, 1.25, 1.22], true],
  [[6, 3, 3, 3, 1.5], true],
  [[8, 2.6, 1.6, 2.6], true],
  [[1.22, 2.4, 2.5], true],
  [[2, 1.4, 0.8], true],
])('margins of %j have a spike: %s', (margins, has) => {
  expect(hasSpike(margins)).toBe(has);
});

test.each(Object.values(CURVES))('the curve $name has no spike, with any number of waves', ({ targets }) => {
  const counts = Array.from({ length: 40 }, (_, i) => i + 2);
  expect(counts.filter((count) => hasSpike(targets(count)))).toEqual([]);
});
