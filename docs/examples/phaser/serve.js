// Serves the game: node serve.js [DIR] [--port N] [--open]. With DIR, it plays the project there as it is edited.
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { createServer } from 'vite';
import { watchProject } from './watchProject.js';

try {
  const { values, positionals } = parseArgs({
    options: { port: { type: 'string', default: '5173' }, open: { type: 'boolean' } },
    allowPositionals: true,
  });
  const server = await createServer({
    root: fileURLToPath(new URL('.', import.meta.url)),
    // `npm run dev` would empty the usual cache while the game is using it.
    cacheDir: fileURLToPath(new URL('../../../node_modules/.vite-example', import.meta.url)),
    // Marchline comes from its source, because a build would replace the files of an editor that is running.
    resolve: { tsconfigPaths: true },
    plugins: positionals.slice(0, 1).map((folder) => watchProject(resolve(folder))),
    server: { port: Number(values.port), open: values.open },
  });
  (await server.listen()).printUrls();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
