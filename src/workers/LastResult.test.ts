import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { LastResult } from './LastResult.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('it reads once for a key, and forgets the result in time even if a later read fails', async () => {
  const last = new LastResult<string>();
  expect(await last.of('map', async () => 'first')).toBe('first');
  expect(await last.of('map', async () => 'second')).toBe('first');
  await expect(last.of('other', () => Promise.reject(new Error('unreadable')))).rejects.toThrow('unreadable');
  vi.runAllTimers();
  expect(await last.of('map', async () => 'third')).toBe('third');
});
