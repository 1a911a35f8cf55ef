import { createServer } from 'vite';
import { watchProject } from '../../docs/examples/phaser/watchProject.js';

/** Serves the Phaser example on a project, as `npm run example -- DIR` does. */
export async function serveLiveGame(project) {
  const server = await createServer({
    root: 'docs/examples/phaser',
    logLevel: 'error',
    resolve: { tsconfigPaths: true },
    plugins: [watchProject(project)],
    server: { host: '127.0.0.1', port: 0 },
  });
  await server.listen();
  return { url: server.resolvedUrls.local[0], close: () => server.close() };
}
