import { chmodSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { fingerprintOf } from './fingerprint.js';
import { fail, run } from './shell.js';

const FOLDERS = ['src', 'app', 'public', 'docs', '.scripts'];
const FILES = ['README.md', 'package.json', 'package-lock.json', 'tsconfig.json', 'vite.config.ts'];
const RECORD = 'dist/fingerprint';

const sources = fingerprintOf([...FOLDERS, ...FILES]);
const state = () => `${sources} ${fingerprintOf(['dist/lib', 'dist/site'])}`;
const isBuilt = existsSync(RECORD) && readFileSync(RECORD, 'utf8') === state();

// A second `npm start` must not take the files from under a server that is running.
if (!(isBuilt && process.argv.includes('--if-changed'))) {
  // tsc would leave the output of deleted source files behind.
  rmSync('dist/lib', { recursive: true, force: true });
  if (!run('tsc --project src/tsconfig.build.json')) fail('The library did not build.');
  chmodSync('dist/lib/cli/main.js', 0o755);
  if (!run('vite build --logLevel warn')) fail('The editor did not build.');
  writeFileSync(RECORD, state());
}
