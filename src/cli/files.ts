import { randomUUID } from 'node:crypto';
import { constants, createReadStream } from 'node:fs';
import { access, chmod, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Message } from '../formats/index.ts';
import { LIMITS } from '../level/limits.ts';
import { reasonOf } from './failure.ts';
import type { Terminal } from './terminal.ts';

/** The file name that stands for standard input or output. */
export const STANDARD_STREAM = '-';

/** A file's content, or the message that says why there is none. */
export async function readBytes(file: string, terminal: Terminal): Promise<Uint8Array | Message> {
  try {
    return await readUpToLimit(file === STANDARD_STREAM ? terminal.stdin : createReadStream(file));
  } catch (error) {
    return { severity: 'error', text: `The file cannot be read: ${reasonOf(error)}.` };
  }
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
  await writeTogether(new Map([[existing ? await realpath(file) : file, text]]));
}

/** Writes files by their real paths. None is swapped in until all are written, so a full disk changes none. */
export async function writeTogether(contents: ReadonlyMap<string, string | Uint8Array>): Promise<void> {
  const drafts = new Map<string, string>();
  try {
    for (const [file, content] of contents) {
      const existing = await stat(file).catch(() => undefined);
      if (existing) await access(file, constants.W_OK);
      const draft = join(dirname(file), `.marchline-${randomUUID()}.tmp`);
      drafts.set(draft, file);
      await writeFile(draft, content, { flag: 'wx', flush: true });
      if (existing) await chmod(draft, existing.mode);
    }
    for (const [draft, file] of drafts) await rename(draft, file);
  } finally {
    for (const draft of drafts.keys()) await rm(draft, { force: true });
  }
}
