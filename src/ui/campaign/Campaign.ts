import type { Editor } from '../../editor/Editor.ts';
import type { ProjectStorage } from '../../storage/project/ProjectStorage.ts';
import type { WorkingCopy } from '../../storage/project/workingCopy.ts';
import { Margins } from './Margins.ts';
import type { Memory } from './Memory.ts';
import { Verdicts, type CampaignState } from './Verdicts.ts';

/** While the campaign's screen is closed, how long edits must rest before the levels are played. */
const REST_MS = 600;

/** The figures of all of a project's levels, kept up to date for as long as anyone could want them. */
export class Campaign implements CampaignState {
  readonly verdicts: Verdicts;
  readonly margins: Margins;
  private inView: readonly string[] | undefined;
  private resting: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly storage: Pick<ProjectStorage, 'project'>,
    editor: Editor,
    memory: Memory,
  ) {
    this.verdicts = new Verdicts(this, editor.host.runJob, memory);
    this.margins = new Margins(this, this.verdicts, editor.host, memory);
    this.verdicts.takeRoster();
    this.verdicts.store.subscribe(() => queueMicrotask(() => this.margins.work()));
    storage.project.subscribe(({ copy }, before) => {
      if (copy === before.copy) return;
      this.verdicts.takeRoster();
      this.work();
    });
    editor.difficulty.subscribe(({ searches: [search] }, before) => {
      if (!search || search === before.searches[0]) return;
      if ('obstacle' in search.answer || !search.answer.wasStopped) this.margins.take(search.level, search.answer);
    });
  }

  get copy(): WorkingCopy {
    return this.storage.project.getState().copy;
  }

  get isShown(): boolean {
    return this.inView !== undefined;
  }

  get queue(): string[] {
    const { levels } = this.copy.project.value;
    const inView = new Set(this.inView);
    return [...levels.filter((file) => inView.has(file)), ...levels.filter((file) => !inView.has(file))];
  }

  /** Takes the files that are in view, or undefined when the screen has closed. */
  watch(files: readonly string[] | undefined): void {
    this.inView = files;
    if (files) this.work();
  }

  private work(): void {
    clearTimeout(this.resting);
    if (!this.isShown) this.resting = setTimeout(() => void this.verdicts.work(), REST_MS);
    else {
      void this.verdicts.work();
      this.margins.work();
    }
  }
}
