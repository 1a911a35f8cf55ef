import type { Level } from '../level/schema.ts';
import type { Library, Write } from './Library.ts';
import { pack, unpack } from './packing.ts';
import { unlessThrown } from './unlessThrown.ts';

// A closing page cannot wait for IndexedDB. What is still unsaved goes into localStorage, which is written at once,
// and the next visit moves it into the library.

const PREFIX = 'marchline.journal.';

/** Says whether it was written. */
export function writeJournal({ file: _file, ...write }: Write): boolean {
  try {
    localStorage.setItem(PREFIX + write.writer, JSON.stringify(write));
    return true;
  } catch {
    return false;
  }
}

export function clearJournal(writer: string): void {
  // Where storage is blocked there is no journal to clear.
  unlessThrown(() => localStorage.removeItem(PREFIX + writer));
}

/** There are none where storage is blocked. An entry that cannot be read stays where it is. */
function readJournals(): Write[] {
  const read = (key: string): Write | undefined => {
    const write = JSON.parse(localStorage.getItem(key)!) as Write;
    return typeof write.id === 'string' && typeof write.packed.images === 'object' ? write : undefined;
  };
  const keys = unlessThrown(() => Object.keys(localStorage)) ?? [];
  return keys.filter((key) => key.startsWith(PREFIX)).flatMap((key) => unlessThrown(() => read(key)) ?? []);
}

/** The entries that can be read, oldest first, each with its level. */
export async function journaledLevels(library: Library): Promise<{ write: Write; level: Level }[]> {
  const found = [];
  for (const write of readJournals().toSorted((a, b) => a.editedAt - b.editedAt)) {
    const stored = await library.imagesOf(write.id).catch(() => ({}));
    const unpacked = unpack(write.packed, { ...stored, ...write.packed.images });
    if ('level' in unpacked) found.push({ write, level: unpacked.level });
  }
  return found;
}

export interface Recovered extends Pick<Write, 'writer' | 'revision'> {
  /** The id that the entry was meant for. */
  id: string;
  level: Level;
  /** Where it is stored now: under another id if that level had changed meanwhile, and nowhere if storage fails. */
  storedAs: string | undefined;
}

/** Stores what earlier visits left in the journal. An entry is removed only once it is stored. */
export async function replayJournals(library: Library): Promise<Recovered[]> {
  const recovered: Recovered[] = [];
  for (const { write, level } of await journaledLevels(library)) {
    let storedAs: string | undefined;
    try {
      const file = (await library.list()).find(({ id }) => id === write.id)?.file;
      const outcome = await library.write({ ...write, packed: pack(level), file });
      storedAs = outcome === 'conflict' ? await library.put({ ...level, name: `${level.name} (recovered)` }) : write.id;
      clearJournal(write.writer);
    } catch {
      // The entry waits for the next visit.
    }
    recovered.push({ id: write.id, level, storedAs, writer: write.writer, revision: write.revision });
  }
  return recovered;
}
