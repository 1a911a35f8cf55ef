import { spawnSync, type SpawnSyncOptions } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const inProject = (path: string) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

export const readJson = (file: string) => JSON.parse(readFileSync(file, 'utf8'));

export const EXAMPLES = readdirSync(inProject('public/examples'))
  .filter((name) => name.endsWith('.json'))
  .map((name) => ({ name, file: join(inProject('public/examples'), name) }));

/** Throws if the program is missing. */
export function attemptIn(place: SpawnSyncOptions, program: string, args: string[]) {
  const result = spawnSync(program, args, { ...place, encoding: 'utf8', maxBuffer: 1 << 28, timeout: 100_000 });
  if (result.error) throw new Error(`${program} did not run (.ci/run lists what to install): ${result.error.message}`);
  return result;
}

export const attempt = (program: string, ...args: string[]) => attemptIn({}, program, args);

export function run(program: string, ...args: string[]) {
  const { status, stdout, stderr } = attempt(program, ...args);
  if (status !== 0) throw new Error(`${program} ended with ${status}:\n${stderr}${stdout}`);
  return stdout;
}

export const marchline = (...args: string[]) => run(process.execPath, inProject('dist/lib/cli/main.js'), ...args);
