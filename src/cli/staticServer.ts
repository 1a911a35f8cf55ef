import { once } from 'node:events';
import { readFile, realpath } from 'node:fs/promises';
import {
  createServer,
  type OutgoingHttpHeaders,
  type RequestListener,
  type Server,
  type ServerResponse,
} from 'node:http';
import { extname, join, sep } from 'node:path';
import { CONTENT_POLICY } from './contentPolicy.ts';

export const LOOPBACK = '127.0.0.1';

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
  '.cs': 'text/plain; charset=utf-8',
  '.gd': 'text/plain; charset=utf-8',
  '.lua': 'text/plain; charset=utf-8',
  '.py': 'text/plain; charset=utf-8',
  '.json': 'application/json',
  '.webmanifest': 'application/manifest+json',
  '.xml': 'application/xml',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.webp': 'image/webp',
  '.ico': 'image/x-icon',
  '.woff2': 'font/woff2',
};

export function contentTypeOf(file: string): string {
  return CONTENT_TYPES[extname(file)] ?? 'application/octet-stream';
}

export interface Reply {
  status: number;
  type: string;
  body: Buffer | string;
}

export async function listen(port: number, respond: RequestListener): Promise<Server> {
  const server = createServer(respond);
  await once(server.listen(port, LOOPBACK), 'listening');
  return server;
}

export function send(response: ServerResponse, { status, type, body }: Reply, headers: OutgoingHttpHeaders = {}): void {
  response.writeHead(status, {
    'Content-Type': type,
    'Content-Length': Buffer.byteLength(body),
    'Cache-Control': 'no-cache',
    'X-Content-Type-Options': 'nosniff',
    'Content-Security-Policy': CONTENT_POLICY,
    ...headers,
  });
  response.end(body);
}

/** Answers with a file under `site`, which is a real path, and with no other. */
export async function siteReply(site: string, method: string | undefined, url: string): Promise<Reply> {
  if (method !== 'GET' && method !== 'HEAD') return { status: 405, type: 'text/plain', body: 'Only GET and HEAD\n' };
  const file = await readWithin(site, url).catch(() => undefined);
  return file ? { status: 200, ...file } : { status: 404, type: 'text/plain', body: 'Not found\n' };
}

/** Serves the files under one folder, and no others, to this machine alone. */
export async function serveFolder(folder: string, port: number): Promise<Server> {
  const site = await realpath(folder);
  return listen(port, ({ method, url = '/' }, response) => {
    void siteReply(site, method, url).then((reply) => send(response, reply, { Allow: 'GET, HEAD' }));
  });
}

async function readWithin(root: string, url: string): Promise<{ type: string; body: Buffer } | undefined> {
  const path = decodeURIComponent(new URL(url, `http://${LOOPBACK}`).pathname);
  const file = await realpath(join(root, path.endsWith('/') ? `${path}index.html` : path));
  if (!file.startsWith(root + sep)) return undefined;
  return { type: contentTypeOf(file), body: await readFile(file) };
}
