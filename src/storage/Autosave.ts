import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Level } from '../level/schema.ts';
import { sameData } from '../level/sameData.ts';
import { levelName } from '../level/wording.ts';
import { newKey } from './checksum.ts';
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
    record?: Pick<LevelRecord, 'id' | 'revision' | 'file'> & { checksum?: string },
    private readonly writer = newKey(),
  ) {
    const { id = newKey(), revision = 0, file, checksum } = record ?? {};
    this.level = document.settledLevel;
    this.revision = revision;
    if (checksum) this.storedImages = Object.keys(pack(this.level).images);
    this.store = createStore<SaveState>(() => ({
      id,
      file,
      status: checksum ? 'saved' : 'untouched',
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
    this.markChanged();
    void this.flush();
  }

  close(): void {
    this.store.setState({ isOpen: false });
  }

  /** With nothing unsaved here, what another tab stored is taken over as a step that can be undone. */
  async followOtherTab(): Promise<void> {
    const loaded = await this.library.load(this.state.id);
    const isIdle = this.state.isOpen && this.state.status === 'saved' && !this.document.state.gesture;
    if (!isIdle || !('level' in loaded)) return;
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
