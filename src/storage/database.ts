import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction, type StoreNames } from 'idb';

/** The file that a level came from or was last saved to. */
export interface FileLink {
  name: string;
  format: 'json' | 'xml';
  handle: FileSystemFileHandle;
  /** Of the file's text when last read or written, to notice a change on disk. */
  diskChecksum: string;
  /** Of the packed level at that moment, to tell whether the file is up to date. */
  levelChecksum: string;
  /** The file holds things that reading it left out, which saving over it would lose. */
  lossy: boolean;
}

export interface LevelRecord {
  id: string;
  name: string;
  text: string;
  checksum: string;
  /** Rises with each write. A write must know the current one, unless it comes from the same `writer`. */
  revision: number;
  writer: string;
  editedAt: number;
  deletedAt?: number;
  file?: FileLink;
}

/** The key holds all that pruning needs, so that pruning reads no snapshot. */
export type SnapshotKey = [levelId: string, at: number, checksum: string, run: string, ...imageKeys: string[]];

export interface Stores extends DBSchema {
  levels: { key: string; value: LevelRecord };
  snapshots: { key: SnapshotKey; value: string };
  images: { key: [levelId: string, imageKey: string]; value: string };
  /** Records that could not be read, exactly as they were found. */
  setAside: { key: [levelId: string, at: number]; value: unknown };
}

export type Database = IDBPDatabase<Stores>;
export type Transaction<Mode extends IDBTransactionMode = 'readwrite'> = IDBPTransaction<
  Stores,
  StoreNames<Stores>[],
  Mode
>;

export const STORES: StoreNames<Stores>[] = ['levels', 'snapshots', 'images', 'setAside'];

/** Step n takes the store from version n to n + 1. Add a step and a frozen fixture; never change a released one. */
export const STORE_MIGRATIONS: ((database: Database, transaction: Transaction<'versionchange'>) => void)[] = [
  (database) => {
    database.createObjectStore('levels', { keyPath: 'id' });
    database.createObjectStore('snapshots');
    database.createObjectStore('images');
    database.createObjectStore('setAside');
  },
];

/** `onClosed` is called when the connection is lost, or given up so that a newer version can upgrade. */
export async function openDatabase(onClosed: () => void, migrations = STORE_MIGRATIONS): Promise<Database> {
  const opened: Database = await openDB<Stores>('marchline', migrations.length, {
    upgrade(database, from, _to, transaction) {
      for (const migrate of migrations.slice(from)) migrate(database, transaction);
    },
    blocking() {
      opened.close();
      onClosed();
    },
    terminated: onClosed,
  });
  return opened;
}

/** Every key that starts with a level's id. */
export function keysOf(levelId: string): IDBKeyRange {
  return IDBKeyRange.bound([levelId], [levelId, []]);
}

/** Keeps its cause's name, and has a message that is fit to show. */
export class StorageFailure extends Error {
  constructor(cause: unknown) {
    super(explainFailure(cause), { cause });
    if (cause instanceof Error) this.name = cause.name;
  }
}

/** Why storage failed, for the designer. */
export function explainFailure(error: unknown): string {
  const name = error instanceof Error ? error.name : '';
  if (name === 'QuotaExceededError') return 'This browser’s storage is full.';
  if (name === 'VersionError')
    return 'Your levels were stored by a newer version of Marchline, and are left untouched.';
  if (name === 'SecurityError') return 'This browser blocks storage for this site.';
  return name === 'TimeoutError' ? 'This browser’s storage is not answering.' : 'This browser’s storage is failing.';
}
