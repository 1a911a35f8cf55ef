import pLimit from 'p-limit';
import { NO_RUNG } from './ladder.ts';
import type { RunTask, TaskName, TASKS } from './tasks.ts';

/** The results, for no work, of the tasks that a stopped search can do without. */
const SKIPPED: Partial<typeof TASKS> = {
  climb: (_, climber) => ({ climber, helped: [], battles: 0 }),
  greedyPlan: () => ({ plan: [], rung: NO_RUNG }),
  carelessWins: () => 0,
};

/** Runs no more tasks at once than there are workers, so that those still waiting at a stop need not run. */
export function queued(run: RunTask, workers: number, stop: AbortSignal): RunTask {
  const limit = pLimit(workers);
  function runOrSkip(name: TaskName, args: unknown[]): unknown {
    const skip = stop.aborted ? (SKIPPED[name] as ((...given: unknown[]) => unknown) | undefined) : undefined;
    return skip ? skip(...args) : (run as (...given: unknown[]) => unknown)(name, ...args);
  }
  return ((name, ...args) => limit(runOrSkip, name, args)) as RunTask;
}
