import { EventEmitter } from 'node:events';
import pLimit from 'p-limit';
import type { Changes, FileFault, FolderState, Revision, Saved } from '../../formats/project/protocol.ts';
import { PROJECT_FILE } from '../../level/project/schema.ts';
import { exportLevels } from '../project/exportLevels.ts';
import { planExports, type Target } from '../project/exports.ts';
import type { ProjectFiles } from '../project/ProjectFiles.ts';
import { saveChanges } from '../project/saveChanges.ts';
import { writeEditingNote } from './editingNote.ts';
import { MapChecksums } from './mapRoutes.ts';

// Looking is as quick as the promise needs, and unlike events it works on every disk, link and way of saving.
const LOOK_EVERY_MS = 250;
const RETRY_MS = 3000;

/** A project that is being edited. It watches the files, keeps the exports up to date, and says when either changes. */
export class LiveProject extends EventEmitter<{ change: [] }> {
  /** One thing is done to the folder at a time, so that nothing sees half of a save. */
  readonly inTurn = pLimit(1);
  readonly maps: MapChecksums;
  private revisions = new Map<string, Revision>();
  /** The revision that each level's exports were made from. */
  private readonly exported = new Map<string, Revision>();
  private readonly exportFaults = new Map<string, FileFault[]>();
  private readonly retryAt = new Map<string, number>();
  private plan: Target[] | undefined;
  private lastEdited: string | undefined;
  private timer: NodeJS.Timeout | undefined;
  private isClosed = false;

  constructor(readonly files: ProjectFiles) {
    super();
    this.maps = new MapChecksums(files.folder);
    this.setMaxListeners(0);
    this.workAfter(0);
  }

  /** Resolves once the work that is under way has ended. */
  async close(): Promise<void> {
    this.isClosed = true;
    clearTimeout(this.timer);
    await this.inTurn(() => {});
  }

  state(): Promise<FolderState> {
    return this.inTurn(async () => {
      await this.look();
      return { revisions: Object.fromEntries(this.revisions), exportFaults: [...this.exportFaults.values()].flat() };
    });
  }

  save(changes: Changes): Promise<Saved> {
    return this.inTurn(async () => {
      const saved = await saveChanges(this.files, changes);
      if (!('revisions' in saved)) return saved;
      this.lastEdited = changes.editing?.file;
      // Before the exports, so that a game which sees them change finds the note.
      if (changes.editing) await writeEditingNote(this.files, changes.editing);
      await this.look();
      this.workAfter(0);
      return saved;
    });
  }

  private workAfter(delay: number): void {
    clearTimeout(this.timer);
    const work = async (): Promise<boolean> => !this.isClosed && this.work();
    const again = (hasMore: boolean): void => this.workAfter(hasMore ? 0 : LOOK_EVERY_MS);
    if (!this.isClosed) this.timer = setTimeout(() => void this.inTurn(work).then(again, () => again(false)), delay);
  }

  private async look(): Promise<void> {
    const [before, now] = [this.revisions, await this.files.revisions()];
    this.revisions = now;
    if (now.get(PROJECT_FILE) !== before.get(PROJECT_FILE)) {
      this.exported.clear();
      this.plan = undefined;
    }
    for (const file of this.exportFaults.keys()) if (!now.has(file)) this.exportFaults.delete(file);
    if ([...now].some(([file, revision]) => before.get(file) !== revision)) this.emit('change');
  }

  /** Exports for a moment, so that no request waits long. Says whether more is left to do. */
  private async work(): Promise<boolean> {
    await this.look();
    const { value: project } = await this.files.project();
    if (!project) return false;
    const isDue = (file: string): boolean =>
      !this.exported.has(file) ||
      this.exported.get(file) !== this.revisions.get(file) ||
      Date.now() > (this.retryAt.get(file) ?? Infinity);
    const due = project.levels
      .filter(isDue)
      .toSorted((a, b) => Number(b === this.lastEdited) - Number(a === this.lastEdited));
    const until = performance.now() + LOOK_EVERY_MS;
    for (const file of due) {
      this.plan ??= await planExports(this.files.folder, project);
      this.exported.set(file, (await this.files.level(file)).revision);
      const results = await exportLevels(this.files, project, [file], this.plan);
      const faults = results
        .flatMap(({ outcome, messages }) => (outcome === 'unread' ? [] : messages))
        .filter(({ severity }) => severity === 'error');
      this.retryAt.set(file, results.some(({ outcome }) => outcome === 'failed') ? Date.now() + RETRY_MS : Infinity);
      const isNews = JSON.stringify(faults) !== JSON.stringify(this.exportFaults.get(file) ?? []);
      this.exportFaults.set(file, faults);
      if (isNews) this.emit('change');
      if (this.isClosed || this.inTurn.pendingCount > 0 || performance.now() > until) return true;
    }
    // A link may lead elsewhere by the next time.
    this.plan = undefined;
    return false;
  }
}
