import { readdir, readFile, stat } from 'node:fs/promises';
import { join, parse } from 'node:path';
import { LIMITS } from '../level/limits.ts';

const MOST_BYTES = 8 * LIMITS.fileBytes;

/** The files that a map keeps beside it, by path. They are found by its name alone, so its content never chooses what is opened. */
export async function companionsOf(file: string): Promise<Map<string, Uint8Array>> {
  const { dir, name, ext } = parse(file);
  if (/^\.ldtk$/i.test(ext)) return filesIn(join(dir, name), /\.ldtkl$/i);
  return /^\.tm[xj]$/i.test(ext) ? filesIn(dir || '.', /\.(tsx|tsj|tx|tj)$/i) : new Map();
}

/** What cannot be read is passed over: the importer says so if it needs it. */
async function filesIn(folder: string, pattern: RegExp): Promise<Map<string, Uint8Array>> {
  const files = new Map<string, Uint8Array>();
  let room = MOST_BYTES;
  for (const name of await readdir(folder).catch(() => [])) {
    if (!pattern.test(name)) continue;
    const entry = await stat(join(folder, name)).catch(() => undefined);
    if (!entry?.isFile() || entry.size > Math.min(room, LIMITS.fileBytes)) continue;
    const bytes = await readFile(join(folder, name)).catch(() => undefined);
    if (bytes) files.set(join(folder, name), bytes);
    room -= entry.size;
  }
  return files;
}
