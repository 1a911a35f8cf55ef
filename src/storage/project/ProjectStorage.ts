import { createStore, type StoreApi } from 'zustand/vanilla';
import { writeJson } from '../../formats/json/write.ts';
import { joining } from '../../level/project/merge.ts';
import { withRoster } from '../../level/project/roster.ts';
import { newProject } from '../../level/project/schema.ts';
import type { Level } from '../../level/schema.ts';
import type { DocumentStorage, Openable, StorageState, Unreadable } from '../DocumentStorage.ts';
import { newKey } from '../newKey.ts';
import type { Likeness } from '../twins.ts';
import { asRead, takeProject, type KeptBoth } from './fromDisk.ts';
import type { WorkKeeper } from './Journal.ts';
import { ProjectSaver, type ProjectNews, type SaverHome } from './ProjectSaver.ts';
import type { ProjectFolder } from './ProjectServer.ts';
import { Sync, type ProjectState } from './Sync.ts';
import { unsavedWorkOf, withUnsavedWork } from './unsavedWork.ts';
import { hasUnsaved, isHeld, unsavedLevels, type WorkingCopy } from './workingCopy.ts';

export interface ProjectListener extends ProjectNews {
  keptBoth(kept: KeptBoth[]): void;
  /** The index of the wave that the designer is working on. */
  editedWave(): number;
  /** The file that was open last time, and the one that is now. */
  lastOpen(): string | undefined;
  opened(file: string): void;
}

function emptyCopy(): WorkingCopy {
  const project = asRead({ value: undefined, revision: null, messages: [] }, newProject(''));
  return { project, levels: new Map(), owed: new Map() };
}

/** Keeps documents in a project's folder. A level's id is its file. */
export class ProjectStorage implements DocumentStorage, SaverHome {
  /** Stays empty, as a project's troubles are not one document's. They are in `project`. */
  readonly store = createStore<StorageState>(() => ({ failing: [] }));
  readonly project: StoreApi<ProjectState> = createStore<ProjectState>(() => ({
    copy: emptyCopy(),
    cause: 'disk',
    exportFaults: [],
  }));
  readonly sync: Sync;
  mayBreak = false;
  private saver: ProjectSaver | undefined;
  private isJournaled = false;

  constructor(
    private readonly folder: ProjectFolder,
    private readonly journal: WorkKeeper,
    readonly listener: ProjectListener,
  ) {
    this.sync = new Sync(this.project, folder, {
      isBusy: () => Boolean(this.saver?.document.state.gesture),
      editing: () => (this.saver?.state.id ? { file: this.saver.state.id, wave: listener.editedWave() } : undefined),
      keptBoth: (kept) => listener.keptBoth(kept),
    });
    // Work that cannot reach the folder waits in the browser.
    this.project.subscribe(({ copy, failure }) => {
      const files = [copy.project, ...unsavedLevels(copy).map(([, level]) => level)];
      if (this.isJournaled || failure || copy.owed.size > 0 || files.some(isHeld)) this.keepInJournal();
    });
  }

  get copy(): WorkingCopy {
    return this.project.getState().copy;
  }

  /** Edits the project. The open document follows, and the files are written in a moment. */
  change(change: (copy: WorkingCopy) => WorkingCopy): void {
    const copy = change(this.copy);
    if (copy === this.copy) return;
    this.project.setState({ copy, cause: 'editor' });
    this.sync.soon();
  }

  /** Runs an edit of the open level that deletes shared entries, and leaves the levels that use them broken. */
  breaking(edit: () => void): void {
    this.mayBreak = true;
    try {
      edit();
    } finally {
      this.mayBreak = false;
    }
  }

  /** Levels arrive by themselves a few at a time. This waits for all of them, and rejects where the server is away. */
  fetchAll(): Promise<void> {
    return this.sync.fetch(this.copy.project.value.levels);
  }

  /** How a level from outside compares with the project's. */
  async likenessOf(level: Level): Promise<Likeness> {
    await this.fetchAll();
    const { project, levels } = this.copy;
    const namesakes = project.value.levels.filter((file) => levels.get(file)?.value?.name === level.name);
    const textOf = (own: Level): string => writeJson(joining(own, project.value));
    const id = namesakes.find((file) => textOf(levels.get(file)!.value!) === textOf(level));
    return { id, hasNamesake: id === undefined && namesakes.length > 0 };
  }

  draft(level: Level): Openable {
    return this.openable(joining(level, this.copy.project.value), newKey());
  }

  async load(file: string): Promise<Openable | Unreadable> {
    if (!this.copy.levels.has(file)) await this.sync.fetch([file]);
    const { value, key, faults = [] } = this.copy.levels.get(file) ?? {};
    return value && key ? this.openable(value, key) : { fault: 'file', file, messages: faults };
  }

  async resume(): ReturnType<DocumentStorage['resume']> {
    try {
      await this.start();
      const { levels } = this.copy.project.value;
      const last = this.listener.lastOpen();
      for (const file of last !== undefined && levels.includes(last) ? [last, ...levels] : levels) {
        const stored = await this.load(file);
        if ('level' in stored) return { stored };
      }
    } catch {
      // The next round says what is wrong, and takes the project in once it can.
    } finally {
      this.sync.soon();
    }
    return { draftName: 'new' };
  }

  flush(): Promise<void> {
    return this.sync.now();
  }

  async unstored(): Promise<Map<string, Level>> {
    await this.flush();
    const { project } = this.copy;
    return new Map(unsavedLevels(this.copy).map(([file, { value }]) => [file, withRoster(value!, project.value)]));
  }

  secureWork(): boolean {
    if (hasUnsaved(this.copy)) void this.flush();
    return this.keepInJournal();
  }

  private keepInJournal(): boolean {
    const work = unsavedWorkOf(this.copy);
    this.isJournaled = work !== undefined;
    return this.journal.keep(work);
  }

  /** Reads the project, and takes up what earlier visits could not write to it. */
  private async start(): Promise<void> {
    const kept: KeptBoth[] = [];
    const note = (both: KeptBoth): void => void kept.push(both);
    let copy = takeProject(this.copy, await this.folder.project(), note);
    const taken = [];
    // Against a project that has never been read, every entry would seem to have been deleted.
    for (const { work, forget } of copy.project.faults.length > 0 ? [] : await this.journal.leftBehind()) {
      try {
        copy = withUnsavedWork(copy, work, note);
        taken.push(forget);
      } catch {
        // It may be a newer version's, and stays where it is.
      }
    }
    this.project.setState({ copy, cause: 'disk' });
    if (taken.length === 0) return;
    if (this.keepInJournal()) for (const forget of taken) forget();
    await this.flush();
    if (kept.length > 0) this.listener.keptBoth(kept);
  }

  private openable(own: Level, key: string): Openable {
    const keep: Openable['keep'] = (document) => {
      const isSwitch = this.saver !== undefined;
      const saver = (this.saver = new ProjectSaver(this, document, key, own));
      const remember = (): void => {
        if (saver.state.id) this.listener.opened(saver.state.id);
      };
      saver.store.subscribe(remember);
      remember();
      if (isSwitch && saver.state.id) this.sync.noteOpened(saver.state.id);
      return saver;
    };
    return { level: withRoster(own, this.copy.project.value), keep };
  }
}
