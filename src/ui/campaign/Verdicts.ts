import { createStore } from 'zustand/vanilla';
import type { LevelFigures } from '../../balance/levelFigures.ts';
import type { Finding } from '../../balance/verdict.ts';
import { causeOf } from '../../editor/Background.ts';
import { withoutArt } from '../../editor/battles.ts';
import { ROSTER_LISTS, withRoster } from '../../level/project/roster.ts';
import { sameData } from '../../level/sameData.ts';
import type { Level, Roster } from '../../level/schema.ts';
import type { WorkingCopy } from '../../storage/project/workingCopy.ts';
import { nextTask } from '../../workers/nextTask.ts';
import type { RunJob } from '../../workers/WorkerPool.ts';
import { asBaseline, followed, isAffected, playsAlike } from './baseline.ts';
import { figuresKey, marginKey } from './checksums.ts';
import type { Memory } from './Memory.ts';

/** What was found out about one level. */
export interface Assessment {
  own: Level;
  roster: Roster;
  baseline: Roster;
  /** Left out where nobody has looked, and the roster's changes do not touch the level. */
  figures?: LevelFigures;
  marginKey?: string;
  /** Its verdict with the baseline, where that is another. */
  was?: Finding;
  failure?: string;
}

export interface VerdictsState {
  /** By file. */
  results: ReadonlyMap<string, Assessment>;
  /** Both are undefined until the project has been read. */
  roster?: Roster;
  baseline?: Roster;
  isBusy: boolean;
}

/** What `Verdicts` and `Margins` need to know of their campaign. */
export interface CampaignState {
  readonly copy: WorkingCopy;
  /** Whether the campaign's screen is open. */
  readonly isShown: boolean;
  /** The listed files, with those in view first. */
  readonly queue: readonly string[];
}

/** A level's own part, unless its file is broken or missing or has not been fetched. */
export function readableLevel({ levels }: WorkingCopy, file: string): Level | undefined {
  const level = levels.get(file);
  return level?.faults.length === 0 ? level.value : undefined;
}

export function isFresh(result: Assessment | undefined, own: Level | undefined, { roster }: VerdictsState): boolean {
  return result !== undefined && result.own === own && result.roster === roster;
}

export function formerVerdict(result: Assessment | undefined, { baseline }: VerdictsState): Finding | undefined {
  return result?.baseline === baseline ? result?.was : undefined;
}

export function changedFiles(copy: WorkingCopy, state: VerdictsState): string[] {
  return copy.project.value.levels.filter(
    (file) => readableLevel(copy, file) && formerVerdict(state.results.get(file), state),
  );
}

/**
 * Plays one level at a time, for its verdict, length and problems. While the campaign's screen is closed, it looks only
 * for verdicts that the roster has changed.
 */
export class Verdicts {
  readonly store = createStore<VerdictsState>(() => ({ results: new Map(), isBusy: false }));

  constructor(
    private readonly campaign: CampaignState,
    private readonly runJob: RunJob,
    private readonly memory: Memory,
  ) {}

  get state(): VerdictsState {
    return this.store.getState();
  }

  /** Must hear of every change of the project, so that the baseline can follow each changed id. */
  takeRoster(): void {
    const { value, revision } = this.campaign.copy.project;
    const { roster: before, baseline = this.memory.baseline } = this.state;
    if (revision === null || (before && ROSTER_LISTS.every((list) => sameData(before[list], value[list])))) return;
    const roster = { enemies: value.enemies, towerTypes: value.towerTypes };
    const next = baseline && followed(baseline, before ?? baseline, roster);
    this.store.setState({ roster });
    if (!next || playsAlike(next, roster)) this.accept();
    else this.setBaseline(sameData(next, baseline) ? baseline : next);
  }

  /** Makes the verdicts as they are now the ones to compare with. */
  accept(): void {
    this.setBaseline(asBaseline(this.state.roster!));
  }

  async work(): Promise<void> {
    if (this.state.isBusy || !this.state.roster) return;
    for (let file = this.next(); file !== undefined; file = this.next()) {
      this.store.setState({ isBusy: true });
      const result = await this.assess(file);
      this.store.setState(({ results }) => ({ results: new Map(results).set(file, result) }));
    }
    if (this.state.isBusy) this.store.setState({ isBusy: false });
    const { copy } = this.campaign;
    const isAllRead = copy.project.value.levels.every((file) => copy.levels.has(file));
    // Otherwise a level that is made next week would be compared with a roster that it never had.
    if (this.differs && isAllRead && changedFiles(copy, this.state).length === 0) {
      this.accept();
      await this.work();
    }
  }

  private get differs(): boolean {
    return !playsAlike(this.state.baseline!, this.state.roster!);
  }

  private setBaseline(baseline: Roster): void {
    this.memory.baseline = baseline;
    this.store.setState({ baseline });
  }

  private next(): string | undefined {
    const { copy, isShown, queue } = this.campaign;
    const { state, differs } = this;
    return queue.find((file) => {
      const own = readableLevel(copy, file);
      const result = state.results.get(file);
      if (!own) return false;
      if (!isFresh(result, own, state)) return isShown || differs;
      return (differs && result!.baseline !== state.baseline) || (isShown && !result!.figures && !result!.failure);
    });
  }

  private async assess(file: string): Promise<Assessment> {
    const asked = {
      own: readableLevel(this.campaign.copy, file)!,
      roster: this.state.roster!,
      baseline: this.state.baseline!,
    };
    const { own, roster, baseline } = asked;
    await nextTask();
    try {
      const mayDiffer = isAffected(own, baseline, roster);
      if (!mayDiffer && !this.campaign.isShown) return asked;
      const level = withRoster(own, roster);
      const figures = await this.figuresOf(level);
      const { verdict } = mayDiffer ? await this.figuresOf(withRoster(own, baseline)) : figures;
      const was = verdict.title === figures.verdict.title ? undefined : verdict;
      return { ...asked, figures, was, marginKey: marginKey(level) };
    } catch (error) {
      return { ...asked, failure: causeOf(error) };
    }
  }

  private async figuresOf(level: Level): Promise<LevelFigures> {
    const key = figuresKey(level);
    const known = await this.memory.recall<LevelFigures>(key);
    if (known) return known;
    const sent = withoutArt({ ...level, project: undefined });
    const figures = await this.runJob('levelFigures', [sent], new AbortController().signal, () => {});
    this.memory.keep(key, figures);
    return figures;
  }
}
