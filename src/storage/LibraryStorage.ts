import { createStore } from 'zustand/vanilla';
import type { Level } from '../level/schema.ts';
import { Autosave } from './Autosave.ts';
import { explainFailure } from './database.ts';
import type { DocumentStorage, Openable, StorageListener, StorageState, Unreadable } from './DocumentStorage.ts';
import { journaledLevels, replayJournals } from './journal.ts';
import type { Library } from './Library.ts';
import { lastPlace, rememberPlace } from './place.ts';

/** Keeps documents in the browser's library. */
export class LibraryStorage implements DocumentStorage {
  readonly store = createStore<StorageState>(() => ({ failing: [] }));
  /** Those that are open, or closed and not yet stored. */
  private readonly autosaves = new Set<Autosave>();

  constructor(
    private readonly library: Library,
    private readonly listener: StorageListener,
  ) {
    library.onChangeElsewhere((id) => {
      for (const autosave of this.autosaves) if (id === undefined || id === autosave.state.id) autosave.followLibrary();
    });
  }

  draft(level: Level, name?: string): Openable {
    return { level, keep: (document) => this.watch(new Autosave(this.library, document, this.listener), name) };
  }

  async load(id: string): Promise<Openable | Unreadable> {
    const { library, listener } = this;
    await this.flush();
    const loaded = await library.load(id);
    if ('level' in loaded) {
      const { level, record } = loaded;
      return { level, keep: (document) => this.watch(new Autosave(library, document, listener, record)) };
    }
    if (loaded.fault !== 'corrupt') return { fault: loaded.fault };
    const [found, data] = await Promise.all([library.lastGoodSnapshot(id), library.damagedRecord(id)]);
    const snapshot = found && { ...found, restore: () => library.put(found.level, { id, revision: 0 }) };
    return { fault: 'corrupt', data, snapshot };
  }

  async resume(): ReturnType<DocumentStorage['resume']> {
    const stored = await this.lastStored().catch((error: unknown) => {
      this.store.setState({ failure: explainFailure(error) });
      return undefined;
    });
    return { stored, draftName: lastPlace() };
  }

  async flush(): Promise<void> {
    await Promise.all([...this.autosaves].map((autosave) => autosave.flush()));
  }

  async unstored(): Promise<Map<string, Level>> {
    await this.flush();
    const levels = new Map<string, Level>();
    for (const { write, level } of await journaledLevels(this.library)) {
      // Another tab clears its journal only after it has stored the level.
      const record = await this.library.record(write.id).catch(() => undefined);
      if (record?.checksum !== write.packed.checksum) levels.set(write.id, level);
    }
    for (const { state, level, isUnsaved } of this.autosaves) if (isUnsaved) levels.set(state.id, level);
    return levels;
  }

  secureWork(): boolean {
    const safe = [...this.autosaves].map((autosave) => autosave.writeJournal());
    void this.flush();
    return !safe.includes(false);
  }

  private async lastStored(): Promise<Openable | Unreadable | undefined> {
    const { library, listener } = this;
    const journals = await replayJournals(library);
    const stranded = journals.findLast((entry) => !entry.storedAs && lastPlace() === `level:${entry.id}`);
    if (stranded) {
      // Storage still fails, so the journal is the only copy. Going on as its writer keeps it current.
      const keep: Openable['keep'] = (document) => {
        const autosave = this.watch(new Autosave(library, document, listener, stranded, stranded.writer));
        autosave.markChanged();
        return autosave;
      };
      return { level: stranded.level, keep };
    }
    const entries = (await library.list()).filter((entry) => entry.deletedAt === undefined);
    library.emptyOldBin().catch((error: unknown) => listener.failed(error));
    const place = lastPlace(entries.find((entry) => !entry.damaged));
    const movedTo = journals.findLast((entry) => place === `level:${entry.id}`)?.storedAs;
    const wanted = entries.find(({ id }) => (movedTo ? id === movedTo : place === `level:${id}`));
    return wanted && this.load(wanted.id);
  }

  private watch(autosave: Autosave, place = `level:${autosave.state.id}`): Autosave {
    this.autosaves.add(autosave);
    rememberPlace(place);
    autosave.store.subscribe((now, before) => {
      if (now.isOpen || autosave.isUnsaved) this.autosaves.add(autosave);
      else this.autosaves.delete(autosave);
      if (now.status !== before.status)
        this.store.setState({ failing: [...this.autosaves].filter(({ state }) => state.status === 'failed') });
      if (now.status === 'saved' && this.store.getState().failure) this.store.setState({ failure: undefined });
      const isFirstChange = before.status === 'untouched' && now.status === 'saving';
      if (now.isOpen && (isFirstChange || now.id !== before.id)) rememberPlace(`level:${now.id}`);
      // Asks the browser not to evict the library when the disk runs low. It may say no.
      if (isFirstChange) navigator.storage?.persist().catch(() => false);
    });
    return autosave;
  }
}
