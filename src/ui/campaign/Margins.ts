import { createStore } from 'zustand/vanilla';
import type { Answer, Solution } from '../../balance/solver/answer.ts';
import { cannotBeLost } from '../../balance/solver/findings.ts';
import type { RunTask } from '../../balance/solver/tasks.ts';
import { causeOf } from '../../editor/Background.ts';
import { withoutArt } from '../../editor/battles.ts';
import type { Host } from '../../editor/host.ts';
import { withRoster } from '../../level/project/roster.ts';
import type { Level } from '../../level/schema.ts';
import { marginKey } from './checksums.ts';
import type { Memory } from './Memory.ts';
import { isFresh, readableLevel, type CampaignState, type Verdicts } from './Verdicts.ts';

/** A level's margin, or why it has none. */
export type Margin = { margin: number; nothingToBuy?: string } | { obstacle: string };

function marginIn(level: Level, solution: Solution): Margin {
  const { margin, nothingToBuy } = solution;
  return cannotBeLost(level, solution) ? { obstacle: 'Too few enemies to lose it' } : { margin, nothingToBuy };
}

export interface MarginsState {
  /** By `marginKey`. Null where the browser remembers none. */
  known: ReadonlyMap<string, Margin | null>;
  searching?: { key: string; part: number };
  isPaused: boolean;
}

/** Searches one level after another, as "How hard is it?" does, while the campaign is shown and has its verdicts. */
export class Margins {
  readonly store = createStore<MarginsState>(() => ({ known: new Map(), isPaused: false }));
  private readonly asked = new Set<string>();
  private search: AbortController | undefined;
  /** Each resumes a task that waits while the search may not run. */
  private held: (() => void)[] = [];

  constructor(
    private readonly campaign: CampaignState,
    private readonly verdicts: Verdicts,
    private readonly host: Pick<Host, 'runJob' | 'cores'>,
    private readonly memory: Memory,
  ) {}

  private get state(): MarginsState {
    return this.store.getState();
  }

  private get mayRun(): boolean {
    return this.campaign.isShown && !this.state.isPaused && !this.verdicts.state.isBusy;
  }

  setPaused(isPaused: boolean): void {
    this.store.setState({ isPaused });
    this.work();
  }

  /** Takes the answer of a whole search, whoever asked for it. */
  take(level: Level, answer: Answer): void {
    const key = marginKey(level);
    const margin = 'obstacle' in answer ? answer : marginIn(level, answer);
    this.memory.keep(key, margin);
    this.know(key, margin);
  }

  work(): void {
    if (!this.campaign.isShown) return;
    const { state: assessed } = this.verdicts;
    const wanted = this.campaign.queue.flatMap((file) => {
      const result = assessed.results.get(file);
      const key = isFresh(result, readableLevel(this.campaign.copy, file), assessed) && result!.marginKey;
      return key && !this.state.known.get(key) ? { key, ...result! } : [];
    });
    for (const { key } of wanted) if (!this.asked.has(key)) void this.recall(key);
    if (!this.mayRun) return;
    const { searching, known } = this.state;
    if (searching && !wanted.some(({ key }) => key === searching.key)) this.search!.abort();
    for (const release of this.held.splice(0)) release();
    const [next] = wanted;
    if (!searching && next && known.has(next.key)) void this.find(next.key, withRoster(next.own, next.roster));
  }

  private know(key: string, margin: Margin | null): void {
    this.store.setState(({ known }) => ({ known: new Map(known).set(key, margin ?? known.get(key) ?? null) }));
  }

  private async recall(key: string): Promise<void> {
    this.asked.add(key);
    this.know(key, (await this.memory.recall<Margin>(key)) ?? null);
    this.work();
  }

  private async find(key: string, level: Level): Promise<void> {
    const search = (this.search = new AbortController());
    const tell = ({ part }: { part: number }): void => {
      if (!search.signal.aborted) this.store.setState({ searching: { key, part } });
    };
    // A pause falls between two tasks, so that the search goes on from there and ends as it would have.
    const runJob = (async (name, ...args) => {
      if (!this.mayRun && !search.signal.aborted) await new Promise<void>((release) => this.held.push(release));
      return this.host.runJob('searchTask', [name, args], search.signal, () => {});
    }) as RunTask;
    tell({ part: 0 });
    try {
      const [{ solve }, { queued }] = await Promise.all([
        import('../../balance/solver/solve.ts'),
        import('../../balance/solver/queue.ts'),
      ]);
      const run = queued(runJob, Math.max(1, this.host.cores - 1), search.signal);
      const answer = await solve(withoutArt({ ...level, project: undefined }), run, { onProgress: tell });
      if (!search.signal.aborted) this.take(level, answer);
    } catch (error) {
      if (!search.signal.aborted) this.know(key, { obstacle: `The search failed. ${causeOf(error)}` });
    }
    search.abort();
    this.store.setState({ searching: undefined });
    this.work();
  }
}
