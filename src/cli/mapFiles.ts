import { readdir, readFile, realpath, stat } from 'node:fs/promises';
import { basename, dirname, join, parse, resolve } from 'node:path';
import { baseName, referredPath } from '../formats/import/fileNames.ts';
import { isOfKind, mayBe, referencesIn } from '../formats/import/references.ts';
import type { Reference } from '../formats/import/survey.ts';
import { LIMITS } from '../level/limits.ts';

const MOST_BYTES = 8 * LIMITS.fileBytes;
const MOST_FILES = 5000;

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
  const found: MapFiles = { companions: new Map(), realPaths: [], sought: [] };
  const listings = new Map<string, string[]>();
  const seen = new Set<string>();
  let room = MOST_BYTES;

  /** Maps made on Windows are careless of letter case. */
  async function realPathOf(place: string): Promise<string | undefined> {
    const exact = await realpath(place).catch(() => undefined);
    if (exact) return exact;
    const folder = await realpath(dirname(place)).catch(() => undefined);
    if (!folder || !mayOpen(join(folder, basename(place)))) return undefined;
    if (!listings.has(folder)) listings.set(folder, await readdir(folder).catch(() => []));
    const name = listings.get(folder)!.find((entry) => entry.toLowerCase() === basename(place).toLowerCase());
    return name && realpath(join(folder, name)).catch(() => undefined);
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

  async function follow(references: Reference[], from?: string): Promise<void> {
    for (const { kind, path: written } of references) {
      const path = referredPath(written, from);
      if (seen.has(path) || seen.size >= MOST_FILES || !mayBe(kind, path)) continue;
      seen.add(path);
      let bytes: Uint8Array | undefined;
      for (const place of placesOf(path, kind, file)) bytes ??= await read(place, kind);
      if (!bytes) continue;
      found.companions.set(path, bytes);
      const images = referencesIn(bytes, kind).filter((reference) => reference.kind === 'image');
      await follow(images, path);
    }
  }

  await follow(referencesIn(map, 'map'));
  return found;
}

/** Where its reference leads, and then where it would be had the map's files been gathered in one folder. */
function placesOf(path: string, kind: Reference['kind'], map: string): Set<string> {
  const { dir, name, ext } = parse(map);
  // A separate LDtk level names its files as its project does, from the folder above.
  const home = /^\.ldtkl$/i.test(ext) ? resolve(dir, '..') : dir;
  return new Set([resolve(home, path), resolve(dir, kind === 'level' ? name : '', baseName(path))]);
}
