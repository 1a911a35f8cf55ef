import { afterEach, expect, test, vi } from 'vitest';
import { Calculation } from './Calculation.ts';
import { settled } from './testing/settled.ts';

afterEach(() => vi.useRealTimers());

/** A calculation whose work ends only when the test says so. */
function asking() {
  const calculation = new Calculation<string>();
  const started = [];
  const ask = (question: string, delay = 0) =>
    calculation.ask(
      [question],
      (controller) => new Promise((resolve, reject) => started.push({ question, controller, resolve, reject })),
      delay,
    );
  return { calculation, started, ask };
}

test('an answer to an earlier question never lands, and only the newest question is worked on next', async () => {
  const { calculation, started, ask } = asking();
  for (const question of ['a', 'b', 'c', 'c']) ask(question);
  expect(started[0].controller.signal.aborted).toBe(true);
  started[0].resolve('A');
  await vi.waitFor(() => expect(started.map(({ question }) => question)).toEqual(['a', 'c']));
  expect(calculation.result).toEqual({ stale: true });
  started[1].resolve('C');
  expect([await settled(calculation), calculation.result]).toEqual(['C', { value: 'C', stale: false }]);
  ask('d');
  expect(calculation.result).toEqual({ value: 'C', stale: true });
});

test('with a delay it starts once the question has held still', () => {
  vi.useFakeTimers();
  const { started, ask } = asking();
  for (const question of ['a', 'b', 'b']) {
    ask(question, 100);
    vi.advanceTimersByTime(60);
  }
  expect(started.map(({ question }) => question)).toEqual(['b']);
});

test.each([
  [new Error('It broke.'), { failure: 'It broke.' }],
  [new DOMException('', 'AbortError'), {}],
])('work that stops says why, and can be tried again', async (error, stopped) => {
  const { calculation, started, ask } = asking();
  ask('a');
  const waiting = settled(calculation);
  started[0].reject(error);
  expect([await waiting, calculation.result]).toEqual([undefined, { stale: true, stopped }]);
  calculation.retry();
  started[1].resolve('A');
  expect(await settled(calculation)).toBe('A');
});

test('clearing stops the work and forgets the answer', async () => {
  const { calculation, started, ask } = asking();
  ask('a');
  calculation.clear();
  await started[0].resolve('A');
  expect([started[0].controller.signal.aborted, await settled(calculation)]).toEqual([true, undefined]);
});
