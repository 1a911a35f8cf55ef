import { mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import { CAVES, entities, entity, level, MEADOW, points, project } from '../../formats/ldtk/testing/projects.ts';
import { readClean } from '../../formats/testing/levels.ts';
import { landPng, shapes, TILESET, tmx, type Sketch } from '../../formats/update/testing/maps.ts';
import { companionsOf } from '../mapFiles.ts';
import { Folder } from '../project/Folder.ts';
import { findMaps } from '../project/maps.ts';
import { ProjectFiles } from '../project/ProjectFiles.ts';
import { mapContents } from '../server/mapRoutes.ts';
import { marchline, scratch } from '../testing/harness.ts';

const MAP: Sketch = {
  rows: ['1111', '2222', '1131'],
  paths: { North: '0,1 3,1' },
  tileset: '<tileset firstgid="1" source="../tilesets/land.tsx"/>',
};

function folder(files: Record<string, string | Uint8Array>) {
  const at = scratch();
  const write = (name: string, content: string | Uint8Array) => {
    mkdirSync(dirname(at(name)), { recursive: true });
    writeFileSync(at(name), content);
  };
  for (const [name, content] of Object.entries(files)) write(name, content);
  const text = (name: string) => readFileSync(at(name), 'utf8');
  const colorAt = (name: string, x: number, y: number) => {
    const { data, width } = decode(Buffer.from(readClean(text(name)).background!.image.split(',')[1]!, 'base64'));
    return [...data.subarray((y * width + x) * 4, (y * width + x + 1) * 4)];
  };
  return { at, write, text, colorAt };
}

async function game(file = 'a.json') {
  const files = folder({
    'maps/a.tmx': tmx(MAP),
    'tilesets/land.tsx': `<tileset ${TILESET.replace('land.png', 'art/land.png')}`,
    'tilesets/art/land.png': landPng(),
  });
  expect(await marchline(['convert', files.at('maps/a.tmx'), files.at(file)])).toMatchObject({ code: 0, stderr: '' });
  return {
    ...files,
    update: (...flags: string[]) => marchline(['update', files.at(file), files.at('maps/a.tmx'), ...flags]),
  };
}

test('an unchanged map leaves the file its bytes, art and all', async () => {
  const { write, text, colorAt, update } = await game();
  expect([colorAt('a.json', 0, 0), colorAt('a.json', 9, 9)]).toEqual([
    [0, 200, 0, 255],
    [0, 0, 255, 255],
  ]);
  const compact = JSON.stringify(JSON.parse(text('a.json')));
  write('a.json', compact);
  expect(await update()).toMatchObject({ code: 0, stdout: expect.stringMatching(/^\S+ is up to date\.\n$/) });
  expect(text('a.json')).toBe(compact);
});

test('changes are printed, and written in the same format unless it is a dry run', async () => {
  const { write, text, update } = await game('a.xml');
  const before = text('a.xml');
  write('maps/a.tmx', tmx({ ...MAP, paths: { North: '0,1 2,0 3,1' } }));
  expect((await update('--dry-run')).stdout).toContain('Changes:\n  The path North has 1 waypoint added.\n');
  expect(text('a.xml')).toBe(before);
  expect((await update()).code).toBe(0);
  expect([text('a.xml')[0], shapes(readClean(text('a.xml')))]).toEqual(['<', ['p1@0,1 p3@2,0 p2@3,1']]);
});

test('a repainted image comes along, and a missing or damaged one leaves the background alone', async () => {
  const { at, write, colorAt, update } = await game();
  write('tilesets/art/land.png', landPng([255, 255, 255]));
  expect((await update()).stdout).toContain("The background becomes the map's art");
  write('tilesets/art/land.png', landPng().subarray(0, 50));
  expect((await update()).stdout).toContain('land.png" is damaged. The background stays as it is.');
  rmSync(at('tilesets/art/land.png'));
  expect((await update()).stdout).toContain('"../tilesets/art/land.png" did not come with the map.');
  rmSync(at('tilesets/land.tsx'));
  expect((await update()).stdout).toMatch(/^Notes:\n {2}The art needs "..\/tilesets\/land.tsx".*\n.*up to date/);
  expect(colorAt('a.json', 0, 0)).toEqual([255, 255, 255, 255]);
});

test.each([
  ['cut short', tmx(MAP).slice(0, 200), 'cut short'],
  ['no map', '0,0\n3,0', 'not a Tiled or LDtk map'],
])('a file that is %s changes nothing', async (_, content, cause) => {
  const { write, text, update } = await game();
  const before = text('a.json');
  write('maps/a.tmx', content);
  expect(await update()).toMatchObject({ code: 1, stderr: expect.stringContaining(cause) });
  expect(text('a.json')).toBe(before);
});

test('an unrelated map gets a warning, and operands the wrong way round are refused', async () => {
  const { at, write, update } = await game();
  expect((await marchline(['update', at('maps/a.tmx'), at('a.json')])).code).toBe(2);
  write('maps/a.tmx', tmx({ paths: { Lane: '9,0 9,9' } }));
  expect((await update('--dry-run')).stderr).toContain('warning: This map has little in common');
});

test('a path that was not picked stays out', async () => {
  const { at } = folder({ 'a.tmx': tmx({ paths: { North: '0,1 5,1', South: '0,8 5,8' } }) });
  await marchline(['convert', at('a.tmx'), at('a.json'), '--pick', 'North']);
  const update = (...flags: string[]) => marchline(['update', at('a.json'), at('a.tmx'), ...flags]);
  expect((await update()).stdout).toMatch(/^\S+ is up to date/);
  expect((await update('--pick', 'South')).stdout).toContain('Adds the path South.');
});

test('a renamed level is found in its LDtk project, and gets its art', async () => {
  const gridTiles = [{ px: [16, 0], src: [8, 0], f: 0 }];
  const art = entities([], { __type: 'Tiles', __tilesetRelPath: 'art/land.png', __gridSize: 4, gridTiles });
  const caves = level('Caves', [
    entities([
      entity(
        'Bat',
        [1, 0],
        points([
          [1, 2],
          [2, 2],
        ]),
      ),
    ]),
    art,
  ]);
  const { at, write, text, colorAt } = folder({ 'w.ldtk': project([MEADOW, CAVES]), 'art/land.png': landPng() });
  await marchline(['convert', at('w.ldtk'), at('a.json'), '--pick', 'Caves']);
  write('a.json', text('a.json').replace('"Caves"', '"The deep"'));
  write('w.ldtk', project([MEADOW, caves]));
  await marchline(['update', at('a.json'), at('w.ldtk')]);
  expect(shapes(readClean(text('a.json')))).toEqual(['p1@1,0 p2@1,2 p3@2,2']);
  expect([colorAt('a.json', 17, 1), colorAt('a.json', 0, 0)]).toEqual([
    [0, 0, 255, 255],
    [0, 0, 0, 0],
  ]);
});

test('only files of the kinds that a map names are opened, where they are allowed', async () => {
  const sources = ['notes.txt', 'settings.json', 'linked.tsx', 'folder.tsx', 'LAND.tsx', '../far/land.tsx'];
  const map = tmx({ ...MAP, tileset: sources.map((source) => `<tileset firstgid="1" source="${source}"/>`).join('') });
  const tileset = `<tileset ${TILESET}`;
  const { at } = folder({
    'maps/notes.txt': tileset,
    'maps/settings.json': '{ "volume": 3 }',
    'maps/folder.tsx/x': '',
    'maps/land.tsx': tileset,
    'maps/land.png': landPng(),
    'maps/unused.tsx': tileset,
    'far/land.tsx': tileset,
    'far/land.png': landPng([1, 1, 1]),
  });
  symlinkSync(at('maps/notes.txt'), at('maps/linked.tsx'));
  const all = await companionsOf(at('maps/a.tmx'), Buffer.from(map));
  expect([...all.companions.keys()]).toEqual(['LAND.tsx', '../far/land.tsx', 'land.png', '../far/land.png']);
  const near = await companionsOf(at('maps/a.tmx'), Buffer.from(map), (path) => !path.includes('far'));
  expect(near.realPaths.filter((path) => path.includes('far'))).toEqual([]);
});

test('in a project, a level remembers a map that is inside it, and its exports follow', async () => {
  const manifest = {
    format: 'marchline-project',
    version: 1,
    levels: ['a.json'],
    exports: [{ to: 'tmx', folder: 'out' }],
  };
  const map = tmx({ ...MAP, tileset: undefined });
  const { at, write, text } = folder({
    'game/marchline.json': JSON.stringify(manifest),
    'game/maps/a.tmx': map,
    'game/maps/land.png': landPng(),
    'game/maps/b.json': '{ "tiledversion": "1.8", "tilewidth": 4, "layers": [] }',
    'game/maps/set.json': '{ "tiledversion": "1.8", "tilewidth": 4 }',
    'outside.tmx': map,
  });
  const remembered = () => JSON.parse(text('game/marchline.json')).maps;
  await marchline(['convert', at('outside.tmx'), at('game/a.json')]);
  expect(remembered()).toBeUndefined();
  await marchline(['convert', at('game/maps/a.tmx'), at('game/a.json')]);
  const [first] = remembered();
  expect(first).toMatchObject({ level: 'a.json', file: 'maps/a.tmx' });
  expect((await marchline(['update', at('game/a.json'), at('game/maps/a.tmx')])).stdout).toContain('up to date');

  write('game/maps/a.tmx', tmx({ ...MAP, tileset: undefined, paths: { North: '0,1 3,2' } }));
  const exported = text('game/out/a.tmx');
  await marchline(['update', at('game/a.json'), at('game/maps/a.tmx'), '--dry-run']);
  expect(remembered()).toEqual([first]);
  await marchline(['update', at('game/a.json'), at('game/maps/a.tmx')]);
  expect(remembered()).toEqual([{ ...first, checksum: expect.not.stringMatching(first.checksum) }]);
  expect(text('game/out/a.tmx')).not.toBe(exported);
  expect(await findMaps(new ProjectFiles(await Folder.at(at('game'))))).toEqual(['maps/a.tmx', 'maps/b.json']);
});

test("the server hands out a project's maps with their own files, and nothing else", async () => {
  const { at } = folder({
    'game/a.tmx': tmx(MAP),
    'game/b.tmx': tmx({ ...MAP, tileset: undefined }),
    'game/settings.json': '{}',
    'tilesets/land.tsx': `<tileset ${TILESET}`,
    'tilesets/land.png': landPng(),
    'far.tmx': tmx(MAP),
  });
  symlinkSync(at('far.tmx'), at('game/linked.tmx'));
  symlinkSync(at('tilesets/land.png'), at('game/land.png'));
  const game = await Folder.at(at('game'));
  const served = (file: string) => mapContents(game, new URLSearchParams({ file }));
  for (const file of ['a.tmx', 'b.tmx']) expect(await served(file)).toMatchObject({ companions: [] });
  for (const file of ['../far.tmx', at('far.tmx'), 'linked.tmx', 'settings.json', ''])
    expect(await served(file)).toBeNull();
});
