import type { Level } from '../level/schema.ts';
import { Connection } from './Connection.ts';
import { newKey } from './newKey.ts';
import { keysOf } from './database.ts';
import type { FileLink, LevelRecord, SnapshotKey, Transaction } from './database.ts';
import { pack, unpack, type Packed, type Unpacked } from './packing.ts';
import { takeSnapshot } from './snapshots.ts';
import { unlessThrown } from './unlessThrown.ts';

export const DAYS_IN_BIN = 30;

export interface Write {
  id: string;
  name: string;
  packed: Packed;
  /** The revision that the writer last saw; 0 for a new level. */
  revision: number;
  writer: string;
  /** Changes whenever the last snapshot must be kept as it is. */
  run: string;
  editedAt: number;
  file?: FileLink;
}

export type Entry = Omit<LevelRecord, 'text'> & { damaged?: boolean };
export type Loaded = { level: Level; record: LevelRecord } | { fault: 'missing' | 'newer' | 'corrupt' };

async function imagesOf(transaction: Transaction<'readonly'>, levelId: string): Promise<Record<string, unknown>> {
  const store = transaction.objectStore('images');
  const [keys, images] = await Promise.all([store.getAllKeys(keysOf(levelId)), store.getAll(keysOf(levelId))]);
  return Object.fromEntries(keys.map(([, key], i) => [key, images[i]]));
}

/** The levels in this browser. Every method rejects if storage fails, and a change is made whole or not at all. */
export class Library {
  private readonly connection = new Connection(() => this.suspectChange());
  /** Firefox refuses a channel where cookies are blocked, and there is then no library to share. */
  private readonly channel = unlessThrown(() => new BroadcastChannel('marchline'));
  private readonly listeners = new Set<(id?: string) => void>();

  constructor() {
    this.channel?.addEventListener('message', (event) => this.suspectChange(String(event.data)));
  }

