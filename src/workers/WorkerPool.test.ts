import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WorkerPool } from './WorkerPool.ts';

const SCRIPT = `
  const { parentPort, threadId } = require('node:worker_threads');
  const { expose } = require('comlink');
  let tell;
  const jobs = {
    who: () => threadId,
    async spin() { await tell(0.5); for (;;); },
    fail() { throw new Error('It broke.'); },
    crash: () => new Promise(() => setTimeout(() => { throw new Error('It crashed.'); })),
  };
  expose({ listen(listener) { tell = listener; }, run: (name) => jobs[name]() }, parentPort);
`;

/** A pool of real threads. */
function poolOfThreads() {
  const threads: Worker[] = [];
  const pool = new WorkerPool(() => {
    const thread = new Worker(SCRIPT, { eval: true });
    threads.push(thread);
    return {
      postMessage: (message, transfer) => thread.postMessage(message, transfer),
      addEventListener: (type, listener) => thread.on(type, (data) => listener(type === 'message' ? { data } : data)),
      removeEventListener() {},
      terminate: () => thread.terminate(),
    };
  });
  onTestFinished(() => Promise.all(threads.map((thread) => thread.terminate())));
  const run = (name, controller = new AbortController(), onProgress = () => {}) =>
    pool.run(name, [], controller.signal, onProgress);
  return { run, threads };
}

test('jobs in turn share a worker, and jobs at once do not', async () => {
  const { run } = poolOfThreads();
  expect(await run('who')).toBe(await run('who'));
  expect(new Set(await Promise.all([run('who'), run('who')])).size).toBe(2);
});

test('a second burst of jobs finds the workers of the first, and after a rest only two are kept', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  const { run, threads } = poolOfThreads();
  const burst = () => Promise.all(Array.from({ length: 4 }, () => run('who')));
  await burst();
  await burst();
  expect(threads).toHaveLength(4);
  vi.runAllTimers();
  await burst();
  expect(threads).toHaveLength(6);
});

test('a job that never ends tells its progress, and is stopped with its worker', async () => {
  const { run, threads } = poolOfThreads();
  const controller = new AbortController();
  const told = [];
  const spinning = run('spin', controller, (part) => told.push(part) && controller.abort());
  const exited = once(threads[0], 'exit');
  await expect(spinning).rejects.toMatchObject({ name: 'AbortError' });
  await exited;
  expect([told, await run('who')]).toEqual([[0.5], threads[1].threadId]);
});

test('a stopped job gives no answer, even if it ends in time', async () => {
  const { run } = poolOfThreads();
  await run('who');
  const controller = new AbortController();
  const answer = run('who', controller);
  controller.abort();
  await expect(answer).rejects.toMatchObject({ name: 'AbortError' });
});

test.each([
  ['fail', 'It broke.'],
  ['crash', 'It crashed.'],
])('a worker that meets "%s" gives the cause, and the next job gets a new one', async (name, message) => {
  const { run, threads } = poolOfThreads();
  await expect(run(name)).rejects.toThrow(message);
  expect(await run('who')).toBe(threads[1].threadId);
});
