import { afterEach, expect, test, vi } from 'vitest';
import { Background, isCancellation } from './Background.ts';

afterEach(() => vi.useRealTimers());

function running() {
  vi.useFakeTimers();
  let job;
  const background = new Background(
    (_name, _args, signal, onProgress) =>
      new Promise((resolve, reject) => {
        job = { resolve, reject, onProgress };
        signal.addEventListener('abort', () => reject(signal.reason));
      }),
  );
  const answer = background.run('Counting', 'fight', [{}]).catch((error) => error);
  return { job, answer, slow: () => background.store.getState().slow };
}

test('a job shows from half a second on, with its progress, until it ends', async () => {
  const { job, answer, slow } = running();
  job.onProgress(0.1);
  vi.advanceTimersByTime(499);
  expect(slow()).toEqual([]);
  vi.advanceTimersByTime(1);
  expect(slow()).toMatchObject([{ label: 'Counting', part: 0.1 }]);
  job.onProgress(0.7);
  expect(slow()).toMatchObject([{ part: 0.7 }]);
  job.resolve('done');
  expect([await answer, slow()]).toEqual(['done', []]);
});

test('a shown job can be stopped', async () => {
  const { answer, slow } = running();
  vi.advanceTimersByTime(500);
  slow()[0].cancel();
  expect([isCancellation(await answer), slow()]).toEqual([true, []]);
});

test('a failure names the job and its cause', async () => {
  const { job, answer } = running();
  job.reject(new RangeError('Out of memory.'));
  expect((await answer).message).toBe('Counting failed. Out of memory.');
});