  /**
   * Calls back with a level's id when another tab has changed it, and with none when any level may have changed.
   * Gives the function that stops this.
   */
  onChangeElsewhere(listener: (id?: string) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Has whatever follows the library look again. */
  suspectChange(id?: string): void {
    for (const listener of this.listeners) listener(id);
  }

  /** Newest first. A level that was set aside is listed as damaged until it is restored or deleted. */
  list(): Promise<Entry[]> {
    return this.connection.transact('readonly', async (transaction) => {
      const records = await transaction.objectStore('levels').getAll();
      const entries = new Map<string, Entry>();
      const aside = transaction.objectStore('setAside');
      for (const [id, at] of await aside.getAllKeys()) {
        const { name } = Object(await aside.get([id, at])) as Partial<LevelRecord>;
        entries.set(id, {
          id,
          name: typeof name === 'string' ? name : '',
          checksum: '',
          revision: 0,
          writer: '',
          editedAt: at,
          damaged: true,
        });
      }
      for (const { text: _text, ...entry } of records) {
        entries.set(entry.id, {
          ...entry,
          name: typeof entry.name === 'string' ? entry.name : '',
          editedAt: Number(entry.editedAt) || 0,
        });
      }
      return [...entries.values()].toSorted((a, b) => b.editedAt - a.editedAt);
    });
  }

  /** The record as it is stored, unchecked. */
  record(id: string): Promise<LevelRecord | undefined> {
    return this.connection.transact('readonly', (transaction) => transaction.objectStore('levels').get(id));
  }

  /** A record that cannot be read is moved aside untouched, so that nothing ever writes over it. */
  async load(id: string): Promise<Loaded> {
    const { record, images, wasSetAside } = await this.connection.transact('readonly', async (transaction) => ({
      record: await transaction.objectStore('levels').get(id),
      images: await imagesOf(transaction, id),
      wasSetAside: (await transaction.objectStore('setAside').count(keysOf(id))) > 0,
    }));
    if (!record) return { fault: wasSetAside ? 'corrupt' : 'missing' };
    const unpacked = unpack(record, images);
    if ('level' in unpacked) return { level: unpacked.level, record };
    if (unpacked.fault === 'corrupt') {
      // With storage full it stays where it is, which is untouched too.
      await this.setAside(record).catch(() => undefined);
    }
    return unpacked;
  }

  /** Resolves once the write is on disk, with the new revision; or with `conflict` if someone else wrote first. */
  async write({ id, name, packed, revision, writer, run, editedAt, file }: Write): Promise<number | 'conflict'> {
    const result = await this.connection.transact('readwrite', async (transaction) => {
      const levels = transaction.objectStore('levels');
      const current = await levels.get(id);
      const isOwn = current?.writer === writer;
      if (isOwn && current.editedAt > editedAt) return current.revision;
      if (current && !isOwn && current.revision !== revision && current.checksum !== packed.checksum) return 'conflict';
      // A level that is stored again must not reuse a revision that another tab has seen.
      const next = Math.max(Number(current?.revision) || 0, revision) + 1;
      await takeSnapshot(transaction, id, packed, editedAt, run);
      await levels.put({
        id,
        name,
        text: packed.text,
        checksum: packed.checksum,
        revision: next,
        writer,
        editedAt,
        file,
      });
      return next;
    });
    if (result !== 'conflict') this.channel?.postMessage(id);
    return result;
  }

  /** Stores a level outside any editing session: as a new one, or over a record that was just loaded. */
  async put(level: Level, over?: Pick<LevelRecord, 'id' | 'revision' | 'file'>): Promise<string> {
    const [id, writer] = [over?.id ?? newKey(), newKey()];
    const write = {
      id,
      name: level.name,
      packed: pack(level),
      revision: over?.revision ?? 0,
      file: over?.file,
      writer,
      run: writer,
      editedAt: Date.now(),
    };
    return (await this.write(write)) === 'conflict' ? this.put(level) : id;
  }

  /** Moves a level to the bin, or back out of it. Says whether there is such a level. */
  async setDeleted(id: string, deleted: boolean): Promise<boolean> {
    const isThere = await this.connection.transact('readwrite', async (transaction) => {
      const levels = transaction.objectStore('levels');
      const record = await levels.get(id);
      if (record) await levels.put({ ...record, deletedAt: deleted ? Date.now() : undefined });
      return record !== undefined;
    });
    this.channel?.postMessage(id);
    return isThere;
  }

  /**
   * Erases a level that is in the bin or was set aside, and says whether it did. The list that it was chosen from
   * may be stale, so one that is in use again is left alone.
   */
  async erase(id: string, deletedBefore = Infinity): Promise<boolean> {
    const isErased = await this.connection.transact('readwrite', async (transaction) => {
      const record = await transaction.objectStore('levels').get(id);
      if (record && (record.deletedAt ?? Infinity) >= deletedBefore) return false;
      await transaction.objectStore('levels').delete(id);
      for (const store of ['snapshots', 'images', 'setAside'] as const)
        await transaction.objectStore(store).delete(keysOf(id));
      return true;
    });
    if (isErased) this.channel?.postMessage(id);
    return isErased;
  }

  async emptyOldBin(): Promise<void> {
    const cutoff = Date.now() - DAYS_IN_BIN * 86_400_000;
    for (const { id, deletedAt } of await this.list())
      if (typeof deletedAt === 'number' && deletedAt < cutoff) await this.erase(id, cutoff);
  }

  /** Newest first. */
  snapshots(id: string): Promise<SnapshotKey[]> {
    return this.connection.transact('readonly', async (transaction) =>
      (await transaction.objectStore('snapshots').getAllKeys(keysOf(id))).toReversed(),
    );
  }

  async loadSnapshot(key: SnapshotKey): Promise<Unpacked> {
    const [text, images] = await this.connection.transact('readonly', (transaction) =>
      Promise.all([transaction.objectStore('snapshots').get(key), imagesOf(transaction, key[0])]),
    );
    return unpack({ text, checksum: key[2] }, images);
  }

  async lastGoodSnapshot(id: string): Promise<{ level: Level; at: number } | undefined> {
    for (const key of await this.snapshots(id)) {
      const unpacked = await this.loadSnapshot(key);
      if ('level' in unpacked) return { level: unpacked.level, at: key[1] };
    }
    return undefined;
  }

  imagesOf(id: string): Promise<Record<string, unknown>> {
    return this.connection.transact('readonly', (transaction) => imagesOf(transaction, id));
  }

  /** What was found in place of a damaged level. */
  damagedRecord(id: string): Promise<unknown> {
    return this.connection.transact('readonly', async (transaction) => {
      const aside = await transaction.objectStore('setAside').getAll(keysOf(id));
      return aside.at(-1) ?? transaction.objectStore('levels').get(id);
    });
  }

  private setAside(record: LevelRecord): Promise<void> {
    return this.connection.transact('readwrite', async (transaction) => {
      const levels = transaction.objectStore('levels');
      if ((await levels.get(record.id))?.revision !== record.revision) return;
      await transaction.objectStore('setAside').put(record, [record.id, Date.now()]);
      await levels.delete(record.id);
    });
  }
}
