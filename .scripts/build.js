import { chmodSync, rmSync } from 'node:fs';
import { fail, run } from './shell.js';

// tsc would leave the output of deleted source files behind.
rmSync('dist/lib', { recursive: true, force: true });
if (!run('tsc --project src/tsconfig.build.json')) fail('The library did not build.');
chmodSync('dist/lib/cli/main.js', 0o755);
if (!run('vite build --logLevel warn')) fail('The editor did not build.');
