import { readdir, readFile, stat } from 'node:fs/promises';
import { basename, join, parse } from 'node:path';
import { importForeign, type ImportOptions } from '../formats/import/importLevel.ts';
import type { Survey } from '../formats/import/survey.ts';
import { readLevel, type Level, type ReadResult } from '../formats/index.ts';
import { isLevelFile } from '../formats/read/isLevelFile.ts';
import { LIMITS } from '../level/limits.ts';
import { readBytes, STANDARD_STREAM } from './files.ts';
import { printMessages, type Terminal } from './terminal.ts';

export interface Loaded extends Omit<ReadResult, 'format'> {
  /** Only for another program's file. */
  survey?: Survey | undefined;
  otherObjects?: number;
  bytes: Uint8Array;
  /** The paths of the other files that were read along with it. */
  companionFiles: string[];
}

const nowhere = (): undefined => undefined;

/** Reads a level file, or imports any other. */
export async function readLevelFile(file: string, terminal: Terminal, options: ImportOptions = {}): Promise<Loaded> {
  const bytes = await readBytes(file, terminal);
  if ('severity' in bytes)
    return { level: undefined, messages: [bytes], locate: nowhere, bytes: new Uint8Array(), companionFiles: [] };
  if (isLevelFile(bytes)) return { ...readLevel(bytes, { fileName: file }), bytes, companionFiles: [] };
  const beside = await companionsOf(file);
  const companions = new Map([...beside].map(([path, content]) => [basename(path), content]));
  const source = file === STANDARD_STREAM ? {} : { fileName: basename(file), companions };
  return {
    ...importForeign(bytes, { ...options, ...source }),
    locate: nowhere,
    bytes,
    companionFiles: [...beside.keys()],
  };
}

/** Reads a level and prints its warnings and errors. */
export async function loadLevel(file: string, terminal: Terminal): Promise<Level | undefined> {
  const { level, messages } = await readLevelFile(file, terminal);
  printMessages(terminal, file, messages);
  return level;
}

const MOST_BYTES = 8 * LIMITS.fileBytes;

/** The files that a map keeps beside it, by path. They are found by its name alone, so its content never chooses what is opened. */
async function companionsOf(file: string): Promise<Map<string, Uint8Array>> {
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
