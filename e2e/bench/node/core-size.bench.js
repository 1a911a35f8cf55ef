import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { figure } from '../measure.js';

const MOST_BYTES = 8000;

/** @returns {Promise<import('../measure.js').Row[]>} */
export default async function coreSize() {
  // Built as a game's own code would be, but keeping every export. Vite's library mode leaves white space in.
  const input = fileURLToPath(import.meta.resolve('marchline/core'));
  const { output } = await build({
    configFile: false,
    logLevel: 'warn',
    build: { write: false, rolldownOptions: { input, preserveEntrySignatures: 'strict' } },
  });
  const bytes = gzipSync(output[0].code).length;
  return [
    {
      work: '`marchline/core`, every export, minified and gzipped',
      measured: `${bytes.toLocaleString('en')} bytes`,
      baseline: '',
      ratio: `${figure((100 * bytes) / MOST_BYTES)}% of the target`,
      target: 'at most 8 kB',
      met: bytes <= MOST_BYTES,
    },
  ];
}
