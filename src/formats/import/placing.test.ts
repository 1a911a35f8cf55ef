import { expect, test } from 'vitest';
import { said, ways } from '../homemade/testing/imported.ts';
import { importLevel } from './importLevel.ts';

const file = (facts: object, path: number[][]) => JSON.stringify({ ...facts, path });
const STAIRS = [
  [0, 1],
  [4, 1],
  [4, 6],
];
const FLIPPED = '0,6 4,6 4,1';
const SIZE = { width: 12, height: 8 };

test.each([
  file({ ...SIZE, yAxis: 'up' }, STAIRS),
  file({ ...SIZE, origin: 'Bottom-Left' }, STAIRS),
  file({ ...SIZE, meta: { y_up: true } }, STAIRS),
  JSON.stringify({ ...SIZE, routes: [{ origin: 'lower left', points: STAIRS }] }),
  '<map width="12" height="8" y-axis="up"><path>0,1 4,1 4,6</path></map>',
  '# origin: bottom left, width: 12, height: 8\nx,y\n0,1\n4,1\n4,6',
  `local map = { width = 12, height = 8, yUp = true, path = {{0, 1}, {4, 1}, {4, 6}} }`,
  file({ width: 384, height: 256, yAxis: 'up' }, [
    [16, 48],
    [144, 48],
    [144, 208],
  ]),
])('a file whose y runs up is flipped, and that is said: %s', (text) => {
  expect(ways(text)).toEqual([FLIPPED]);
  expect(said(text)).toContain('The file says that y runs up');
});

test('the option overrules the file, and the map is fitted where it has no size', () => {
  expect(ways(file(SIZE, STAIRS), { yUp: true })).toEqual([FLIPPED]);
  expect(ways(file({ ...SIZE, yAxis: 'up' }, STAIRS), { yUp: false })).toEqual(['0,1 4,1 4,6']);
  expect(ways(file({ ...SIZE, yAxis: 'down', origin: 'bottom-left' }, STAIRS))).toEqual(['0,1 4,1 4,6']);
  expect(ways(file({}, STAIRS), { yUp: true, mapSize: SIZE })).toEqual([FLIPPED]);
  expect(ways(file({}, STAIRS), { yUp: true })).toEqual(['0,5 4,5 4,0']);
  expect(said(file({}, STAIRS), { yUp: true })).toContain('Nothing says how high the map is');
});

const FRACTIONS = [
  [0, 0.25],
  [0.5, 0.25],
  [0.5, 1],
];
const ON_12_BY_8 = '-0.5,1.5 5.5,1.5 5.5,7.5';

test.each([SIZE, { width: 384, height: 256 }, { width: 768, height: 512, tileSize: 64 }])(
  'points from 0 to 1 beside %j are guessed to be fractions',
  (size) => {
    const text = file(size, FRACTIONS);
    expect(ways(text)).toEqual([ON_12_BY_8]);
    expect(importLevel(text).level.grid).toMatchObject(SIZE);
    expect(said(text)).toContain('Guessed that the points are fractions of a map of 12 by 8 cells');
  },
);

test('fractions take a size from the options, or say that it is a guess', () => {
  const text = file({}, FRACTIONS);
  expect(ways(text, { mapSize: SIZE })).toEqual([ON_12_BY_8]);
  expect(ways(text, { mapSize: { width: 120, height: 80, units: 'pixels' }, tileSize: 10 })).toEqual([ON_12_BY_8]);
  expect(said(text)).toContain('Nothing says how large the map is');
  expect(ways(text, { units: 'cells' })).toEqual(['0,0.25 0.5,0.25 0.5,1']);
  expect(ways('p = [(0, h * 0.25), (w * 0.5, h * 0.25), (w * 0.5, h * 1)]', { mapSize: SIZE })).toEqual([ON_12_BY_8]);
});

test('handles are flipped and scaled with their points', () => {
  const code = 'path.moveTo(0, 0); path.bezierCurveTo(0.25, 0.25, 1, 0.5, 1, 1);';
  const { level } = importLevel(code, { units: 'fractions', yUp: true, mapSize: SIZE });
  expect(level.paths[0].waypoints).toMatchObject([
    { x: -0.5, y: 7.5, out: { x: 3, y: -2 } },
    { x: 11.5, y: -0.5, in: { x: 0, y: 4 } },
  ]);
});

test('halves with no size beside them are cells, and fractions are mentioned', () => {
  const text = '[[0, 0], [0.5, 0], [1, 1]]';
  expect(ways(text)).toEqual(['0,0 0.5,0 1,1']);
  expect(said(text)).toContain('units to fractions');
  expect(said(text, { units: 'fractions' })).not.toContain('units to fractions');
});
