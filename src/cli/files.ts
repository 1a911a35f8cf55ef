import { randomUUID } from 'node:crypto';
import { constants, createReadStream } from 'node:fs';
import { access, chmod, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { readLevel, type Level, type ReadResult } from '../formats/index.ts';
import { LIMITS } from '../level/limits.ts';
import { reasonOf } from './failure.ts';
import { printMessages, type Terminal } from './terminal.ts';

/** The file name that stands for standard input or output. */
export const STANDARD_STREAM = '-';

export async function readLevelFile(file: string, terminal: Terminal): Promise<ReadResult> {
  try {
    const bytes = await readUpToLimit(file === STANDARD_STREAM ? terminal.stdin : createReadStream(file));
    return readLevel(bytes, { fileName: file });
  } catch (error) {
    const text = `The file cannot be read: ${reasonOf(error)}.`;
    return { level: undefined, format: undefined, messages: [{ severity: 'error', text }], locate: () => undefined };
  }
}

/** Reads a level and prints its warnings and errors. */
export async function loadLevel(file: string, terminal: Terminal): Promise<Level | undefined> {
  const { level, messages } = await readLevelFile(file, terminal);
  printMessages(terminal, file, messages);
  return level;
}

/** Stops just past the size limit, which is enough for the reader to refuse the file. */
async function readUpToLimit(source: AsyncIterable<Uint8Array>): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of source) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > LIMITS.fileBytes) break;
  }
  return Buffer.concat(chunks);
}

/** Writes beside the file and then swaps, so that a failure leaves the old file as it was. */
export async function writeWhole(file: string, text: string): Promise<void> {
  const existing = await stat(file).catch(() => undefined);
  // A pipe or a device is written to, never replaced.
  if (existing && !existing.isFile()) return writeFile(file, text);
  if (existing) await access(file, constants.W_OK);

  const target = existing ? await realpath(file) : file;
  const draft = join(dirname(target), `.marchline-${randomUUID()}.tmp`);
  try {
    await writeFile(draft, text, { flag: 'wx', flush: true });
    if (existing) await chmod(draft, existing.mode);
    await rename(draft, target);
  } finally {
    await rm(draft, { force: true });
  }
}
