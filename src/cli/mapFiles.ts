import { readdir, readFile, realpath, stat } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { isOfKind, mayBe } from '../formats/import/companionKinds.ts';
import { gatherCompanions } from '../formats/import/companions.ts';
import { folded } from '../formats/import/fileNames.ts';
import type { Reference } from '../formats/import/survey.ts';
import { LIMITS } from '../level/limits.ts';

const MOST_BYTES = 8 * LIMITS.fileBytes;
const LONGEST_PATH = 1024;

export interface MapFiles {
  /** By the path that leads to each from the map's folder, which is how the readers ask for them. */
  companions: Map<string, Uint8Array>;
  /** The real paths of those files. */
  realPaths: string[];
  /** Every place where one was looked for, so that a file that appears there can be noticed. */
  sought: string[];
}

/** Says whether a file may be opened, given its path with links resolved. */
export type MayOpen = (realPath: string) => boolean;

/**
 * The tilesets, templates, separate levels and images that a map names, and no other kind of file. What cannot be read
 * is passed over: the importer says so if it needs it.
 */
export async function companionsOf(file: string, map: Uint8Array, mayOpen: MayOpen = () => true): Promise<MapFiles> {
  const found: Omit<MapFiles, 'companions'> = { realPaths: [], sought: [] };
  const listings = new Map<string, string[]>();
  let room = MOST_BYTES;

  /** In any letter case, of its folders too. */
  async function realPathOf(place: string): Promise<string | undefined> {
    const exact = await realpath(place).catch(() => undefined);
    if (exact || dirname(place) === place) return exact;
    const folder = await realPathOf(dirname(place));
    if (!folder || !mayOpen(join(folder, basename(place)))) return undefined;
    if (!listings.has(folder)) listings.set(folder, await readdir(folder).catch(() => []));
    const [name, other] = listings.get(folder)!.filter((entry) => folded(entry) === folded(basename(place)));
    return name && !other ? realpath(join(folder, name)).catch(() => undefined) : undefined;
  }

  async function read(place: string, kind: Reference['kind']): Promise<Uint8Array | undefined> {
    found.sought.push(place);
    const real = await realPathOf(place);
    if (!real || !mayBe(kind, real) || !mayOpen(real)) return undefined;
    const entry = await stat(real).catch(() => undefined);
    if (!entry?.isFile() || entry.size > Math.min(room, LIMITS.fileBytes)) return undefined;
    room -= entry.size;
    const bytes = await readFile(real).catch(() => undefined);
    if (!bytes || !isOfKind(kind, real, bytes)) return undefined;
    found.realPaths.push(real);
    return bytes;
  }

  const companions = await gatherCompanions(map, basename(file), async ({ kind, places }) => {
    if (kind === 'scene') return undefined;
    let bytes: Uint8Array | undefined;
    for (const place of places) {
      if (place.length <= LONGEST_PATH) bytes ??= await read(resolve(dirname(file), place), kind);
    }
    return bytes;
  });
  return { ...found, companions };
}
