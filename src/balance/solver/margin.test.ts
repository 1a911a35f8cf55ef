import { expect, test } from 'vitest';
import { FACTORS, marginAt, RUNG_OF_ONE } from './ladder.ts';
import { MarginFinder } from './margin.ts';

const marginOf = (succeeds, guess = RUNG_OF_ONE, mustPassOne = false) =>
  marginAt(new MarginFinder(succeeds, mustPassOne).highest(guess));

test('margins are round numbers from 0.01 to 100, at most 1% apart', () => {
  expect([FACTORS[0], FACTORS.at(-1)]).toEqual([0.01, 100]);
  FACTORS.forEach((factor, i) => {
    expect(Number(factor.toPrecision(3))).toBe(factor);
    if (i > 0) expect(factor / FACTORS[i - 1]).toSatisfy((step) => step > 1 && step <= 1.01 + 1e-12);
  });
});

test.each([0.013, 0.5, 1, 1.234, 7, 99])('an edge at %d is found to a hundredth from any guess', (edge) => {
  for (const guess of [-1, 0, RUNG_OF_ONE, FACTORS.length - 1])
    expect(marginOf((factor) => factor <= edge, guess)).toBe(FACTORS.findLast((factor) => factor <= edge));
});

test('what never succeeds has a margin of 0, and what always does stops at 100', () => {
  expect([marginOf(() => false), marginOf(() => true)]).toEqual([0, 100]);
});

test('a lucky factor does not count, and an unlucky one is no ceiling', () => {
  expect(marginOf((factor) => factor <= 0.7 || factor === 1.05, FACTORS.indexOf(1.05))).toBe(0.7);
  expect(marginOf((factor) => factor <= 1.5 && factor !== 1.16 && factor !== 1.32)).toBe(1.5);
});

test('a plan that loses the level as it is has no margin above 1', () => {
  expect(marginOf((factor) => factor !== 1 && factor <= 3, FACTORS.indexOf(3), true)).toBeLessThan(1);
});
