import pLimit from 'p-limit';
import type { StoreApi } from 'zustand/vanilla';
import { stemOf } from '../../formats/project/paths.ts';
import type { Changes, FileFault, Revision } from '../../formats/project/protocol.ts';
import { PROJECT_FILE } from '../../level/project/schema.ts';
import { sameData } from '../../level/sameData.ts';
import { takeLevel, takeProject, type KeptBoth } from './fromDisk.ts';
import { ServerAway, type ProjectFolder } from './ProjectServer.ts';
import {
  freeFile,
  isHeld,
  isStalled,
  isUnsaved,
  unsavedLevels,
  withFileRenamed,
  withTracked,
  type Tracked,
  type WorkingCopy,
} from './workingCopy.ts';

const WRITE_DELAY_MS = 150;
const RETRY_MS = 1000;
const LEVELS_A_REQUEST = 20;
/** A save that finds the disk changed takes that in and is tried again, but not for ever in one go. */
const MOST_TRIES = 5;

export interface ProjectState {
  copy: WorkingCopy;
  /** What made the last change of `copy`. */
  cause: 'editor' | 'disk';
  /** Why the folder could not be reached or written, last time. */
  failure?: { text: string; isServerAway: boolean };
  exportFaults: FileFault[];
}

export interface SyncListener {
  /** While a drag is under way, the level must not change under it. */
  isBusy(): boolean;
  editing(): Changes['editing'];
  keptBoth(kept: KeptBoth[]): void;
}

function asWritten<File extends Tracked<unknown>>(file: File, value: File['value'], revision: Revision): File {
  return { ...file, base: value, revision, seen: revision, faults: [], replaces: undefined };
}

/** Keeps a working copy and its folder in step: it writes what changed here, and takes in what changed there. */
export class Sync {
  private readonly inTurn = pLimit(1);
  private timer: ReturnType<typeof setTimeout> | undefined;
  /** A round that has not begun serves everyone who asks meanwhile. */
  private nextRound: Promise<void> | undefined;
  private isClosed = false;

  constructor(
    private readonly store: StoreApi<ProjectState>,
    private readonly folder: ProjectFolder,
    private readonly listener: SyncListener,
  ) {}

  private get copy(): WorkingCopy {
    return this.store.getState().copy;
  }

  soon(delay = WRITE_DELAY_MS): void {
    if (!this.isClosed) this.timer ??= setTimeout(() => void this.now(), delay);
  }

  /** Never rejects: a failure shows in the state, and is tried again. */
  now(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    return (this.nextRound ??= this.inTurn(() => {
      this.nextRound = undefined;
      return this.isClosed ? undefined : this.round();
    }));
  }

  /** Fetches those of these levels that have not been. Rejects where it cannot. */
  fetch(files: readonly string[]): Promise<void> {
    return this.inTurn(async () => {
      for (let wanted = this.unfetched(files); wanted.length > 0; wanted = this.unfetched(files))
        await this.take(false, wanted.slice(0, LEVELS_A_REQUEST));
      this.soon();
    });
  }

  /** Lets a running game follow to a level that is only opened. */
  noteOpened(file: string): void {
    // Nothing is lost if it fails: the next save notes the level again.
    void this.inTurn(() => this.folder.save({ levels: [], editing: { file, wave: 0 } })).catch(() => {});
  }

  close(): void {
    this.isClosed = true;
    clearTimeout(this.timer);
  }

  private unfetched(files: readonly string[]): string[] {
    const { levels, project } = this.copy;
    return files.filter((file) => !levels.has(file) && project.base.levels.includes(file));
  }

  private async round(): Promise<void> {
    let failure: ProjectState['failure'];
    const noting = (lead: string) => (error: Error) => {
      const isServerAway = error instanceof ServerAway;
      failure ??= { isServerAway, text: isServerAway ? error.message : `${lead}: ${error.message}.` };
      return true;
    };
    let isDone = false;
    for (let tries = 0; tries < MOST_TRIES && !isDone && !failure; tries++) {
      const isWritten = await this.push().catch(noting('The project’s files cannot be written'));
      const before = this.copy;
      await this.pull().catch(noting('The project’s files cannot be read'));
      isDone = isWritten && (this.copy === before || !this.changes());
    }
    if (!sameData(failure, this.store.getState().failure)) this.store.setState({ failure });
    if (failure) this.soon(RETRY_MS);
    else if (!isDone) this.soon();
  }

