import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildApart } from './buildApart.js';

const ID = 'virtual:player';
/** Names the built file too. GitHub Pages would not serve the usual name, which starts with an underscore. */
const RESOLVED = '\0virtual/player';
const LICENCES = 'licences.md';

/**
 * Gives `virtual:player`: app/player.tsx built apart, as the text that a shared HTML file is made of. Being a module
 * of the editor, it is kept for use offline, and a tab never gets another version's.
 * @returns {import('vite').Plugin}
 */
export function player() {
  return {
    name: 'player',
    resolveId: (id) => (id === ID ? RESOLVED : undefined),
    async load(id) {
      if (id !== RESOLVED) return undefined;
      const { root, build: options } = this.environment.config;
      return `export default ${JSON.stringify(await buildPlayer(root, options.minify))};`;
    },
  };
}

/**
 * @param {string} root
 * @param {import('vite').BuildOptions['minify']} minify
 * @returns {Promise<import('../src/formats/share/page.ts').Player>}
 */
async function buildPlayer(root, minify) {
  const files = await buildApart({
    root,
    // Also when the development server asks.
    define: { 'process.env.NODE_ENV': '"production"' },
    oxc: { jsx: { development: false } },
    // A library is one script and one style sheet, with the font inside.
    build: {
      lib: { entry: 'player.tsx', formats: ['iife'], name: 'player', cssFileName: 'player' },
      license: { fileName: LICENCES },
      minify,
      // Radix marks its modules "use client", which means nothing here.
      rolldownOptions: { checks: { moduleLevelDirective: false } },
    },
  });
  const [script = '', style = '', licences = ''] = ['.js', '.css', LICENCES].map((ending) =>
    files
      .filter(([name]) => name.endsWith(ending))
      .map(([, content]) => Buffer.from(content).toString())
      .join('\n'),
  );
  // Either would change where a browser takes the script to end.
  const inline = script.replace(/<(?=!--|\/?script)/gi, '\\x3C');
  /** @param {string} path */
  const read = (path) => readFileSync(join(root, '..', path), 'utf8');
  return {
    script: inline,
    scriptHash: createHash('sha256').update(inline).digest('base64'),
    style,
    icon: `data:image/svg+xml,${encodeURIComponent(read('public/icon.svg'))}`,
    licences: [
      `# Marchline\n\n${read('LICENSE')}`,
      `# Inter\n\n${read('node_modules/@fontsource-variable/inter/LICENSE')}`,
      licences,
    ].join('\n'),
  };
}
