import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { contentTypeOf } from '../../src/cli/staticServer.ts';
import { buildApart } from '../buildApart.js';
import { documentOf } from './page.ts';
import { addressOf, readManual } from './read.ts';

const FOLDER = 'manual';

type File = [name: string, content: string | Uint8Array];

/** Adds the pages of docs/ to the site, as plain HTML. */
export function manual(): Plugin {
  return {
    name: 'manual',
    async generateBundle() {
      for (const [name, source] of await filesOf(this.environment.config.root))
        this.emitFile({ type: 'asset', fileName: `${FOLDER}/${name}`, source });
    },
    configureServer({ middlewares, config }) {
      let files: Promise<File[]> | undefined;
      middlewares.use(`/${FOLDER}/`, ({ url = '/' }, response, next) => {
        const wanted = url.slice(1).split('?')[0] || 'index.html';
        // Loading a page reads the docs afresh. Its pictures and styles come from the same reading.
        if (!files || wanted.endsWith('.html')) files = filesOf(config.root);
        files.then((all) => {
          const file = all.find(([name]) => name === wanted);
          if (file) response.setHeader('Content-Type', contentTypeOf(wanted)).end(file[1]);
          else response.writeHead(404).end('Not found\n');
        }, next);
      });
    },
  };
}

async function filesOf(app: string): Promise<File[]> {
  const root = join(app, '..');
  const contents = readManual(root);
  return [
    ...[...contents.pages.keys()].map((path): File => [addressOf(path), documentOf(contents, path)]),
    ...[...contents.attachments].map((path): File => [addressOf(path), readFileSync(join(root, path))]),
    ...(await buildScriptAndStyles(app)),
  ];
}

/** They are built apart, so that sharing the theme does not split the editor's own files. */
function buildScriptAndStyles(app: string): Promise<File[]> {
  return buildApart({
    root: app,
    base: './',
    build: {
      cssCodeSplit: false,
      rolldownOptions: {
        input: join(app, 'manual.ts'),
        output: { format: 'iife', entryFileNames: 'manual.js', assetFileNames: 'manual[extname]' },
      },
    },
  });
}
