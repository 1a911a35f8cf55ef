import fc from 'fast-check';
import { expect, test } from 'vitest';
import { importLevel, readLevel, writeLevel } from '../index.ts';
import { arbitraryLevel } from '../testing/arbitraryLevel.ts';
import { example, jsonLevel, readClean } from '../testing/levels.ts';
import { routesJson, routesXml } from './index.ts';

const winding = readClean(example('winding-road.json'));
const exported = (level) => JSON.parse(routesJson.write(level).text);
const at = (x, y, more = {}) => ({ x, y, ...more });

function levelOf(waypoints, group = {}, path = {}) {
  const fields = {
    paths: [{ id: 'road', ...path, waypoints }],
    enemies: [{ id: 'e', speed: 2 }],
    waves: [{ groups: [{ enemy: 'e', path: 'road', ...group }] }],
  };
  return readClean(jsonLevel(JSON.stringify(fields).slice(1, -1)));
}

test.each([
  ['cells', 'centre', 'down', [2, 0, 7, 7]],
  ['cells', 'top-left', 'down', [2, 0, 7, 7]],
  ['cells', 'centre', 'up', [2, 7, 7, 0]],
  ['cells', 'top-left', 'up', [2, 7, 7, 0]],
  ['pixels', 'centre', 'down', [80, 16, 240, 240]],
  ['pixels', 'top-left', 'down', [64, 0, 224, 224]],
  ['pixels', 'centre', 'up', [80, 240, 240, 16]],
  ['pixels', 'top-left', 'up', [64, 256, 224, 32]],
])('the winding road in %s, %s, y %s runs between %j', (units, origin, yAxis, ends) => {
  const file = exported({ ...winding, routesExport: { units, origin, yAxis } });
  const [{ points, length, share }] = file.routes;
  const scale = units === 'pixels' ? 32 : 1;
  expect(file).toMatchObject({ format: 'marchline-routes', version: 1, units, origin, yAxis });
  expect([points[0].x, points[0].y, points.at(-1).x, points.at(-1).y]).toEqual(ends);
  expect([length, share, file.waves[0].groups[0].speed]).toEqual([16 * scale, 1, 0.9375 * scale]);
  expect(file.tiles.rows[yAxis === 'up' ? 0 : 7]).toEqual([0, 0, 1, 1, 1, 1, 1, 1]);
});

const fork = [at(0, 0, { weight: 3, links: [{ to: 'end' }] }), at(1, 1), at(2, 0, { id: 'end' })];

test('a group lists a route for each enemy, and an endless one its pattern', () => {
  const { routes, waves } = exported(levelOf(fork, { count: 8 }));
  const chosen = waves[0].groups[0].routes;
  expect(routes.map(({ share }) => share)).toEqual([0.75, 0.25]);
  expect(chosen.toSorted((a, b) => a - b)).toEqual([0, 0, 0, 0, 0, 0, 1, 1]);
  expect(exported(levelOf(fork, { endless: true })).waves[0].groups[0]).toMatchObject({
    endless: true,
    routes: chosen.slice(0, 4),
  });
});

test('a closed loop is one route that ends on the point it goes on from', () => {
  const { routes } = exported(levelOf([at(0, 0), at(1, 0, { id: 'a' }), at(1, 1, { links: [{ to: 'a' }] })]));
  expect(routes).toMatchObject([{ loopTo: 1, length: 3, points: [at(0, 0), at(1, 0), at(1, 1), at(1, 0)] }]);
});

test('laps of a loop with a way out become added routes, and that is said', () => {
  const level = levelOf([at(0, 0, { id: 'a' }), at(1, 0, { links: [{ to: 'a' }] }), at(2, 0)], { count: 4 });
  const { routes, waves } = exported(level);
  const taken = waves[0].groups[0].routes.map((index) => routes[index]);
  expect(taken.map(({ points }) => points.at(-1).x)).toEqual([2, 2, 2, 2]);
  expect(taken.filter(({ share, length }) => share === 0 && length > 2)).toHaveLength(2);
  expect(routesJson.write(level).messages[0].text).toContain('each lap of a loop');
});

test('curve samples are marked, and carry the speed factor of their leg', () => {
  const waypoints = [at(0, 0, { speedFactor: 2, wait: 1, properties: { cue: 'horn' } }), at(3, 0), at(3, 3)];
  const [{ points }] = exported(levelOf(waypoints, {}, { smooth: true })).routes;
  expect(points.filter(({ curve }) => !curve)).toMatchObject(waypoints);
  expect(points[1]).toMatchObject({ curve: true, speedFactor: 2 });
});

test('says what it leaves out', () => {
  const level = { ...levelOf(fork, { enemy: '' }), background: { image: 'data:image/png,', x: 0, y: 0, opacity: 1 } };
  expect(routesXml.write(level).messages.map(({ text }) => text)).toEqual([
    'The group "g1" spawns nothing, and is left out.',
    'The background image is left out.',
  ]);
});

test('names the ids that lead nowhere', () => {
  const said = (level) => routesJson.write(level).messages.map(({ text }) => text);
  expect(said(levelOf(fork, { path: 'raod', enemy: 'ork' })).slice(1)).toEqual([
    'Groups use paths that do not exist: "raod".',
    'Groups use enemies that do not exist: "ork".',
  ]);
  expect(said(levelOf([at(0, 0), at(1, 0, { links: [{ to: 'gaet' }] })]))).toEqual([
    'Links to waypoints that do not exist are left out: "gaet".',
  ]);
});

const shortcuts = (count) =>
  Array.from({ length: count }, (_, i) => at(i, i % 2, { links: i % 2 ? [] : [{ to: `p${i + 3}` }] }));
const longTail = Array.from({ length: 2100 }, (_, i) => at(i, 5));
const twoLoops = [
  at(0, 0),
  at(1, 0),
  at(2, 0, {
    split: 'random',
    links: [
      { to: 'p1', weight: 9 },
      { to: 'p2', weight: 9 },
    ],
  }),
  at(3, 0),
];

test.each([
  ['1,000 routes.', () => levelOf([...shortcuts(20), at(0, 9)])],
  ['1,000 routes, with one for each way', () => levelOf(twoLoops, { count: 5000 })],
  ['1,000,000 points', () => levelOf([...shortcuts(18), ...longTail])],
  [
    'what a number can hold',
    () => ({ ...winding, grid: { ...winding.grid, tileSize: 1e308 }, routesExport: { units: 'pixels' } }),
  ],
])('refuses with no text past the limit of %s', (limit, level) => {
  expect(routesXml.write(level())).toEqual({
    text: '',
    messages: [{ severity: 'error', text: expect.stringContaining(`limit of ${limit}`) }],
  });
});

test('any level gives JSON that parses, or one error', () => {
  const property = fc.property(arbitraryLevel, (level) => {
    const { text, messages } = routesJson.write(level);
    expect(text === '' ? messages[0].severity : JSON.parse(text).name).toBe(text === '' ? 'error' : level.name);
  });
  fc.assert(property, { seed: 6, numRuns: 60 });
});

test('an imported map gives the same routes export as its saved level', () => {
  const { level } = importLevel('S##\n..#\n..E\n');
  const saved = readLevel(writeLevel(level!, 'json').text).level!;
  expect(level!.tiles!.types.length).toBeGreaterThan(0);
  expect(writeLevel(level!, 'routes-json').text).toBe(writeLevel(saved, 'routes-json').text);
});
