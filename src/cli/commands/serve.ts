import { existsSync } from 'node:fs';
import type { Server } from 'node:http';
import { join } from 'node:path';
import { quote } from '../../formats/message.ts';
import { projectName } from '../../level/project/schema.ts';
import type { Command } from '../command.ts';
import { codeOf, EXIT, reasonOf, UsageError } from '../failure.ts';
import { packageFile } from '../packageFile.ts';
import { openProject, type OpenProject } from '../project/openProject.ts';
import { pagePathOf, serveProject } from '../server/projectServer.ts';
import { LOOPBACK, serveFolder } from '../staticServer.ts';
import { line, type Terminal } from '../terminal.ts';

const DEFAULT_PORT = 4747;
const HIGHEST_PORT = 65535;

export const serve: Command = {
  name: 'serve',
  usage: '[serve] [DIR] [--port N]',
  summary: 'Serve the editor on this machine, on the project in DIR if one is given.',
  operands: { least: 0, most: 1 },
  options: { port: { value: 'N', help: `The port, or 0 for any free one. Default ${DEFAULT_PORT}.` } },
  async run({ operands: [folder], options }, terminal) {
    const port = options.get('port') ?? String(DEFAULT_PORT);
    if (!/^\d+$/.test(port) || Number(port) > HIGHEST_PORT) {
      throw new UsageError(`--port must be a whole number from 0 to ${HIGHEST_PORT}, not ${quote(port)}.`);
    }
    const project = folder === undefined ? undefined : await openProject(folder, terminal, { forEditor: true });
    if (folder !== undefined && !project) return EXIT.failure;
    const server = await serveEditor(packageFile('dist/site'), Number(port), terminal, project);
    // A write that is under way then ends first, and leaves no draft behind.
    for (const signal of project ? ['SIGINT', 'SIGTERM'] : [])
      process.once(signal, () => server.close().closeAllConnections());
    return EXIT.success;
  },
};

export async function serveEditor(
  site: string,
  port: number,
  terminal: Terminal,
  opened?: OpenProject,
): Promise<Server> {
  if (!existsSync(join(site, 'index.html'))) throw new Error('The editor is not built. Run "npm run build" first.');
  const serving = opened ? serveProject(site, port, opened.files) : serveFolder(site, port);
  const server = await serving.catch((error: unknown) => {
    if (codeOf(error) !== 'EADDRINUSE') throw new Error(`Cannot serve on port ${port}: ${reasonOf(error)}.`);
    // Moving to another port unasked would look as if the user's levels were gone.
    throw new Error(
      `Port ${port} is in use. If Marchline is already running, open ${addressOf(port)} in a browser. ` +
        'Otherwise free the port, or choose another with --port N; the browser keeps what it stores apart for each port.',
    );
  });
  const bound = server.address();
  const address = addressOf(typeof bound === 'object' && bound ? bound.port : port);
  terminal.stdout.write(line(`Marchline is running at ${address}${opened ? pagePathOf(opened.files.folder) : ''}`));
  if (opened)
    terminal.stdout.write(line(`It saves ${projectName(opened.project)} in ${opened.files.folder.root} as you edit.`));
  terminal.stdout.write(line('Press Ctrl+C to stop.'));
  return server;
}

function addressOf(port: number): string {
  return `http://${LOOPBACK}:${port}/`;
}
