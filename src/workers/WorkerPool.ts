import { proxy, wrap, type Endpoint, type Remote } from 'comlink';
import type { Answer, JobName, Jobs, OnProgress } from './jobs.ts';
import { nextTask } from './nextTask.ts';
import type { Service } from './worker.ts';

/** A job cannot be interrupted, only killed with its worker. One that ends this soon is cheaper to wait for. */
const GRACE_MS = 100;
/** So many idle workers are kept for good. The rest wait a while, since a search comes back for all of them. */
const KEPT = 2;
const SPARE_MS = 3000;

/** A browser's `Worker`, or a Node thread dressed as one. */
export type Thread = Endpoint & { terminate(): unknown };

export type RunJob = <Name extends JobName>(
  name: Name,
  args: Parameters<Jobs[Name]>,
  signal: AbortSignal,
  onProgress: OnProgress,
) => Promise<Answer<Name>>;

interface Member {
  thread: Thread;
  service: Remote<Service>;
  /** The listeners of the job that it is running. */
  onProgress?: OnProgress;
  onFailure?: (error: unknown) => void;
}

/** Runs jobs off the main thread, one to a worker. Workers start when they are needed, and a few are kept. */
export class WorkerPool {
  private idle: Member[] = [];
  private trimming: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly spawn: () => Thread) {}

  /** Once `signal` is aborted no answer comes, and it rejects when the job has really stopped. */
  readonly run: RunJob = async (name, args, signal, onProgress) => {
    signal.throwIfAborted();
    const member = this.idle.pop() ?? this.start();
    let grace: ReturnType<typeof setTimeout> | undefined;
    const abort = (): void => void (grace = setTimeout(() => member.onFailure?.(signal.reason), GRACE_MS));
    signal.addEventListener('abort', abort);
    let answer;
    try {
      answer = await new Promise((resolve, onFailure) => {
        Object.assign(member, { onProgress, onFailure });
        member.service.run(name, args).then(resolve, onFailure);
      });
    } catch (error) {
      member.thread.terminate();
      throw error;
    } finally {
      clearTimeout(grace);
      signal.removeEventListener('abort', abort);
      Object.assign(member, { onProgress: undefined, onFailure: undefined });
    }
    this.rest(member);
    // Unpacking a large answer is a task's worth of work, and using it is another.
    await nextTask();
    signal.throwIfAborted();
    return answer as Answer<typeof name>;
  };

  private rest(member: Member): void {
    clearTimeout(this.trimming);
    if (this.idle.push(member) <= KEPT) return;
    this.trimming = setTimeout(() => {
      while (this.idle.length > KEPT) this.idle.shift()!.thread.terminate();
    }, SPARE_MS);
  }

  private start(): Member {
    const thread = this.spawn();
    const member: Member = { thread, service: wrap<Service>(thread) };
    for (const type of ['error', 'messageerror']) {
      thread.addEventListener(type, (event) => {
        this.idle = this.idle.filter((other) => other !== member);
        thread.terminate();
        member.onFailure?.(new Error((event as ErrorEvent).message || 'Its worker could not be started.'));
      });
    }
    void member.service.listen(proxy((part: number) => member.onProgress?.(part)));
    return member;
  }
}
