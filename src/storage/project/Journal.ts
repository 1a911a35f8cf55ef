import { openDB, unwrap, type IDBPDatabase } from 'idb';
import { newKey } from '../newKey.ts';

const STORE = 'unsaved';

/** Where unsaved work waits in the browser. */
export interface WorkKeeper {
  /** Keeps this tab's work, or forgets it. Says whether that is under way, for a page that cannot wait. */
  keep(work: string | undefined): boolean;
  /** The work of tabs that have closed. `forget` is for when it is part of this tab's own. */
  leftBehind(): Promise<{ work: string; forget: () => void }[]>;
}

/** Keeps each tab's unsaved work on one project. A tab holds a lock of its entry's name for as long as it lives. */
export class Journal implements WorkKeeper {
  private readonly name: string;
  private kept: string | undefined;
  private hasFailed = false;

  private constructor(
    private readonly database: IDBPDatabase | undefined,
    private readonly prefix: string,
  ) {
    this.name = prefix + newKey();
  }

  /** Where the browser blocks storage nothing can be kept, and `keep` says so. */
  static async open(project: string): Promise<Journal> {
    const opening = async (): Promise<IDBPDatabase> =>
      openDB('marchline-projects', 1, { upgrade: (database) => void database.createObjectStore(STORE) });
    const journal = new Journal(await opening().catch(() => undefined), `${project} `);
    if (journal.database) await holdForGood(journal.name);
    return journal;
  }

  keep(work: string | undefined): boolean {
    if (work === this.kept && !this.hasFailed) return true;
    this.kept = work;
    try {
      const transaction = this.database!.transaction(STORE, 'readwrite');
      const store = unwrap(transaction.store) as IDBObjectStore;
      if (work === undefined) store.delete(this.name);
      else store.put(work, this.name);
      // Without this, the write would wait for a turn that a closing page never gets.
      transaction.commit();
      transaction.done.then(
        () => (this.hasFailed = false),
        () => (this.hasFailed = true),
      );
    } catch {
      this.hasFailed = true;
    }
    return work === undefined || !this.hasFailed;
  }

  async leftBehind(): ReturnType<WorkKeeper['leftBehind']> {
    const { database, prefix } = this;
    const found = [];
    for (const name of (await database?.getAllKeys(STORE)) ?? []) {
      if (typeof name !== 'string' || !name.startsWith(prefix) || !(await holdForGood(name))) continue;
      const work: unknown = await database!.get(STORE, name);
      if (typeof work === 'string')
        found.push({ work, forget: () => void database!.delete(STORE, name).catch(() => {}) });
    }
    return found;
  }
}

/** Takes a lock until the page closes. Says whether it was free. */
function holdForGood(name: string): Promise<boolean> {
  return new Promise((tell) => {
    navigator.locks
      .request(name, { ifAvailable: true }, (lock) => {
        tell(lock !== null);
        return lock && new Promise(() => {});
      })
      .catch(() => tell(false));
  });
}
