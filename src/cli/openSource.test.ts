import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { zipSync } from 'fflate';
import { afterAll, expect, test } from 'vitest';
import { tmxMap } from '../formats/tiled/testing/maps.ts';
import { openSource } from './openSource.ts';

const folder = mkdtempSync(join(tmpdir(), 'marchline-'));
afterAll(() => rmSync(folder, { recursive: true }));

const naming = (...sources: string[]) =>
  Buffer.from(tmxMap(sources.map((source) => `<tileset source="${source}"/>`).join('')));
const tileset = (name: string) => Buffer.from(`<tileset name="${name}" tilewidth="10"/>`);
const found = (source) =>
  [...source.companions].map(([path, bytes]) => `${path} ${/name="(\w+)"/.exec(Buffer.from(bytes).toString())?.[1]}`);

function put(path: string, content: Buffer) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), content);
}

test('folders are found in any letter case, and a namesake never stands in', async () => {
  put('Sets/ground.tsx', tileset('ground'));
  put('maps/tiles.tsx', tileset('own'));
  const map = naming('..\\sets\\GROUND.tsx', 'tiles.tsx', 'town/tiles.tsx', join(folder, 'Sets/ground.tsx'));
  expect(found(await openSource(join(folder, 'maps/a.tmx'), map))).toEqual([
    '../sets/GROUND.tsx ground',
    'tiles.tsx own',
  ]);
});

test.skipIf(process.platform === 'win32')('a pipe, a device and a folder are not opened', async () => {
  execFileSync('mkfifo', [join(folder, 'pipe.tsx')]);
  symlinkSync('/dev/null', join(folder, 'device.tsx'));
  mkdirSync(join(folder, 'folder.tsx'));
  expect(found(await openSource(join(folder, 'a.tmx'), naming('pipe.tsx', 'device.tsx', 'folder.tsx')))).toEqual([]);
});

test('a zip keeps its folders, and one of several maps is picked', async () => {
  const zip = zipSync({
    'Game\\Maps\\ford.tmx': naming('../sets/a.tsx', 'a.tsx'),
    'Game\\Maps\\keep.tmx': naming(),
    'Game\\Maps\\a.tsx': tileset('near'),
    'Game\\Sets\\': new Uint8Array(),
    'Game\\Sets\\A.TSX': tileset('far'),
    '__MACOSX/Game/Maps/._ford.tmx': Buffer.from('litter'),
  });
  expect(await openSource('a.zip', zip)).toMatchObject({
    text: expect.stringMatching(/--pick: "Game.Maps.ford.tmx", "Game.Maps.keep.tmx".$/),
  });
  const source = await openSource('a.zip', zip, ['North', 'Ford']);
  expect(source).toMatchObject({ fileName: 'ford.tmx', pick: ['North'], messages: [{ severity: 'warning' }] });
  expect(found(source)).toEqual(['../sets/a.tsx far', 'a.tsx near']);
  expect(await openSource('a.zip', zip.slice(0, -9))).toMatchObject({ text: expect.stringContaining('cut short') });
});

test.each([
  ['Wäld', '57846c64'],
  ['луга', 'abe3a3a0'],
  ['表示', '955c8ea6'],
  ['草地', 'b2ddb5d8'],
  ['éé', 'c3a9c3a9'],
])('a zip that writes %s in a code page is understood', async (name, hex) => {
  const zip = Buffer.from(zipSync({ 'a.tmx': naming(`${name}.tsx`), 'QQQQ.tsx': tileset('it') }));
  for (let at = zip.indexOf('QQQQ'); at >= 0; at = zip.indexOf('QQQQ')) zip.write(hex, at, 'hex');
  expect(found(await openSource('a.zip', zip))).toEqual([`${name}.tsx it`]);
});
