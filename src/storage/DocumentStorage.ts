import type { StoreApi } from 'zustand/vanilla';
import type { Message } from '../formats/message.ts';
import type { Level } from '../level/schema.ts';
import type { FileLink } from './database.ts';

/** All that storage sees of a document. */
export interface StorableDocument {
  readonly settledLevel: Level;
  readonly state: { gesture: object | null };
  readonly store: { subscribe(listener: () => void): () => void };
  edit(label: string, change: (level: Level) => Level, mergeKey?: string): unknown;
}

export interface SaveState {
  /** Changes when someone else wrote first, and this document goes on as a copy. */
  id: string;
  /**
   * `untouched` is a draft, which is not stored until it is changed. `deleted` was deleted in another tab, and comes
   * back when it is changed.
   */
  status: 'untouched' | 'saving' | 'saved' | 'failed' | 'deleted';
  failure?: string;
  file?: FileLink;
  /** Whether the level is as it was when `file` was last read or written. */
  fileIsCurrent: boolean;
  isOpen: boolean;
}

/** Stores one document's edits, and takes in changes from elsewhere as undo steps. */
export interface Saver {
  readonly store: StoreApi<SaveState>;
  readonly state: SaveState;
  readonly level: Level;
  readonly isUnsaved: boolean;
  /** Writes now. Never rejects: a failure shows in the state, and is tried again. */
  flush(): Promise<void>;
  /** Stores the level although it has not changed. */
  storeAgain(): void;
  /** Makes the next change start a new snapshot, so that the state before it can be restored. */
  keepSnapshot(): Promise<void>;
  linkTo(file: FileLink | undefined): void;
  /** Stops taking in changes from elsewhere. What is unsaved is still written. */
  close(): void;
}

/** A level that is ready to open. `keep` is given the document made of it, which the next start then comes back to. */
export interface Openable {
  level: Level;
  keep(document: StorableDocument): Saver;
}

/** `restore` stores the snapshot in the damaged level's place, and gives its id. */
export type Unreadable =
  | { fault: 'missing' | 'newer' }
  | { fault: 'file'; file: string; messages: Message[] }
  | { fault: 'corrupt'; data: unknown; snapshot?: { level: Level; at: number; restore(): Promise<string> } };

/** What storage does unasked, for the designer to be told. */
export interface StorageListener {
  changedElsewhere(): void;
  keptBoth(name: string, copyName: string): void;
  /** The open level was no longer in storage, and has been put back. */
  storedAgain(name: string): void;
  failed(error: unknown): void;
}

export interface StorageState {
  /** The documents, open or closed, whose last write failed. */
  failing: readonly Saver[];
  /** Why nothing could be read at the start. */
  failure?: string;
}

/** Where documents live. */
export interface DocumentStorage {
  readonly store: StoreApi<StorageState>;
  /** A level that is not stored yet. Until it is, `resume` answers with its `name`, so that it can be made again. */
  draft(level: Level, name?: string): Openable;
  load(id: string): Promise<Openable | Unreadable>;
  /** Recovers what the last visit left unsaved, and says what was open. Never rejects. */
  resume(): Promise<{ stored?: Openable | Unreadable; draftName?: string }>;
  flush(): Promise<void>;
  /** The levels that could not be stored, on this visit or an earlier one, by id. Never rejects. */
  unstored(): Promise<Map<string, Level>>;
  /** For a page that may be about to close, and cannot wait. Says whether all work is safe. */
  secureWork(): boolean;
}
