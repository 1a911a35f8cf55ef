import { queued } from '../../balance/solver/queue.ts';
import type { RunTask } from '../../balance/solver/tasks.ts';
import { causeOf } from '../Background.ts';
import type { Editor } from '../Editor.ts';
import type { Work } from './difficulty.ts';

export interface WorkContext extends Pick<Work, 'level'> {
  readonly run: RunTask;
  /** Asks for the best so far. */
  readonly stop: AbortSignal;
  /** Once this is aborted, nothing of the work may be used. */
  readonly dropped: AbortSignal;
  readonly tell: (progress: Partial<Pick<Work, 'round' | 'part' | 'best'>>) => void;
}

/** Runs a search or a tuning in place of any other, on all cores but one, and keeps the panel told. */
export async function startWork(
  editor: Editor,
  kind: Work['kind'],
  work: (context: WorkContext) => Promise<unknown>,
): Promise<void> {
  const { difficulty, host, settledLevel: level } = editor;
  difficulty.getState().work?.drop();
  const stopping = new AbortController();
  const dropping = new AbortController();
  const dropped = dropping.signal;
  const runJob = ((name, ...args) => host.runJob('searchTask', [name, args], dropped, () => {})) as RunTask;
  const run = queued(runJob, Math.max(1, host.cores - 1), stopping.signal);
  const tell = (news: Partial<Work>): void => {
    if (!dropped.aborted) difficulty.setState((now) => ({ work: { ...now.work!, ...news } }));
  };
  const stop = (): void => {
    stopping.abort();
    tell({ isStopping: true });
  };
  const drop = (): void => {
    if (dropped.aborted) return;
    dropping.abort();
    difficulty.setState({ work: null });
  };
  difficulty.setState({ work: { kind, level, round: 0, part: 0, isStopping: false, stop, drop }, failure: null });
  try {
    await work({ level, run, stop: stopping.signal, dropped, tell });
  } catch (error) {
    if (!dropped.aborted) difficulty.setState({ failure: `The ${kind} failed. ${causeOf(error)}` });
  } finally {
    drop();
  }
}
