import { join } from 'node:path';
import { buildApart } from './buildApart.js';

const FILE = 'runtime/marchline.js';
const BANNER = '/*! marchline/core: plays a level exported from Marchline as JSON. MIT licence. */';

/**
 * Adds `marchline/core` to the site as one module, for the export dialog to give beside the other runtimes.
 * @returns {import('vite').Plugin}
 */
export function coreFile() {
  return {
    name: 'core-file',
    async generateBundle() {
      this.emitFile({ type: 'asset', fileName: FILE, source: await buildCore(this.environment.config.root) });
    },
    configureServer({ middlewares, config }) {
      middlewares.use(`/${FILE}`, (_request, response, next) => {
        buildCore(config.root).then((code) => response.setHeader('Content-Type', 'text/javascript').end(code), next);
      });
    },
  };
}

/**
 * @param {string} root
 * @returns {Promise<string>}
 */
async function buildCore(root) {
  const files = await buildApart({
    root: join(root, '..'),
    publicDir: false,
    build: { lib: { entry: 'src/core/index.ts', formats: ['es'] }, minify: false },
  });
  return [BANNER, ...files.map(([, code]) => code)].join('\n');
}
