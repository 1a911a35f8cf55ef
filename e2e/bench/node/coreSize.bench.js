import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { amountWithin } from '../measure.js';

/**
 * @param {string[]} entries
 * @param {number} mostKb
 * @returns {Promise<import('../measure.js').Row>}
 */
async function sizeRow(entries, mostKb) {
  // Built as a game's own code would be, but keeping every export. Vite's library mode leaves white space in.
  const input = entries.map((entry) => fileURLToPath(import.meta.resolve(entry)));
  const { output } = await build({
    configFile: false,
    logLevel: 'warn',
    build: { write: false, rolldownOptions: { input, preserveEntrySignatures: 'strict' } },
  });
  // What the entries share is in a chunk of its own, so it counts once.
  const bytes = gzipSync(output.map(({ code }) => code).join('')).length;
  const names = entries.map((entry) => `\`${entry}\``).join(' and ');
  return amountWithin(`${names}, every export, minified and gzipped`, bytes / 1000, mostKb, 'kB');
}

export default async function coreSize() {
  return [await sizeRow(['marchline/core'], 12), await sizeRow(['marchline/core', 'marchline/battle'], 24)];
}
