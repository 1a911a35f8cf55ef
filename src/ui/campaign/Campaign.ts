import type { Editor } from '../../editor/Editor.ts';
import type { ProjectStorage } from '../../storage/project/ProjectStorage.ts';
import type { WorkingCopy } from '../../storage/project/workingCopy.ts';
import { Margins } from './Margins.ts';
import type { Memory } from './Memory.ts';
import { Survey, type Scene } from './Survey.ts';

/** How long edits must rest before other levels are played behind the designer's back. */
const REST_MS = 600;

/** The figures of all of a project's levels, kept up to date for as long as anyone could want them. */
export class Campaign implements Scene {
  readonly survey: Survey;
  readonly margins: Margins;
  private inView: readonly string[] | undefined;
  private resting: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly storage: Pick<ProjectStorage, 'project'>,
    editor: Editor,
    memory: Memory,
  ) {
    this.survey = new Survey(this, editor.host.runJob, memory);
    this.margins = new Margins(this, this.survey, editor.host, memory);
    this.survey.takeRoster();
    this.survey.store.subscribe(() => queueMicrotask(() => this.margins.work()));
    storage.project.subscribe(({ copy }, before) => {
      if (copy === before.copy) return;
      this.survey.takeRoster();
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

  get isWatched(): boolean {
    return this.inView !== undefined;
  }

  get queue(): string[] {
    const [{ levels }, inView] = [this.copy.project.value, new Set(this.inView)];
    return [...levels.filter((file) => inView.has(file)), ...levels.filter((file) => !inView.has(file))];
  }

  /** Says which files are in view, or with none that the screen has closed. */
  watch(files: readonly string[] | undefined): void {
    this.inView = files;
    if (files) this.work();
  }

  private work(): void {
    clearTimeout(this.resting);
    if (!this.isWatched) this.resting = setTimeout(() => void this.survey.work(), REST_MS);
    else {
      void this.survey.work();
      this.margins.work();
    }
  }
}
