import { timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { TOKEN_NAME } from '../../formats/project/protocol.ts';
import { LOOPBACK } from '../staticServer.ts';

/** Why a request may come from another site's page. One that renames itself to this address still sends its own `Host`. */
export function foreignFault({ headers: { host, origin }, socket }: IncomingMessage): string | undefined {
  const hosts = [LOOPBACK, 'localhost'].map((name) => new URL(`http://${name}:${socket.localPort}`).host);
  if (!hosts.includes(host ?? '')) return 'This server answers only to its own address.';
  return origin === undefined || origin === `http://${host}` ? undefined : 'This server answers only to its own page.';
}

export function hasToken({ headers }: IncomingMessage, token: string): boolean {
  const [given, wanted] = [Buffer.from(String(headers[TOKEN_NAME])), Buffer.from(token)];
  return given.length === wanted.length && timingSafeEqual(given, wanted);
}
