import { symlinkSync } from 'node:fs';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { levelFile, levelOf, projectFile, projectOf } from '../../level/project/testing/campaign.ts';
import { projectFolder, served } from '../testing/projectFolder.ts';

const MEADOW = 'levels/meadow.json';

async function start() {
  const folder = projectFolder({
    'marchline.json': projectFile([MEADOW], { exports: [] }),
    [MEADOW]: levelFile('Meadow'),
    'secrets.json': { password: 'swordfish' },
    '../outside/level.json': levelFile('swordfish'),
  });
  symlinkSync(folder.at('../outside'), folder.at('out'));
  const { home, token, server } = await served(folder.at());
  const { port, pathname } = new URL(home);

  /** Sends the path and the headers just as they are given, which `fetch` would not. */
  const ask = (path: string, headers: object = { 'marchline-token': token }, body?: object) =>
    new Promise<{ status?: number; headers: object; body: string }>((resolve, reject) => {
      const options = {
        host: '127.0.0.1',
        port,
        path: pathname + path,
        method: body ? 'POST' : 'GET',
        headers: { ...headers },
      };
      request(options, (reply) => {
        text(reply).then(
          (answer) => resolve({ status: reply.statusCode, headers: reply.headers, body: answer }),
          reject,
        );
      })
        .on('error', reject)
        .end(body && JSON.stringify(body));
    });
  const revisionOf = async (path: string) => [JSON.parse((await ask(path)).body)].flat()[0].revision;
  const level = { file: MEADOW, value: levelOf('Changed'), revision: await revisionOf(`api/levels?file=${MEADOW}`) };
  const listing = async (more: object) => ({ value: projectOf(more), revision: await revisionOf('api/project') });
  return { ...folder, ask, token, port, server, level, listing };
}

test('listens on loopback, and serves its own page, which no other may frame or read', async () => {
  const { server, ask, token, port, level, json } = await start();
  expect(server.address()).toMatchObject({ address: '127.0.0.1' });
  const { headers } = await ask('', {});
  expect(headers).toMatchObject({ 'x-frame-options': 'DENY', 'cross-origin-resource-policy': 'same-origin' });
  expect(Object.keys(headers).filter((name) => name.startsWith('access-control'))).toEqual([]);
  const own = { 'marchline-token': token, host: `localhost:${port}`, origin: `http://localhost:${port}` };
  expect((await ask('api/save', own, { levels: [level] })).status).toBe(200);
  expect(json(MEADOW).name).toBe('Changed');
});

test('makes a new token at each start', async () => {
  const { at, token } = await start();
  expect((await served(at())).token).not.toBe(token);
});

test.each([
  ['another Host', 403, (token) => ({ 'marchline-token': token, host: 'other.example' })],
  ['another port as its Host', 403, (token) => ({ 'marchline-token': token, host: '127.0.0.1:1' })],
  [
    'a Host that only starts as ours',
    403,
    (token, port) => ({ 'marchline-token': token, host: `127.0.0.1.other.example:${port}` }),
  ],
  ['another Origin', 403, (token) => ({ 'marchline-token': token, origin: 'https://other.example' })],
  ['another local Origin', 403, (token) => ({ 'marchline-token': token, origin: 'http://127.0.0.1:1' })],
  ['the Origin of a sandbox or a file', 403, (token) => ({ 'marchline-token': token, origin: 'null' })],
  ['no token', 401, () => ({})],
  ['a wrong token', 401, (token) => ({ 'marchline-token': 'x'.repeat(token.length) })],
])('refuses a request with %s', async (_what, status, headersFor) => {
  const { ask, token, port, level, contents } = await start();
  const [headers, before] = [headersFor(token, port), contents()];
  const reads = [
    'api/state',
    'api/project',
    'api/changes',
    'api/maps',
    `api/levels?file=${MEADOW}`,
    ...(status === 403 ? [''] : []),
  ];
  for (const path of reads)
    expect(await ask(path, headers), path).toMatchObject({ status, body: expect.not.stringContaining(token) });
  expect((await ask('api/save', headers, { levels: [level] })).status).toBe(status);
  expect(contents()).toEqual(before);
});

const ESCAPES = [
  '../outside/level.json',
  'levels/../../outside/level.json',
  '..\\outside\\level.json',
  'out/level.json',
  'out/new.json',
];

test('reads no file but the project’s', async () => {
  const { ask, at } = await start();
  for (const file of [...ESCAPES, at('secrets.json'), 'secrets.json', 'marchline.json']) {
    expect((await ask(`api/levels?file=${encodeURIComponent(file)}`)).status, file).toBe(403);
    for (const path of [encodeURI(file), encodeURIComponent(file), `../../${encodeURI(file)}`])
      expect((await ask(path)).status, path).toBe(404);
  }
});

test('writes no file but the project’s, even one that the save itself lists', async () => {
  const { ask, at, level, listing, contents } = await start();
  const before = contents('..');
  for (const file of [...ESCAPES, at('new.json'), 'secrets.json', 'marchline.json', '.git/config.json', 'run.sh']) {
    const levels = [{ ...level, file, revision: null }];
    for (const project of [undefined, await listing({ levels: [MEADOW, file] })])
      expect((await ask('api/save', undefined, { project, levels })).body, file).not.toContain('revisions');
  }
  const project = await listing({ levels: [MEADOW], exports: [{ to: 'json', folder: '../outside' }] });
  expect((await ask('api/save', undefined, { project, levels: [] })).status).toBe(400);
  expect(contents('..')).toEqual(before);
});

test('deletes no file that a save only claims to replace', async () => {
  const { ask, level, text: textOf } = await start();
  for (const file of ['secrets.json', 'out/level.json', MEADOW]) {
    const { revision } = JSON.parse((await ask(`api/levels?file=${MEADOW}`)).body)[0];
    await ask('api/save', undefined, { levels: [{ ...level, revision, replaces: { file, revision } }] });
    expect(textOf(file), file).toBeDefined();
  }
});

test('refuses a save that is no level, or that was made from another revision', async () => {
  const { ask, level, contents } = await start();
  const before = contents();
  const save = (change: object) => ask('api/save', undefined, { levels: [{ ...level, ...change }] });
  expect(await save({ value: { ...level.value, lives: 'many' } })).toMatchObject({
    status: 400,
    body: 'levels[0].value.lives is not valid',
  });
  expect(JSON.parse((await save({ revision: 'older' })).body)).toEqual({ stale: MEADOW });
  expect(contents()).toEqual(before);
});

test('hands out the project’s maps, and no other file in their place or as their tileset', async () => {
  const { ask, write } = await start();
  const map = (source: string) =>
    `<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8"><tileset firstgid="1" source="${source}"/></map>`;
  const tileset = '<tileset name="a" tilewidth="8" tileheight="8"/>';
  const sources = ['tiles.tsx', 'secrets.json', '../outside/other.tsx', 'out/other.tsx'];
  write({ 'tiles.tsx': tileset, '../outside/other.tsx': tileset, '../outside/map.tmx': map('tiles.tsx') });
  const companions = [];
  for (const source of sources) {
    write({ 'map.tmx': map(source) });
    companions.push(JSON.parse((await ask('api/map?file=map.tmx')).body).companions.length);
  }
  expect(companions).toEqual([1, 0, 0, 0]);
  for (const file of ['secrets.json', '../outside/map.tmx', 'out/map.tmx']) {
    expect((await ask(`api/map?file=${file}`)).body, file).toBe('null');
    expect((await ask(`api/map-checksum?file=${file}`)).body, file).toBe('""');
  }
});
