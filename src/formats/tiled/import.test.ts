import { deflateSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { example } from '../testing/levels.ts';
import { tiledImporter } from './import.ts';
import { fixture, surveyOf, tmxMap } from './testing/maps.ts';
import { swatchPng } from './write/swatch.ts';

const TILESET = { 'terrain.tsx.xml': fixture('terrain.tsx.xml') };

test('recognises maps, and not levels or other files with a map in them', () => {
  expect([fixture('lines.tmx'), fixture('infinite.tmj')].map(tiledImporter.recognises)).toEqual([true, true]);
  const others = [example('patrol.json'), example('winding-road.xml'), '<map><p x="1"/></map>', '{"layers":[]}'];
  expect(others.filter(tiledImporter.recognises)).toEqual([]);
});

describe('paths', () => {
  test('lines follow their origin, rotation and offsets', () => {
    const { taken, paths, properties, said } = surveyOf(fixture('lines.tmx'));
    expect(taken).toEqual(['1,0 1,1 2.25,1', '0,0 2,0 2,1']);
    expect(paths).toMatchObject([
      { name: 'North', closed: false, color: '#ff0000', properties: { toll: 1.5 } },
      { name: 'Patrol', closed: true },
      { name: 'Draft', likely: false },
    ]);
    expect(properties).toEqual({ boss: true, story: 'Two\nlines' });
    expect(said).toContain('1 object on layer "Roads" ("Tower slot")');
    expect(said).toContain('"terrain.tsx.xml" did not come with the map');
  });

  test('a hidden line is taken when it is the only one', () => {
    const layer = '<objectgroup visible="0"><object x="5" y="5"><polyline points="0,0 1,0"/></object></objectgroup>';
    expect(surveyOf(tmxMap(layer)).taken).toEqual(['0,0 0.1,0']);
  });

  test('objects of every shape count at their centres', () => {
    expect(surveyOf(fixture('markers.tmx')).taken).toEqual(['0,1 2,1 4,1 5,3']);
  });

  test.each([
    [['', '', ''], [[0, 1, 2]]],
    [['end', '', '', 'start', 'chest'], [[3, 1, 2, 0]]],
    [['10', '9', 'sign', '1'], [[3, 1, 0]]],
    [['C', 'A', 'B'], [[1, 2, 0]]],
    [['WP_10', 'wp 2', 'statue1', 'statue2', ''], [[1, 0]]],
    [['exit', 'wp1', 'spawn'], [[2, 1, 0]]],
    [['goal', 'spawn'], [[1, 0]]],
    [
      ['b2', 'a1', 'b1', 'a2', 'spawn a', 'spawn b', 'goal'],
      [
        [5, 2, 0, 6],
        [4, 1, 3, 6],
      ],
    ],
    [['tower', 'tower', 'tower'], []],
  ])('points named %j run %j', (names, runs) => {
    const objects = names.map((name, i) => `<object name="${name}" x="${i * 10 + 5}" y="5"><point/></object>`);
    const { taken } = surveyOf(tmxMap(`<objectgroup name="Objects">${objects.join('')}</objectgroup>`));
    expect(taken).toEqual(runs.map((run) => run.map((x) => `${x},0`).join(' ')));
  });

  test('layers of assorted tile objects are decoration', () => {
    const layer =
      '<objectgroup><object gid="1" y="10"/><object gid="2" x="10" y="10"/><object gid="1" x="20" y="10"/></objectgroup>';
    expect(surveyOf(tmxMap(layer)).taken).toEqual(['0,0 1,0 2,0']);
    expect(surveyOf(tmxMap(layer + layer)).taken).toEqual([]);
  });

  test.each([
    ['width="10" height="10"/>', '1,1 4,2 6,5 9,6', false],
    ['gid="1"/>', '1,1 4,1 7,1 1,4 4,4 7,4', false],
    ['><point/></object>', '1,1 8,2 2,4 7,6 3,8', false],
    ['width="10" height="10"/>', '1,1 4,1 4,5 9,5', true],
    ['><point/></object>', '1,1 4,2 6,5 9,6', true],
  ])('nameless objects (%s) at %s are offered, and taken only if they follow a road: %s', (shape, cells, likely) => {
    const objects = cells.split(' ').map((cell) => cell.replace(/(\d),(\d)/, `<object x="$10" y="$20" ${shape}`));
    expect(surveyOf(tmxMap(`<objectgroup>${objects.join('')}</objectgroup>`)).paths).toMatchObject([{ likely }]);
  });

  test('a template gives its shape and properties', () => {
    const map = tmxMap('<objectgroup><object template="../a.tx" x="5" y="5"/></objectgroup>');
    const template = `<template><object name="Lane"><properties><property name="n" type="int" value="2"/></properties>
      <polyline points="0,0 10,0"/></object></template>`;
    expect(surveyOf(map, { 'a.tx': template })).toMatchObject({
      taken: ['0,0 1,0'],
      paths: [{ name: 'Lane', properties: { n: 2 } }],
    });
    expect(surveyOf(map).said).toContain('The template "../a.tx" did not come');
  });

  test('an isometric map comes in as grid space', () => {
    expect(surveyOf(fixture('isometric.tmx')).taken).toEqual(['1,0 3,0 3,1']);
  });

  test('an infinite map moves its paths with its tiles', () => {
    const { grid, taken, layers, said } = surveyOf(fixture('infinite.tmj'));
    expect(grid).toEqual({ width: 6, height: 4, tileSize: 10 });
    expect(taken).toEqual(['0,0 4.1,0']);
    expect([layers[0]!.cells.indexOf(1), layers[0]!.cells.lastIndexOf(1)]).toEqual([3, 18]);
    expect(said).toContain('Cell (-4, 0)');
  });
});

describe('tiles', () => {
  const bytes = Buffer.from(new Uint32Array([1, 0, 0x80000002, 3]).buffer);
  const packed = (how: string, base64: string) => `<data encoding="base64" compression="${how}">\n ${base64}\n</data>`;
  const encodings = Object.entries({
    xml: '<data><tile gid="1"/><tile/><tile gid="2147483650"/><tile gid="3"/></data>',
    csv: '<data encoding="csv">1,0,\n2147483650,3</data>',
    base64: packed('', bytes.toString('base64')),
    zlib: packed('zlib', deflateSync(bytes).toString('base64')),
    gzip: packed('gzip', gzipSync(bytes).toString('base64')),
    zstd: packed('zstd', 'KLUv/QRYgQAAAQAAAAAAAAACAACAAwAAAAMHgHw='),
  });

  test.each(encodings)('reads %s, and refuses too much or too little of it', (_, data) => {
    const layer = `<layer name="Ground">${data}</layer>`;
    expect([...surveyOf(tmxMap(layer)).layers[0]!.cells]).toEqual([1, 0, 2, 3]);
    expect(() => surveyOf(tmxMap(layer, 3, 1))).toThrow('The tiles of layer "Ground"');
    expect(() => surveyOf(tmxMap(layer, 5, 1))).toThrow('The tiles of layer "Ground"');
  });

  test('the first layer shows the topmost tiles, and the art keeps flips and opacity', () => {
    const { layers, art } = surveyOf(fixture('lines.tmx'), TILESET);
    const picture = { image: 'art/terrain.png', x: 35, y: 35, width: 32, height: 32 };
    expect(layers.map(({ name }) => name)).toEqual(['All layers', 'Ground', 'Top']);
    expect([...layers[0]!.cells]).toEqual([1, 4, 1, 1, 1, 1, 1, 0]);
    expect(layers[0]!.tiles).toMatchObject([{ likelyRoad: false }, { name: 'Road', likelyRoad: true, picture }]);
    expect(art!.images).toEqual(['art/terrain.png']);
    const flips = { flipDiagonal: true, flipX: true, flipY: false };
    expect([...art!.stamps()].at(-1)).toEqual({
      part: picture,
      left: 1,
      top: 0,
      width: 1,
      height: 1,
      ...flips,
      opacity: 0.5,
    });
  });

  test('tall tiles stand on their cell, above an image layer', () => {
    const { art } = surveyOf(
      tmxMap(`<tileset firstgid="1"><tile id="0"><image source="oak.png" width="10" height="30"/></tile></tileset>
        <imagelayer offsetx="5"><image source="sky.png"/></imagelayer>
        <layer><data encoding="csv">0,0,0,1</data></layer>`),
    );
    expect([...art!.stamps()]).toMatchObject([
      { part: { image: 'sky.png' }, left: 0.5 },
      { left: 1, top: -1, height: 3 },
    ]);
  });

  test('a sheet of unstated size is measured, or its loss is said', () => {
    const map = tmxMap(`<tileset firstgid="1" tilewidth="10" tileheight="10"><image source="a.png"/></tileset>
      <layer><data encoding="csv">4,0,0,0</data></layer>`);
    const { layers } = surveyOf(map, { 'a.png': Buffer.from(swatchPng('#ff000000', 20), 'base64') });
    expect(layers[0]!.tiles[0]!.picture).toMatchObject({ x: 10, y: 10 });
    expect(surveyOf(map).said).toContain('no known place in an image file');
  });

  test('lost animation and parallax are said, where they are used', () => {
    const map = (gid: number, attributes = '') =>
      tmxMap(`<tileset firstgid="1" tilewidth="10" tileheight="10" columns="2"><image source="a.png"/>
        <tile id="1"><animation><frame tileid="0" duration="100"/></animation></tile></tileset>
        <layer name="Sea" ${attributes}><data encoding="csv">${gid},0,0,0</data></layer>`);
    expect(surveyOf(map(1, 'parallaxx="1"')).said).toBe('');
    expect(surveyOf(map(2)).said).toBe('The art leaves out the animation of tiles, on layer "Sea".');
    expect(surveyOf(map(1, 'parallaxy="0.5"')).said).toBe('The art leaves out parallax, on layer "Sea".');
  });

  test('the unpacked size is summed over the layers', () => {
    const layer = `<layer>${packed('zlib', deflateSync(Buffer.alloc(4 << 20)).toString('base64'))}</layer>`;
    expect(() => surveyOf(tmxMap(layer.repeat(9), 1024, 1024))).toThrow('limit of 32 MB');
  });
});

test.each([
  [tmxMap('').replace('orthogonal', 'hexagonal'), 'orientation is "hexagonal"'],
  [tmxMap('', 1025), 'limit of 1,024 × 1,024'],
  [tmxMap('<objectgroup><object x="1,5"/></objectgroup>'), '"x" must be a number such as 12.5, not "1,5"'],
  [fixture('terrain.tsx.xml'), 'a Tiled tileset, not a map'],
])('refuses with the cause: %#', (text, cause) => {
  expect(() => surveyOf(text)).toThrow(cause);
});