  /** What can be written now. */
  private changes(): Changes | undefined {
    const { project } = this.copy;
    if (isStalled(this.copy)) return undefined;
    const levels = unsavedLevels(this.copy)
      .filter(([, level]) => !isHeld(level))
      .map(([file, { value, revision, replaces }]) => ({ file, value: value!, revision, replaces }));
    if (isUnsaved(project)) return { levels, project: { value: project.value, revision: project.revision } };
    return levels.length > 0 ? { levels } : undefined;
  }

  /** Says whether nothing is left that could be written. */
  private async push(): Promise<boolean> {
    const changes = this.changes();
    if (!changes) return true;
    const keys = changes.levels.map(({ file }) => this.copy.levels.get(file)!.key);
    const saved = await this.folder.save({ ...changes, editing: this.listener.editing() });
    let { copy } = this;
    if ('taken' in saved && copy.levels.has(saved.taken)) {
      const { taken } = saved;
      const unread = { ...copy.levels.get(taken)!, revision: null, seen: null };
      copy = withFileRenamed(withTracked(copy, taken, unread), taken, freeFile(copy, stemOf(taken), taken));
      // Known as unread, the name is not chosen again.
      copy = withTracked(copy, taken, { ...unread, key: taken, value: undefined, base: undefined });
    } else if ('revisions' in saved) {
      for (const [i, { file, value }] of changes.levels.entries()) {
        const level = copy.levels.get(file);
        if (level?.key === keys[i]) copy = withTracked(copy, file, asWritten(level!, value, saved.revisions[file]!));
      }
      if (changes.project)
        copy = { ...copy, project: asWritten(copy.project, changes.project.value, saved.revisions[PROJECT_FILE]!) };
    }
    this.store.setState({ copy, cause: 'editor' });
    return 'revisions' in saved;
  }

  private async pull(): Promise<void> {
    const { revisions, exportFaults } = await this.folder.state();
    if (!sameData(exportFaults, this.store.getState().exportFaults)) this.store.setState({ exportFaults });
    const { project, levels } = this.copy;
    const hasChanged = (file: string, { seen }: Tracked<unknown>): boolean =>
      Object.hasOwn(revisions, file) && revisions[file] !== seen;
    const changed = [...levels].filter(([file, level]) => hasChanged(file, level)).map(([file]) => file);
    const isProjectNew = hasChanged(PROJECT_FILE, project);
    // The rest arrive a few at a time, once it is sure that they are still listed.
    const wanted = [
      ...changed,
      ...(isProjectNew ? [] : this.unfetched(project.value.levels).slice(0, LEVELS_A_REQUEST)),
    ];
    if (!isProjectNew && wanted.length === 0) return;
    if (!this.listener.isBusy()) await this.take(isProjectNew, wanted, true);
    this.soon(this.listener.isBusy() ? WRITE_DELAY_MS : 0);
  }

  /** Takes files in as one change, so that a checkout is one undo step. */
  private async take(withProject: boolean, files: string[], mayWait = false): Promise<void> {
    const project = withProject ? await this.folder.project() : undefined;
    const levels = [];
    for (let from = 0; from < files.length; from += LEVELS_A_REQUEST)
      levels.push(...(await this.folder.levels(files.slice(from, from + LEVELS_A_REQUEST))));
    if (mayWait && this.listener.isBusy()) return;
    const kept: KeptBoth[] = [];
    const note = (both: KeptBoth): void => void kept.push(both);
    let copy = project ? takeProject(this.copy, project, note) : this.copy;
    for (const [i, level] of levels.entries()) copy = takeLevel(copy, files[i]!, level, note);
    this.store.setState({ copy, cause: 'disk' });
    if (kept.length > 0) this.listener.keptBoth(kept);
  }
}
