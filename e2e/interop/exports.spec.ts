import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { expect } from '@playwright/test';
import fc from 'fast-check';
import { flatRoutes } from '../../src/formats/geometry/routes.ts';
import {
  anyNamedLevel,
  EVERY_NAME,
  EVERY_SHAPE,
  lengthOf,
  pointsAlong,
  straying,
  walkedLines,
} from '../../src/formats/geometry/testing/levels.ts';
import { readLevel, writeLevel, type Level } from '../../src/formats/index.ts';
import { spaceOf } from '../../src/formats/routes/space.ts';
import { distance } from '../../src/level/geometry.ts';
import { test, type GameFolder } from './support/GameFolder.ts';
import { EXAMPLES } from './support/programs.ts';

const SHOWN = [EVERY_SHAPE, EVERY_NAME, ...EXAMPLES.map(({ file }) => readLevel(readFileSync(file)).level!)];
const LEVELS = [...SHOWN, ...fc.sample(anyNamedLevel, { seed: 16, numRuns: 12 })];

function expectRoutes(routes: number[][][], level: Level, routesExport: Level['routesExport']) {
  const { toCells } = spaceOf({ grid: level.grid, routesExport: level.routesExport ?? routesExport });
  const walked = walkedLines(level);
  expect(routes.map(({ length }) => length)).toEqual(walked.map(({ length }) => length));
  const points = walked.flat();
  expect(Math.max(...routes.flat().map(([x, y], i) => distance(toCells({ x, y }), points[i])))).toBeLessThan(1e-4);
}

test('C# compiles with no warning, and holds the routes and the map', ({ game }) => {
  game.copy('e2e/interop/fixtures/DescribeLevel.cs');
  for (const level of LEVELS) {
    game.save('Level.cs', writeLevel(level, 'csharp').text);
    game.compile('level.exe', 'Level.cs', 'DescribeLevel.cs');
    const [routes, size] = JSON.parse(game.run('mono', 'level.exe'));
    expectRoutes(routes, level, { units: 'pixels', origin: 'top-left', yAxis: 'down' });
    expect(size).toEqual([level.grid.width, level.grid.height]);
  }
});

test('JavaScript runs as a module and as a script, and holds the routes', ({ game }) => {
  for (const level of LEVELS) {
    const code = writeLevel(level, 'javascript').text;
    expect(game.run(process.execPath, game.save('level.mjs', code))).toBe('');
    const variables = [...code.matchAll(/^const (waypoints\S*) =/gm)].map(([, variable]) => variable);
    const routes = runInNewContext(`${code} [${variables.join()}].map((route) => route.map(({ x, y }) => [x, y]))`);
    expectRoutes(structuredClone(routes), level, undefined);
  }
});

test('xmllint accepts SVG', ({ game }) => {
  for (const level of LEVELS) {
    const file = game.save('level.svg', writeLevel(level, 'svg').text);
    const paths = game.run('xmllint', '--nonet', '--xpath', 'count(//*[local-name()="path"])', file);
    expect(Number(paths)).toBe(flatRoutes(level).length);
  }
});

function openedInGodot(game: GameFolder, level: Level) {
  game.save('level.tscn', writeLevel(level, 'godot').text);
  game.copy('e2e/interop/fixtures/describe_scene.gd');
  game.run('godot3-server', '-s', 'describe_scene.gd');
  // Godot leaves some control characters in its JSON as they are.
  return JSON.parse(game.read('scene.json').replace(/\p{Cc}/gu, (sign) => JSON.stringify(sign).slice(1, -1)));
}

test('a PathFollow2D in Godot 3 goes where enemies walk', ({ game }) => {
  for (const level of LEVELS) {
    const { tileSize } = level.grid;
    const paths = openedInGodot(game, level).children.filter(({ type }) => type === 'Path2D');
    const walked = walkedLines(level);
    expect(paths).toHaveLength(walked.length);
    walked.forEach((line, route) => {
      const [curve, passed] = [paths[route].curve, paths[route].passed].map((points) =>
        points.map(({ x, y }) => ({ x: x / tileSize - 0.5, y: y / tileSize - 0.5 })),
      );
      const ours = pointsAlong(
        line,
        Array.from(passed, (_, i) => i / (passed.length - 1)),
      );
      const length = lengthOf(line);
      expect(straying(curve, line)).toBeLessThan(0.01);
      // Godot's baked points cut each corner a little.
      expect(straying(passed, line)).toBeLessThan(0.02);
      const slack = 0.03 + 0.01 * length;
      expect(Math.abs(paths[route].length / tileSize - length)).toBeLessThan(slack);
      expect(Math.max(...ours.map((point, i) => distance(point, passed[i])))).toBeLessThan(slack);
    });
  }
});

test('Godot 3 finds the markers, ids and properties', ({ game }) => {
  const { meta, children } = openedInGodot(game, EVERY_SHAPE);
  expect(meta).toEqual({
    name: 'Every shape',
    tile_size: 48,
    grid_size: { x: 24, y: 18 },
    properties: { music: 'march', stars: 3 },
  });
  expect(children[1].meta).toMatchObject({ path: 'path1', share: 0.5, properties: { night: true } });
  expect(children[1].meta.waypoints.at(-2)).toMatchObject({ id: 'side', wait: 2, properties: { gate: 'a' } });
  expect(children.at(-1).children).toMatchObject([
    { name: 'Slot', type: 'Position2D', at: { x: 216, y: 168 }, groups: ['slot'], meta: { id: 's1' } },
    { name: 'Slot 2' },
    { name: 'The keep', at: { x: 528, y: 120 }, meta: { size: { x: 96, y: 144 }, properties: { health: 1e20 } } },
  ]);
});

test('names reach Godot 3 as text', ({ game }) => {
  const { meta, children } = openedInGodot(game, EVERY_NAME);
  expect(meta.name).toBe(EVERY_NAME.name);
  expect(children.at(-1).children.map((marker) => marker.meta)).toEqual(
    EVERY_NAME.markers!.map(({ id, kind, name, properties }) => ({ id, kind, name, properties })),
  );
});
