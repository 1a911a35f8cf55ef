import { randomUUID } from 'node:crypto';
import { constants, createReadStream, existsSync } from 'node:fs';
import { access, chmod, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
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

/** A path within the installed package. Its root is searched for, as source and built code lie at different depths. */
export function packageFile(relativePath: string): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(folder, 'package.json')) && folder !== dirname(folder)) folder = dirname(folder);
  return join(folder, relativePath);
}
