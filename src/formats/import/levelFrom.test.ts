import { expect, test } from 'vitest';
import { readLevel, writeLevel } from '../index.ts';
import { defaultChoices, type Choices } from './choices.ts';
import { levelFrom } from './levelFrom.ts';
import type { Survey } from './survey.ts';

const path = (name: string, cells: string, more = {}) => {
  const points = cells.split(' ').map((pair) => ({ x: Number(pair.split(',')[0]), y: Number(pair.split(',')[1]) }));
  return { name, points, closed: false, likely: true, origin: 'a list', ...more };
};

function make(found: Partial<Survey>, choices: Partial<Choices> = {}) {
  const survey: Survey = {
    format: 'test',
    label: 'Test',
    name: 'Map',
    units: 'fixed',
    paths: [],
    layers: [],
    messages: [],
    ...found,
  };
  const { level, messages } = levelFrom(survey, { ...defaultChoices(survey), ...choices });
  const routes = level?.paths.map(({ waypoints }) => waypoints.map(({ x, y }) => `${x},${y}`).join(' '));
  return { level, routes, said: messages.map(({ text }) => text).join('\n') };
}

function tiled(rows: string[]) {
  const cells = Uint32Array.from(rows.join(''), Number);
  const tiles = [
    { value: 1, name: 'Sand', likelyRoad: true },
    { value: 2, name: 'Moss' },
  ];
  return { grid: { width: rows[0]!.length, height: rows.length }, layers: [{ name: 'Floor', cells, tiles }] };
}

test('pixels become cells from either origin, unrounded, and guesses are said until stated', () => {
  const found = { units: 'pixels' as const, paths: [path('A', '16,16 100,48')] };
  expect(make(found)).toMatchObject({
    routes: ['0,0 2.625,1'],
    said: expect.stringMatching(/in pixels[^]*size of 32/),
  });
  const stated = make(found, { origin: 'top-left', given: { units: true, tileSize: true } });
  expect(stated).toMatchObject({ routes: ['0.5,0.5 3.125,1.5'], said: '' });
  expect(make({ ...found, units: 'fixed' }, { units: 'pixels' }).routes).toEqual(['16,16 100,48']);
});

test('a grid is fitted to the points without moving them', () => {
  expect(make({ paths: [path('A', '-4,2 5,7.5')] })).toMatchObject({
    routes: ['-4,2 5,7.5'],
    level: { grid: { width: 6, height: 8 } },
    said: expect.stringContaining('off the map'),
  });
  expect(make({ paths: [path('A', '0,0 5000,0')] }).level?.grid.width).toBe(1024);
});

test('a reversed loop keeps its spawn and drops its repeated point', () => {
  const { level, routes } = make(
    { paths: [path('A', '0,0 2,0 2,2 0,0')] },
    { paths: [{ index: 0, reversed: true, closed: true }] },
  );
  expect(routes).toEqual(['0,0 2,2 2,0']);
  expect(level?.paths[0]?.waypoints.map(({ links }) => links)).toEqual([[], [], [{ to: 'p1', weight: 1 }]]);
});

test('each spawn gets a group, and a branch none', () => {
  const two = make({ paths: [path('A', '0,0 1,0'), path('B', '0,1 1,1'), path('C', '0,2 1,2', { likely: false })] });
  expect(two.level?.waves[0]?.groups.map((group) => group.path)).toEqual(['path1', 'path2']);
  expect(two.said).toBe('Left out the possible path "C".');
  const trace = { starts: [{ x: 0, y: 1 }], exits: [{ x: 6, y: 1 }] };
  const { level } = make({ ...tiled(['0111110', '1100011', '0111110']), trace });
  expect([level?.paths.length, level?.waves[0]?.groups.length]).toEqual([2, 1]);
});

test('tiles restrict only once a road is chosen', () => {
  const rules = (choices = {}) =>
    make(tiled(['1120']), choices).level?.tiles?.types.map((t) => [t.name, t.walkable, t.buildable]);
  expect(rules()).toEqual([
    ['Sand', true, false],
    ['Moss', false, true],
    ['Ground', false, true],
  ]);
  expect(rules({ road: [] })).toEqual([
    ['Sand', true, true],
    ['Moss', true, true],
  ]);
  expect(make(tiled(['1120']), { keepGround: false }).level?.tiles?.rows).toEqual(['##  ']);
  expect(make(tiled(['1120'])).said).toContain('No path was found');
});

test('thousands of distinct tiles give a level that opens again, with its road intact', () => {
  const layers = [{ name: 'Art', cells: new Uint32Array(3600).map((_, i) => i + 1), tiles: [] }];
  const { level, said } = make({ grid: { width: 60, height: 60 }, layers }, { road: [3600] });
  const { types, rows } = level!.tiles!;
  expect(new Set(types.map(({ symbol }) => symbol)).size).toBe(types.length);
  expect(rows.join('').indexOf(types.find(({ walkable }) => walkable)!.symbol)).toBe(3599);
  expect(said).toContain('merged');
  expect(readLevel(writeLevel(level!, 'xml').text).level).toEqual(level);
});

test.each<[Partial<Survey>, Partial<Choices>, string]>([
  [{ grid: { width: 1025, height: 1 } }, {}, '1024'],
  [{ paths: [path('A', `${'0,0 '.repeat(100_000)}1,1`)] }, {}, '100,000 waypoints'],
  [{ paths: [path('A', '0,0 1e999,0')] }, {}, 'too large'],
  [{}, { tileSize: 0 }, 'above 0'],
])('refusal %#', (found, choices, cause) => {
  expect(make(found, choices)).toMatchObject({ level: undefined, said: expect.stringContaining(cause) });
});

test('handles are scaled with the units, swapped in reverse, and kept from the repeated end of a loop', () => {
  const points = [
    { x: 16, y: 16, in: { x: 0, y: 0 }, out: { x: 32, y: 0 } },
    { x: 80, y: 80, in: { x: 0, y: -16 }, out: { x: 0, y: 0 } },
    { x: 16, y: 16, in: { x: 0, y: 64 } },
  ];
  const handles = (reversed: boolean) =>
    make(
      { units: 'pixels', paths: [path('Loop', '0,0', { points, closed: true })] },
      { tileSize: 32, origin: 'centre', paths: [{ index: 0, reversed, closed: true }] },
    ).level.paths[0].waypoints.map((waypoint) => [waypoint.in, waypoint.out]);
  const forwards = [
    [
      { x: 0, y: 2 },
      { x: 1, y: 0 },
    ],
    [{ x: 0, y: -0.5 }, undefined],
  ];
  expect(handles(false)).toEqual(forwards);
  expect(handles(true)).toEqual(forwards.map((pair) => pair.toReversed()));
});
