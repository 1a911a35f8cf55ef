import { mkdirSync, writeFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { fakeTerminal, scratch } from '../testing/harness.ts';
import { serveEditor } from './serve.ts';

async function serveSite() {
  const at = scratch({ 'site-notes.txt': 'private' });
  mkdirSync(at('site/assets'), { recursive: true });
  writeFileSync(at('site/index.html'), 'editor');
  writeFileSync(at('site/assets/my app.js'), 'script');
  const { terminal, printed } = fakeTerminal();
  const server = await serveEditor(at('site'), 0, terminal);
  onTestFinished(() => server.close().closeAllConnections());
  return { server, site: at('site'), address: /http:\S+/.exec(printed.stdout)![0] };
}

test('serves the editor on loopback, at the address it prints', async () => {
  const { server, address } = await serveSite();
  expect(server.address()).toMatchObject({ address: '127.0.0.1' });
  expect(await (await fetch(`${address}?x=1`)).text()).toBe('editor');
  const script = await fetch(`${address}assets/my%20app.js`);
  expect([script.headers.get('content-type'), await script.text()]).toEqual([
    'text/javascript; charset=utf-8',
    'script',
  ]);
});

test('serves nothing but the files of the editor', async () => {
  const { address } = await serveSite();
  for (const path of ['..%2fsite-notes.txt', '..%5csite-notes.txt', 'assets', 'assets/', 'none.js', '%', '%00']) {
    expect((await fetch(address + path)).status, path).toBe(404);
  }
  expect((await fetch(address, { method: 'PUT' })).status).toBe(405);
});

test('says so when the port is taken, and does not move to another', async () => {
  const { site, address } = await serveSite();
  const { port } = new URL(address);
  await expect(serveEditor(site, Number(port), fakeTerminal().terminal)).rejects.toThrow(`Port ${port} is in use`);
});

test('says how to build a missing editor', async () => {
  await expect(serveEditor(scratch()(), 0, fakeTerminal().terminal)).rejects.toThrow('npm run build');
});
