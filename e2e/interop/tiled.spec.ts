import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import fc from 'fast-check';
import { importLevel, writeLevel } from '../../src/formats/index.ts';
import { apartFrom, arbitraryMapLevel, withoutStarterWave } from '../../src/formats/tiled/testing/roundTrip.ts';
import { EXAMPLES, inProject, marchline, run } from './support/programs.ts';

process.env['QT_QPA_PLATFORM'] = 'offscreen';

type Point = { x: number; y: number };
type TiledObject = Point & { name: string; polyline?: Point[]; polygon?: Point[] };
type TiledLayer = { name: string; data?: number[]; objects?: TiledObject[] };
type Level = {
  grid: { tileSize?: number };
  paths: { name: string; waypoints: Point[] }[];
  towers?: Point[];
  tiles?: { types: { symbol: string }[]; rows: string[] };
};

const fixture = (name: string) => inProject(`src/formats/tiled/fixtures/${name}`);
const imported = (file: string): Level => JSON.parse(marchline('convert', file, '-', '--to', 'json'));
const places = (points: Point[]) =>
  points.map(({ x, y }) => `(${Number(x.toFixed(4))}, ${Number(y.toFixed(4))})`).join('');
const pathsOf = (level: Level) => level.paths.map(({ name, waypoints }) => [name, places(waypoints)]);

function savedByTiled(file: string, format: 'json' | 'tmx') {
  const saved = test.info().outputPath(`saved.${format}`);
  run('tiled', '--export-map', format, file, saved);
  return saved;
}

for (const { name, file } of EXAMPLES) {
  for (const format of ['tmx', 'tmj']) {
    test(`Tiled reads ${name} as ${format}`, () => {
      const level: Level = JSON.parse(readFileSync(file, 'utf8'));
      const exported = test.info().outputPath(`level.${format}`);
      marchline('convert', file, exported);
      const layers: TiledLayer[] = JSON.parse(readFileSync(savedByTiled(exported, 'json'), 'utf8')).layers;
      const layer = (wanted: string) => layers.find((each) => each.name === wanted);
      const size = level.grid.tileSize ?? 32;
      const cells = (object: TiledObject) =>
        (object.polyline ?? object.polygon ?? [{ x: 0, y: 0 }]).map(({ x, y }) => ({
          x: (object.x + x) / size - 0.5,
          y: (object.y + y) / size - 0.5,
        }));

      const lines = layer('Paths')!.objects!.map((object) => [object.name, places(cells(object))]);
      expect(lines).toEqual(pathsOf(level).map(([path, points]) => [path, expect.stringContaining(points!)]));
      for (const map of [exported, savedByTiled(exported, 'tmx')]) {
        expect(pathsOf(imported(map))).toEqual(pathsOf(level));
      }
      expect(places((layer('Towers')?.objects ?? []).flatMap(cells))).toBe(places(level.towers ?? []));
      const symbols = layer('Tiles')?.data!.map((gid) => level.tiles!.types[gid - 1]?.symbol ?? ' ');
      expect(symbols?.join('')).toBe(level.tiles?.rows.join(''));
    });
  }
}

const TEXT = fc.string({ unit: fc.constantFrom('a', 'é', '🏰', ' ', '"', '<', '&', ',', '\\'), maxLength: 3 });

for (const format of ['tmx', 'tmj']) {
  test(`a ${format} export that Tiled has saved is the level, apart from the losses that it lists`, () => {
    const exported = test.info().outputPath(`level.${format}`);
    for (const level of fc.sample(fc.noBias(arbitraryMapLevel(TEXT)), { seed: 3, numRuns: 25 })) {
      const { text, messages } = writeLevel(level, format);
      const said = messages.map((message) => message.text).join();
      writeFileSync(exported, text);
      for (const saved of ['tmx', 'json'] as const) {
        const back = withoutStarterWave(importLevel(readFileSync(savedByTiled(exported, saved))).level!);
        expect(apartFrom(said, back), `saved as ${saved}`).toEqual(apartFrom(said, level));
      }
    }
  });
}

test('Tiled draws the tiles of a TMX export in their colour, with no other file', () => {
  const [level, exported, picture] = ['level.json', 'level.tmx', 'level.ppm'].map((name) =>
    test.info().outputPath(name),
  );
  const tiles = { types: [{ symbol: '.', color: '#5d9552' }], rows: ['.'] };
  writeFileSync(level!, JSON.stringify({ format: 'marchline', version: 1, grid: { width: 1, height: 1 }, tiles }));
  marchline('convert', level!, exported!);
  run('tmxrasterizer', exported!, picture!);
  expect(readFileSync(picture!).subarray(-3).toString('hex')).toBe('5d9552');
});

const FIXTURES = {
  'lines.tmx': [
    ['North', '(1, 0)(1, 1)(2.25, 1)'],
    ['Patrol', '(0, 0)(2, 0)(2, 1)'],
  ],
  'markers.tmx': [['Things', '(0, 1)(2, 1)(4, 1)(5, 3)']],
  'isometric.tmx': [['Road', '(1, 0)(3, 0)(3, 1)']],
  'infinite.tmj': [['Road', '(0, 0)(4.1, 0)']],
};

for (const [name, paths] of Object.entries(FIXTURES)) {
  test(`${name} imports the same once Tiled has saved it`, () => {
    const level = imported(fixture(name));
    expect(pathsOf(level)).toEqual(paths);
    for (const format of ['json', 'tmx'] as const) {
      const again = imported(savedByTiled(fixture(name), format));
      expect([again.grid, again.paths, again.tiles?.rows]).toEqual([level.grid, level.paths, level.tiles?.rows]);
    }
  });
}
