import { runTask, type TaskName } from '../balance/solver/tasks.ts';

// What each worker thread of a search runs.

export default function work({ name, args }: { name: TaskName; args: unknown[] }): unknown {
  return runTask(name, args);
}
