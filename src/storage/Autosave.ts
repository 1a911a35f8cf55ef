import { createStore } from 'zustand/vanilla';
import type { StoreApi } from 'zustand/vanilla';
import type { Level } from '../level/schema.ts';
import { newKey } from './checksum.ts';
import { explainFailure } from './database.ts';
import type { FileLink, LevelRecord } from './database.ts';
import { clearJournal, writeJournal } from './journal.ts';
import type { Library, Write } from './Library.ts';
import { pack } from './packing.ts';

const WRITE_DELAY_MS = 200;
const RETRY_MS = [1000, 2000, 4000, 8000];

export interface SaveState {
  /** Changes when another tab wrote first, and this one's work goes on as a copy. */
  id: string;
  /** `untouched` is a new level or an example, which is not stored until it is changed. */
  status: 'untouched' | 'saving' | 'saved' | 'failed';
  failure?: string;
  file?: FileLink;
  /** Whether `file` holds the level as it is now. */
  fileIsCurrent: boolean;
}

/** Keeps one open level in the library. It goes on after the level is closed, until all is stored. */
export class Autosave {
  readonly store: StoreApi<SaveState>;
  private readonly writer: string;
  private run = newKey();
  private revision: number;
  private editedAt = 0;
  private failures = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private writing: Promise<void> = Promise.resolve();
  private storedImages: string[] = [];

  constructor(
    private readonly library: Library,
    public level: Level,
    record?: Pick<LevelRecord, 'id' | 'revision' | 'file'> & { checksum?: string },
    writer = newKey(),
  ) {
    const { id = newKey(), revision = 0, file, checksum } = record ?? {};
    this.writer = writer;
    this.revision = revision;
    if (checksum) this.storedImages = Object.keys(pack(level).images);
    this.store = createStore<SaveState>(() => ({
      id,
      file,
      status: checksum ? 'saved' : 'untouched',
      fileIsCurrent: file?.levelChecksum === checksum,
    }));
  }

  get state(): SaveState {
    return this.store.getState();
  }

  get isUnsaved(): boolean {
    return this.state.status === 'saving' || this.state.status === 'failed';
  }

  change(level: Level): void {
    this.level = level;
    this.editedAt = Math.max(Date.now(), this.editedAt + 1);
    this.store.setState({ status: this.state.status === 'failed' ? 'failed' : 'saving', fileIsCurrent: false });
    this.timer ??= setTimeout(() => void this.flush(), WRITE_DELAY_MS);
  }

  linkTo(file: FileLink | undefined): void {
    this.store.setState({ file });
    this.change(this.level);
    void this.flush();
  }

  /** Takes over what another tab stored. Only for a level with nothing unsaved. */
  adopt(level: Level, { revision, file, checksum }: LevelRecord): void {
    this.level = level;
    this.revision = revision;
    this.run = newKey();
    this.store.setState({ file, fileIsCurrent: file?.levelChecksum === checksum });
  }

  /** Makes the next change start a new snapshot, so that the state before it can be restored. */
  async keepSnapshot(): Promise<void> {
    await this.flush();
    this.run = newKey();
  }

  /** Writes now. Never rejects: a failure shows in the state, and is tried again. */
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

  private pendingWrite(): Write {
    const { level, revision, writer, run, editedAt } = this;
    return {
      id: this.state.id,
      file: this.state.file,
      name: level.name,
      packed: pack(level),
      revision,
      writer,
      run,
      editedAt,
    };
  }

  private async write(): Promise<void> {
    if (!this.isUnsaved) return;
    try {
      const write = this.pendingWrite();
      this.store.setState({ fileIsCurrent: write.file?.levelChecksum === write.packed.checksum });
      const outcome = await this.library.write(write);
      if (outcome === 'conflict') {
        [this.revision, this.storedImages] = [0, []];
        this.store.setState({ id: newKey(), file: undefined });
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
