import { expect, test } from 'vitest';
import { readSum } from './sums.ts';

test.each([
  ['120*1.15', 138],
  ['120 * 1,15', 138],
  ['(100+20)/8', 15],
  ['2+3*4', 14],
  ['0.1+0.2', 0.3],
  ['1000000.1-1000000', 0.1],
  ['10/3*3', 10],
  ['1/3+1/3+1/3', 1],
  ['-(2+3)', -5],
  ['5 − 2 × 3 ÷ 4', 3.5],
  ['=100*1.1^2', 121],
  ['1 000x3', 3000],
  ['1e3*2', 2000],
  ['-1*0', 0],
])('%s makes %d', (text, value) => {
  expect(readSum(text)).toEqual({ value });
});

test.each([
  ['4/(2-2)', 'divides by zero'],
  ['120*', 'not complete'],
  ['(1+2', 'not complete'],
  ['2(3)', 'not complete'],
  ['1 2+3', 'not complete'],
  ['1.2.3*2', '1.2.3 is not a number'],
  ['1,200*2', 'Write 1,200 as 1200 or as 1.2'],
  ['9^999', 'no answer'],
  [`${'('.repeat(5000)}1`, 'too long'],
])('refuses %.12s', (text, cause) => {
  expect(readSum(text)).toEqual({ refusal: expect.stringContaining(cause) });
});

test.each(['12', '-1,5', '1e-3', '', '-', '1:30', '50%', 'alert(1)', '2 cells/s'])('%j is no sum', (text) => {
  expect(readSum(text)).toBeUndefined();
});
