import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Calculation } from './Calculation.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function taking(milliseconds: number, answer: string) {
  return function* () {
    for (let i = 0; i < milliseconds; i++) yield void vi.advanceTimersByTime(1);
    return answer;
  };
}

test('a quick answer is never stale', () => {
  const calculation = new Calculation<string>();
  calculation.ask([1], taking(2, 'one'));
  expect(calculation.result).toEqual({ value: 'one', stale: false });
});

test('a slow one leaves the old answer marked stale, and only the newest question is answered', () => {
  const calculation = new Calculation<string>();
  calculation.ask([1], taking(2, 'one'));
  calculation.ask([2], taking(50, 'two'));
  expect(calculation.result).toEqual({ value: 'one', stale: true });
  calculation.ask([3], taking(50, 'three'));
  vi.runAllTimers();
  expect(calculation.result).toEqual({ value: 'three', stale: false });
});

test('in mid-drag, a calculation known to be slow waits for the drop', () => {
  const calculation = new Calculation<string>();
  calculation.ask([1], taking(50, 'one'));
  calculation.finish();
  calculation.ask([2], taking(50, 'two'), true);
  vi.runAllTimers();
  expect(calculation.result).toEqual({ value: 'one', stale: true });
  calculation.ask([2], taking(50, 'two'));
  expect(calculation.finish()).toBe('two');
});
