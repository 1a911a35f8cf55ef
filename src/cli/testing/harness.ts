import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { onTestFinished } from 'vitest';
import { run } from '../run.ts';

export function fakeTerminal(input = '') {
  const printed = { stdout: '', stderr: '' };
  const terminal = {
    stdin: Readable.from([Buffer.from(input)]),
    stdout: { write: (text: string) => (printed.stdout += text) },
    stderr: { write: (text: string) => (printed.stderr += text) },
  };
  return { terminal, printed };
}

export async function marchline(args: string[], input = '') {
  const { terminal, printed } = fakeTerminal(input);
  const code = await run(args, terminal);
  return { code, ...printed };
}

/** Makes a folder of files that lasts for one test, and returns a function that gives paths within it. */
export function scratch(files: Record<string, string | Uint8Array> = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'marchline-'));
  onTestFinished(() => rmSync(folder, { recursive: true, maxRetries: 3 }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return (name = '') => join(folder, name);
}
