import { STORES, StorageFailure, openDatabase, type Database, type Transaction } from './database.ts';
import { unlessThrown } from './unlessThrown.ts';

const PATIENCE_MS = 5000;

/** The way to the database. It opens when it is first needed, and afresh after any failure. */
export class Connection {
  private database: Promise<Database> | undefined;

  /** Clearing the site's data shows only as a call of `onLost`. */
  constructor(private readonly onLost: () => void) {}

  /** Does all of the work or none of it. Rejects with a `StorageFailure`. */
  async transact<Mode extends 'readonly' | 'readwrite', Result>(
    mode: Mode,
    work: (transaction: Transaction<Mode>) => Promise<Result>,
  ): Promise<Result> {
    const attempt = async (): Promise<Result> => {
      const database = await (this.database ??= openDatabase(() => this.lost()));
      const transaction = database.transaction(STORES, mode, { durability: 'strict' });
      const working = work(transaction).catch((error: unknown) => {
        // A request that throws at once does not abort by itself, and half a change would be committed.
        // Aborting throws if it has aborted already.
        unlessThrown(() => transaction.abort());
        throw error;
      });
      return (await Promise.all([working, transaction.done]))[0];
    };
    let timer: ReturnType<typeof setTimeout> | undefined;
    const timeout = new Promise<never>((_, reject) => {
      timer = setTimeout(() => reject(new DOMException('Storage did not answer.', 'TimeoutError')), PATIENCE_MS);
    });
    try {
      return await Promise.race([attempt(), timeout]);
    } catch (error) {
      // The next try starts from a fresh connection.
      this.database?.then((database) => database.close()).catch(() => undefined);
      this.database = undefined;
      throw new StorageFailure(error);
    } finally {
      clearTimeout(timer);
    }
  }

  private lost(): void {
    this.database = undefined;
    this.onLost();
  }
}
