// Runs before anything is installed, so it uses no package, and no syntax that an old Node cannot parse.
import { existsSync, readFileSync } from 'node:fs';
import { fail, run } from './shell.js';

/** @returns {boolean} whether this Node is within package.json's `engines` */
function nodeIsSupported() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  return major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19);
}

/**
 * @param {string} lockFile
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function packagesIn(lockFile) {
  return JSON.parse(readFileSync(lockFile, 'utf8')).packages;
}

/**
 * Compares versions, not file dates, which every switch of branch changes.
 * @returns {boolean}
 */
function installMatchesLock() {
  const record = 'node_modules/.package-lock.json';
  if (!existsSync(record)) return false;
  const installed = packagesIn(record);
  return Object.entries(packagesIn('package-lock.json')).every(([path, wanted]) => {
    const found = installed[path];
    return found ? found.version === wanted.version : path === '' || wanted.optional;
  });
}

if (!nodeIsSupported()) {
  fail(
    `Marchline needs Node 20.19 or a later 20, or Node 22.12 or later. This is Node ${process.versions.node}.\n` +
      'Install the LTS release from https://nodejs.org and run the command again.',
  );
}

if (!installMatchesLock()) {
  console.log('Installing packages...');
  // No package needs an install script, and our own `prepare` would build a second time.
  if (!run('npm ci --include=dev --ignore-scripts --no-audit --no-fund')) {
    fail('The packages could not be installed. Fix what npm reports above and run the command again.');
  }
}
