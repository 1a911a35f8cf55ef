import { expect, test } from 'vitest';
import { goldHeight, legendFigure } from './chartScale.ts';

test('the price of a tower shows beside a pile nine times as large, and a debt lies on the floor', () => {
  expect([-5, 0, 80, 720].map((gold) => goldHeight(gold, 720))).toEqual([0, 0, 1 / 3, 1]);
  expect(goldHeight(0, 0)).toBe(0);
});

test('large figures have no decimals', () => {
  expect([6025.9, -250.25, 12.46].map(legendFigure)).toEqual(['6026', '-250', '12.5']);
});
