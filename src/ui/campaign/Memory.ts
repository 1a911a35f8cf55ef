import { openDB, type IDBPDatabase } from 'idb';
import type { Roster } from '../../level/schema.ts';
import { readSetting, writeSetting } from '../../storage/settings.ts';
import { unlessThrown } from '../../storage/unlessThrown.ts';

/** What a campaign keeps between visits. To lose it costs only time. */
export interface Memory {
  /** Figures, by a checksum of what they depend on. */
  recall<Value>(key: string): Promise<Value | undefined>;
  keep(key: string, value: unknown): void;
  /** The roster that verdicts are compared with. */
  baseline: Roster | undefined;
}

const MOST_KEPT = 5000;
const STORE = 'figures';
/** A script's address changes with each release, which may play or search differently. */
const RELEASE = import.meta.url;

async function openFigures(): Promise<IDBPDatabase> {
  const database = await openDB('marchline-figures', 1, {
    upgrade: (fresh) => void fresh.createObjectStore(STORE).createIndex('at', 'at'),
    blocking: () => database.close(),
  });
  const oldestFirst = await database.getAllKeysFromIndex(STORE, 'at');
  await Promise.all(oldestFirst.slice(0, -MOST_KEPT).map((key) => database.delete(STORE, key)));
  return database;
}

/** Where the browser blocks its storage, it remembers nothing. */
export class BrowserMemory implements Memory {
  private opened: Promise<IDBPDatabase> | undefined;

  constructor(private readonly home: string) {}

  private get database(): Promise<IDBPDatabase> {
    return (this.opened ??= openFigures());
  }

  recall<Value>(key: string): Promise<Value | undefined> {
    return this.database
      .then((database): Promise<{ value: Value } | undefined> => database.get(STORE, [RELEASE, key]))
      .then(
        (kept) => kept?.value,
        () => undefined,
      );
  }

  keep(key: string, value: unknown): void {
    this.database.then((database) => database.put(STORE, { value, at: Date.now() }, [RELEASE, key])).catch(() => {});
  }

  get baseline(): Roster | undefined {
    const kept = unlessThrown(() => JSON.parse(readSetting(`baseline:${this.home}`) ?? '') as Partial<Roster> | null);
    return Array.isArray(kept?.enemies) && Array.isArray(kept.towerTypes) ? (kept as Roster) : undefined;
  }

  set baseline(roster: Roster | undefined) {
    writeSetting(`baseline:${this.home}`, JSON.stringify(roster));
  }
}
