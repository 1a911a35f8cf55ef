import { once } from 'node:events';
import { readFile, realpath } from 'node:fs/promises';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { extname, join, sep } from 'node:path';
import { CONTENT_POLICY } from './contentPolicy.ts';

export const LOOPBACK = '127.0.0.1';

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
  '.json': 'application/json',
  '.webmanifest': 'application/manifest+json',
  '.xml': 'application/xml',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.webp': 'image/webp',
  '.ico': 'image/x-icon',
  '.woff2': 'font/woff2',
};

/** Serves the files under one folder, and no others, to this machine alone. */
export async function serveFolder(folder: string, port: number): Promise<Server> {
  const root = await realpath(folder);
  const server = createServer((request, response) => void respond(root, request, response));
  await once(server.listen(port, LOOPBACK), 'listening');
  return server;
}

async function respond(root: string, { method, url = '/' }: IncomingMessage, response: ServerResponse): Promise<void> {
  if (method !== 'GET' && method !== 'HEAD') {
    response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    return;
  }
  const file = await readWithin(root, url).catch(() => undefined);
  const { type, body } = file ?? { type: 'text/plain', body: Buffer.from('Not found\n') };
  response.writeHead(file ? 200 : 404, {
    'Content-Type': type,
    'Content-Length': body.length,
    'Cache-Control': 'no-cache',
    'X-Content-Type-Options': 'nosniff',
    'Content-Security-Policy': CONTENT_POLICY,
  });
  response.end(body);
}

async function readWithin(root: string, url: string): Promise<{ type: string; body: Buffer } | undefined> {
  const path = decodeURIComponent(new URL(url, `http://${LOOPBACK}`).pathname);
  const file = await realpath(join(root, path.endsWith('/') ? `${path}index.html` : path));
  if (!file.startsWith(root + sep)) return undefined;
  return { type: CONTENT_TYPES[extname(file)] ?? 'application/octet-stream', body: await readFile(file) };
}
