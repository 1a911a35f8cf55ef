import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { encode } from 'fast-png';
import { onTestFinished } from 'vitest';
import { serveEditor } from '../commands/serve.ts';
import { openProject } from '../project/openProject.ts';
import { fakeTerminal, scratch } from './harness.ts';

type Files = Record<string, string | Uint8Array | object>;

export const pixel = (red: number) => encode({ width: 1, height: 1, data: Uint8Array.of(red, 0, 0, 255) });
export const pixelUrl = (red: number) => `data:image/png;base64,${Buffer.from(pixel(red)).toString('base64')}`;

/** A folder that lasts for one test, within another, which `at('..')` is. Objects are written as JSON. */
export function projectFolder(files: Files) {
  const outer = scratch();
  const at = (path = '') => outer(`game folder/${path}`);
  const write = (more: Files) => {
    for (const [path, content] of Object.entries(more)) {
      mkdirSync(dirname(at(path)), { recursive: true });
      const isData = typeof content === 'object' && !(content instanceof Uint8Array);
      writeFileSync(at(path), isData ? JSON.stringify(content, undefined, 2) : content);
    }
  };
  mkdirSync(at());
  write(files);
  const text = (path: string) => (existsSync(at(path)) ? readFileSync(at(path), 'utf8') : undefined);
  /** The text of every file under a folder, by its path there. */
  const contents = (within = '') => {
    const paths = readdirSync(at(within), { recursive: true, encoding: 'utf8' }).toSorted();
    const own = paths.filter((path) => statSync(at(`${within}/${path}`), { throwIfNoEntry: false })?.isFile());
    return Object.fromEntries(own.map((path) => [path, text(`${within}/${path}`)]));
  };
  return { at, write, text, contents, json: (path: string) => JSON.parse(text(path) ?? 'null') };
}

/** Serves a project with a stand-in for the built editor, until `stop` or the end of the test. */
export async function served(folder: string, port = 0) {
  const site = scratch({ 'index.html': '<head></head>' });
  const { terminal, printed } = fakeTerminal();
  const server = await serveEditor(site(), port, terminal, await openProject(folder, terminal, { forEditor: true }));
  const stop = async () => {
    if (server.listening) await new Promise((closed) => server.close(closed).closeAllConnections());
  };
  onTestFinished(stop);
  const home = /http:\S+/.exec(printed.stdout)![0];
  const token = /content="(\w+)"/.exec(await (await fetch(home)).text())![1];
  return { server, home, token, stop };
}
