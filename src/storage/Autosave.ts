import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Level } from '../level/schema.ts';
import { sameData } from '../level/sameData.ts';
import { levelName } from '../level/wording.ts';
import { newKey } from './newKey.ts';
import { explainFailure, type FileLink, type LevelRecord } from './database.ts';
import type { Saver, SaveState, StorableDocument, StorageListener } from './DocumentStorage.ts';
import { clearJournal, writeJournal } from './journal.ts';
import type { Library, Write } from './Library.ts';
import { pack } from './packing.ts';

const WRITE_DELAY_MS = 200;
const RETRY_MS = [1000, 2000, 4000, 8000];

/** Keeps one document in the library. It goes on after the document is closed, until all is stored. */
export class Autosave implements Saver {
  readonly store: StoreApi<SaveState>;
  level: Level;
  private run = newKey();
  private revision: number;
  private editedAt = 0;
  private failures = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private writing: Promise<void> = Promise.resolve();
  private isTakingOver = false;
  private storedImages: string[] = [];

  constructor(
    private readonly library: Library,
    private readonly document: StorableDocument,
    private readonly listener: StorageListener,
    record?: Pick<LevelRecord, 'id' | 'revision' | 'file' | 'deletedAt'> & { checksum?: string },
    private readonly writer = newKey(),
  ) {
    const { id = newKey(), revision = 0, file, checksum, deletedAt } = record ?? {};
    this.level = document.settledLevel;
    this.revision = revision;
    if (checksum && deletedAt === undefined) this.storedImages = Object.keys(pack(this.level).images);
    this.store = createStore<SaveState>(() => ({
      id,
      file,
      status: deletedAt !== undefined ? 'deleted' : checksum ? 'saved' : 'untouched',
      fileIsCurrent: file?.levelChecksum === checksum,
      isOpen: true,
    }));
    document.store.subscribe(() => {
      if (document.settledLevel === this.level) return;
      this.level = document.settledLevel;
      if (!this.isTakingOver) this.markChanged();
    });
  }

  get state(): SaveState {
    return this.store.getState();
  }

  get isUnsaved(): boolean {
    return this.state.status === 'saving' || this.state.status === 'failed';
  }

  markChanged(): void {
    this.editedAt = Math.max(Date.now(), this.editedAt + 1);
    this.store.setState({ status: this.state.status === 'failed' ? 'failed' : 'saving', fileIsCurrent: false });
    this.timer ??= setTimeout(() => void this.flush(), WRITE_DELAY_MS);
  }

  linkTo(file: FileLink | undefined): void {
    this.store.setState({ file });
    this.storeAgain();
  }

  storeAgain(): void {
    this.markChanged();
    void this.flush();
  }

  close(): void {
    this.store.setState({ isOpen: false });
  }

  /** Holds "saved" to what the library has now. It waits its turn, or it would judge by a write that is under way. */
  followLibrary(): void {
    this.writing = this.writing.then(() => this.compare()).catch((error: unknown) => this.listener.failed(error));
  }

  async keepSnapshot(): Promise<void> {
    await this.flush();
    this.run = newKey();
  }

  flush(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    return (this.writing = this.writing.then(() => this.write()));
  }

  /** For a page that is closing. Says whether the level is safe. */
  writeJournal(): boolean {
    if (!this.isUnsaved) return true;
    const write = this.pendingWrite();
    const images = Object.fromEntries(
      Object.entries(write.packed.images).filter(([key]) => !this.storedImages.includes(key)),
    );
    return writeJournal({ ...write, packed: { ...write.packed, images } });
  }

  /** Whether what the library holds matters: the next write settles it for a document with unsaved changes. */
  private get isAtRest(): boolean {
    return this.state.isOpen && (this.state.status === 'saved' || this.state.status === 'deleted');
  }

  private async compare(): Promise<void> {
    if (!this.isAtRest) return;
    let record: LevelRecord | undefined;
    try {
      // While a site's data is being cleared, Chromium refuses the first new connection.
      record = await this.library.record(this.state.id).catch(() => this.library.record(this.state.id));
    } catch (error) {
      // A newer version has the level. After any other failure, only a write can show that it is stored.
      if (error instanceof Error && error.name === 'VersionError') return;
      if (this.state.status === 'saved') this.markChanged();
      return;
    }
    const isKept = record !== undefined && record.deletedAt === undefined;
    // Its images go when it does, so a journal must now hold them itself.
    if (!isKept) this.storedImages = [];
    if (!this.isAtRest) return;
    if (record) {
      this.store.setState({ status: isKept ? 'saved' : 'deleted' });
      if (record.revision !== this.revision) await this.takeOver();
    } else if (this.state.status === 'saved') {
      this.markChanged();
      await this.write();
      if (!this.isUnsaved) this.listener.storedAgain(levelName(this.level));
    }
  }

  /** What another tab stored becomes a step that can be undone. */
  private async takeOver(): Promise<void> {
    const loaded = await this.library.load(this.state.id);
    if (!this.isAtRest || this.document.state.gesture || !('level' in loaded)) return;
    const { revision, file, checksum } = loaded.record;
    [this.revision, this.run] = [revision, newKey()];
    this.store.setState({ file, fileIsCurrent: file?.levelChecksum === checksum });
    if (sameData(loaded.level, this.level)) return;
    this.isTakingOver = true;
    try {
      this.document.edit('Change from another tab', () => loaded.level, 'other tab');
    } finally {
      this.isTakingOver = false;
    }
    this.listener.changedElsewhere();
  }

  private goOnAsCopy(): void {
    const name = levelName(this.level);
    [this.revision, this.storedImages] = [0, []];
    this.store.setState({ id: newKey(), file: undefined });
    this.document.edit('Rename level', (level) => ({ ...level, name: `${name} (copy)` }));
    this.listener.keptBoth(name, this.level.name);
  }

  private pendingWrite(): Write {
    const { level, revision, writer, run, editedAt } = this;
    const { id, file } = this.state;
    return { id, file, name: level.name, packed: pack(level), revision, writer, run, editedAt };
  }

  private async write(): Promise<void> {
    if (!this.isUnsaved) return;
    try {
      const write = this.pendingWrite();
      this.store.setState({ fileIsCurrent: write.file?.levelChecksum === write.packed.checksum });
      const outcome = await this.library.write(write);
      if (outcome === 'conflict') {
        this.goOnAsCopy();
        return await this.write();
      }
      [this.revision, this.storedImages, this.failures] = [outcome, Object.keys(write.packed.images), 0];
      const isCurrent = write.editedAt === this.editedAt;
      if (isCurrent) clearJournal(this.writer);
      this.store.setState({ status: isCurrent ? 'saved' : 'saving', failure: undefined });
    } catch (error) {
      this.store.setState({ status: 'failed', failure: explainFailure(error) });
      this.timer ??= setTimeout(() => void this.flush(), RETRY_MS[this.failures++] ?? RETRY_MS.at(-1));
    }
  }
}
