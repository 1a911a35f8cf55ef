import { writeJson } from '../formats/json/write.ts';
import type { Level } from '../level/schema.ts';
import { checksumOf } from '../formats/checksum.ts';
import type { Library } from './Library.ts';

/** Not the stored checksum: that follows the order of keys, which an import or an edit leaves different from a file's. */
const identityOf = (level: Level): string => checksumOf(writeJson(level));

/** `id` is that of a stored level that would be saved as the same file. A namesake shares only the name. */
export interface Likeness {
  id?: string;
  hasNamesake: boolean;
}

/** Gives a function that compares a level with those stored now. */
export async function twinFinder(library: Library): Promise<(level: Level) => Promise<Likeness>> {
  const entries = (await library.list()).filter((entry) => entry.deletedAt === undefined && !entry.damaged);
  const identities = new Map<string, string | undefined>();
  return async (level) => {
    const namesakes = entries.filter(({ name }) => name === level.name);
    if (namesakes.length === 0) return { hasNamesake: false };
    const wanted = identityOf(level);
    for (const { id } of namesakes) {
      if (!identities.has(id)) {
        const loaded = await library.load(id);
        identities.set(id, 'level' in loaded ? identityOf(loaded.level) : undefined);
      }
      if (identities.get(id) === wanted) return { id, hasNamesake: false };
    }
    return { hasNamesake: true };
  };
}
