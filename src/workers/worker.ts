import { expose } from 'comlink';
import { runJob, type JobName, type OnProgress } from './jobs.ts';

// The script that each worker runs.

const PROGRESS_MS = 100;
let tell: OnProgress | undefined;

const service = {
  listen: (listener: OnProgress): void => void (tell = listener),
  run(name: JobName, args: unknown[]): Promise<unknown> {
    let told = performance.now();
    return runJob(name, args, (part) => {
      if (performance.now() < told + PROGRESS_MS) return;
      told = performance.now();
      tell?.(part);
    });
  },
};

export type Service = typeof service;

expose(service);
