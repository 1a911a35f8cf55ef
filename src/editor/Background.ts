import { createStore } from 'zustand/vanilla';
import type { Answer, JobName, Jobs } from '../workers/jobs.ts';
import type { RunJob } from '../workers/WorkerPool.ts';

const SLOW_MS = 500;

/** A job that has run for long enough to be shown. */
interface SlowJob {
  id: number;
  label: string;
  /** From 0 to 1, where the job knows. */
  part: number | undefined;
  cancel: () => void;
}

export function isCancellation(error: unknown): boolean {
  return error instanceof DOMException && error.name === 'AbortError';
}

export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The work that an editor has sent off the main thread. */
export class Background {
  readonly store = createStore<{ slow: readonly SlowJob[] }>(() => ({ slow: [] }));
  private jobs = 0;

  constructor(private readonly runJob: RunJob) {}

  /** `label` says what is being done, as in "Tracing the road". It heads the progress and any failure. */
  async run<Name extends JobName>(
    label: string,
    name: Name,
    args: Parameters<Jobs[Name]>,
    controller = new AbortController(),
  ): Promise<Answer<Name>> {
    const job: SlowJob = { id: ++this.jobs, label, part: undefined, cancel: () => controller.abort() };
    const replace = (...jobs: SlowJob[]): void => {
      const { slow } = this.store.getState();
      const index = slow.findIndex(({ id }) => id === job.id);
      if (index >= 0) this.store.setState({ slow: slow.toSpliced(index, 1, ...jobs) });
    };
    const timer = setTimeout(() => this.store.setState(({ slow }) => ({ slow: [...slow, job] })), SLOW_MS);
    try {
      return await this.runJob(name, args, controller.signal, (part) => replace({ ...job, part: (job.part = part) }));
    } catch (error) {
      controller.signal.throwIfAborted();
      throw new Error(`${label} failed. ${causeOf(error)}`, { cause: error });
    } finally {
      clearTimeout(timer);
      replace();
    }
  }
}
