import { randomBytes } from 'node:crypto';
import { realpath } from 'node:fs/promises';
import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import { folderOf } from '../../formats/project/paths.ts';
import { TOKEN_NAME } from '../../formats/project/protocol.ts';
import { codeOf, reasonOf } from '../failure.ts';
import type { Folder } from '../project/Folder.ts';
import { digestOf } from '../project/imageFiles.ts';
import type { ProjectFiles } from '../project/ProjectFiles.ts';
import { NotListed } from '../project/saveChanges.ts';
import { listen, LOOPBACK, send, siteReply, type Reply } from '../staticServer.ts';
import { BadRequest, ROUTES } from './api.ts';
import { foreignFault, hasToken } from './guard.ts';
import { LiveProject } from './LiveProject.ts';

/** No other page may frame, open and script, or embed what is sent. */
const PRIVATE = {
  'Cache-Control': 'no-store',
  'X-Frame-Options': 'DENY',
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Resource-Policy': 'same-origin',
};

/**
 * Where the project's editor is served. The browser's offline copy of the plain editor does not cover it, and a tab
 * that was left open on another project cannot write to this one.
 */
export function pagePathOf({ root }: Folder): string {
  return `project/${digestOf(root).slice(0, 8)}/`;
}

function plain(status: number, text: string): Reply {
  return { status, type: 'text/plain; charset=utf-8', body: text };
}

/** Sends a line at once and after each change, which tells the editor to ask how things stand. */
function streamChanges(live: LiveProject, response: ServerResponse): void {
  const tell = (): void => void response.write('data: change\n\n');
  response.writeHead(200, { ...PRIVATE, 'Content-Type': 'text/event-stream' });
  response.on('close', () => live.off('change', tell));
  live.on('change', tell);
  tell();
}

/** Where permission is lacking, which the designer has to know to grant it. */
function placeOf(error: unknown, folder: Folder): string {
  if (!['EACCES', 'EPERM'].includes(codeOf(error))) return '';
  const path = folder.pathOf(String((error as NodeJS.ErrnoException).path)) ?? '';
  return ` for ${(path.endsWith('.tmp') ? folderOf(path) : path) || "the project's folder"}`;
}

async function answer(live: LiveProject, name: string, url: URL, request: IncomingMessage): Promise<Reply> {
  const route = ROUTES.get(`${request.method} ${name}`);
  if (!route) return plain(404, 'there is no such request');
  try {
    const body = JSON.stringify(await route(live, url.searchParams, request));
    return { status: 200, type: 'application/json', body };
  } catch (error) {
    return plain(
      error instanceof NotListed ? 403 : error instanceof BadRequest ? 400 : 500,
      reasonOf(error) + placeOf(error, live.files.folder),
    );
  }
}

/** Serves the editor and one project, to the editor's own page alone. */
export async function serveProject(siteFolder: string, port: number, files: ProjectFiles): Promise<Server> {
  const site = await realpath(siteFolder);
  const home = `/${pagePathOf(files.folder)}`;
  const token = randomBytes(24).toString('hex');

  async function respond(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const fault = foreignFault(request);
    if (fault) return send(response, plain(403, fault), PRIVATE);
    const url = new URL(request.url ?? '/', `http://${LOOPBACK}`);
    if (url.pathname === '/') return send(response, plain(302, home), { ...PRIVATE, Location: home });
    // The plain editor's own files stay where its offline copy looks for updates.
    if (!url.pathname.startsWith(home)) return send(response, await siteReply(site, request.method, url.pathname));

    const path = url.pathname.slice(home.length);
    if (path.startsWith('api/')) {
      if (!hasToken(request, token)) return send(response, plain(401, 'the request lacks its token'), PRIVATE);
      if (path === 'api/changes') return streamChanges(live, response);
      return send(response, await answer(live, path.slice('api/'.length), url, request), PRIVATE);
    }
    const reply = await siteReply(site, request.method, `/${path}`);
    if (path === '') {
      const body = String(reply.body).replace('</head>', `<meta name="${TOKEN_NAME}" content="${token}" /></head>`);
      return send(response, { ...reply, body }, PRIVATE);
    }
    // Assets are named by their content. Kept by the browser, they let the editor start workers while the server is away.
    const isLasting = reply.status === 200 && path.startsWith('assets/');
    send(response, reply, isLasting ? { 'Cache-Control': 'max-age=31536000, immutable' } : {});
  }

  const server = await listen(port, (request, response) => {
    respond(request, response).catch(() => response.destroy());
  });
  const live = new LiveProject(files);
  return server.on('close', () => void live.close());
}
