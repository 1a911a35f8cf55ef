import { existsSync } from 'node:fs';
import type { Server } from 'node:http';
import { join } from 'node:path';
import { quote } from '../../formats/message.ts';
import type { Command } from '../command.ts';
import { codeOf, EXIT, reasonOf, UsageError } from '../failure.ts';
import { packageFile } from '../files.ts';
import { LOOPBACK, serveFolder } from '../staticServer.ts';
import { line, type Terminal } from '../terminal.ts';

const DEFAULT_PORT = 4747;
const HIGHEST_PORT = 65535;

export const serve: Command = {
  name: 'serve',
  usage: '[serve] [--port N]',
  summary: 'Serve the editor on this machine and print its address.',
  operands: { least: 0, most: 0 },
  options: { port: { value: 'N', help: `The port, or 0 for any free one. Default ${DEFAULT_PORT}.` } },
  async run({ options }, terminal) {
    const port = options.get('port') ?? String(DEFAULT_PORT);
    if (!/^\d+$/.test(port) || Number(port) > HIGHEST_PORT) {
      throw new UsageError(`--port must be a whole number from 0 to ${HIGHEST_PORT}, not ${quote(port)}.`);
    }
    await serveEditor(packageFile('dist/site'), Number(port), terminal);
    return EXIT.success;
  },
};

export async function serveEditor(site: string, port: number, terminal: Terminal): Promise<Server> {
  if (!existsSync(join(site, 'index.html'))) throw new Error('The editor is not built. Run "npm run build" first.');
  const server = await serveFolder(site, port).catch((error: unknown) => {
    if (codeOf(error) !== 'EADDRINUSE') throw new Error(`Cannot serve on port ${port}: ${reasonOf(error)}.`);
    // Moving to another port unasked would look as if the user's levels were gone.
    throw new Error(
      `Port ${port} is in use. If Marchline is already running, open ${addressOf(port)} in a browser. ` +
        'Otherwise free the port, or choose another with --port N; the browser keeps what it stores apart for each port.',
    );
  });
  const bound = server.address();
  terminal.stdout.write(
    line(`Marchline is running at ${addressOf(typeof bound === 'object' && bound ? bound.port : port)}`),
  );
  terminal.stdout.write(line('Press Ctrl+C to stop.'));
  return server;
}

function addressOf(port: number): string {
  return `http://${LOOPBACK}:${port}/`;
}
