import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { resizeLevel } from '../../level/edits/resize.ts';
import { flipLevel, MIRROR_TOP_BOTTOM } from '../../level/edits/transform.ts';
import type { Level } from '../../level/schema.ts';
import { anyNamedLevel, levelOf, walkedLines } from '../geometry/testing/levels.ts';
import { flatRoutes } from '../geometry/routes.ts';
import { importLevel, writeLevel } from '../index.ts';
import { said, strayOf, taken, walked } from './testing/found.ts';

const fixture = (name: string) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');
const line2d = (points: string) =>
  `[gd_scene format=3]\n[node name="Road" type="Line2D"]\npoints = PackedVector2Array(${points})\n`;
const places = (text: string, options = {}) =>
  importLevel(text, options)
    .level.paths[0].waypoints.map(({ x, y }) => `${x},${y}`)
    .join(' ');

test.each([
  ['godot4-two-lanes.tscn', { UpperLane: '20,40 160,40 160,130 540,130', LowerLane: '20,300 240,300 240,230 540,230' }],
  ['godot4-curve3d.tres', { Path: '-7,-4 -1,-4 -1,3 8,3' }],
  ['unity-3d-route.prefab', { Route: '-6,-7 1,-7 1,3 9,3' }],
  ['unity-2d-scene.unity', { EnemyPath: '-5,-4 0.5,-4 0.5,1 7.5,1' }],
  ['svg-road.svg', { road: '10,70 140,70 140,240 320,240 380,170 510,170' }],
])('%s gives its paths, however it was saved', (name, paths) => {
  expect(taken(fixture(name))).toEqual(paths);
  expect(taken(`\uFEFF\n${fixture(name).replaceAll('\n', '\r\n')}`)).toEqual(paths);
});

test.each([
  ['godot3-bend.tscn', [20, 70, 131.68, 81.76, 261.58, 150.91, 307.04, 291.66, 423.37, 381.69, 570, 410]],
  ['svg-curve.svg', [10, 250, 79.19, 194.51, 169.33, 71.91, 281.15, 91.4, 398.79, 187.03, 460, 190]],
])('the curve of %s is walked within 0.01 cell, at its own pixels', (name, pixels) => {
  const points = pixels.flatMap((x, i) => (i % 2 ? [] : [{ x: x / 32 - 0.5, y: pixels[i + 1] / 32 - 0.5 }]));
  expect(strayOf(points, walked(importLevel(fixture(name)).level))).toBeLessThan(0.01);
});

test('a world is moved onto the map by whole cells, with its markers', () => {
  const scene = fixture('unity-2d-scene.unity');
  expect(places(scene)).toBe('2,2 7.5,2 7.5,7 14.5,7');
  expect(said(scene)).toContain('XY plane with +y up, at 1 unit a cell, and moved 7 cells right and 6 cells down');
  expect(importLevel(scene, { markers: true }).level.markers).toMatchObject([
    { kind: 'slot', x: 5, y: 4 },
    { kind: 'slot', x: 10, y: 5 },
  ]);
  expect(places(scene, { units: 'pixels', tileSize: 0.5 })).toBe('1.5,1.5 12.5,1.5 12.5,11.5 26.5,11.5');
});

test('the tile size of a world is its units a cell, and the level keeps a tile of 32 pixels', () => {
  const scene = fixture('unity-2d-scene.unity');
  expect(places(scene, { tileSize: 0.5 })).toBe('2,2 13,2 13,12 27,12');
  expect(importLevel(scene, { tileSize: 0.5, markers: true }).level).toMatchObject({
    grid: { tileSize: 32 },
    markers: [
      { x: 8, y: 6 },
      { x: 18, y: 8 },
    ],
  });
  expect(said(scene, { tileSize: 0.5 })).not.toContain('guess');
  expect(importLevel(scene, { units: 'cells', tileSize: 64 }).level.grid).toMatchObject({ width: 17, tileSize: 64 });
});

test('a change of units leaves no dust', () => {
  const page = 'width="169.33333mm" height="127mm" viewBox="0 0 169.33333 127"';
  const road = '<path id="road" fill="none" d="m4.23333 4.23333h84.66667v67.7333"/>';
  expect(places(`<svg ${page}>${road}</svg>`)).toBe('0,0 10,0 10,8');
});

test('a screen stays where it is unless its origin is in the middle', () => {
  expect(places(line2d('-80, 48, 624, 48, 624, 400'))).toBe('-3,1 19,1 19,12');
  expect(places(line2d('-304, -176, 304, -176, 304, 176'))).toBe('2,2 21,2 21,13');
});

test('the map holds a curve that swings past its waypoints', () => {
  expect(importLevel('<path d="M0 0C0 420 320 420 320 0"/>').level.grid).toMatchObject({ width: 10, height: 10 });
});

test.each(['godot', 'svg'])('the %s export comes back as the same routes and markers', (format) => {
  const holds = fc.property(anyNamedLevel, (level) => {
    const back = importLevel(writeLevel(level, format).text).level;
    expect(back.grid).toEqual(level.grid);
    expect(flatRoutes(back).map(({ loopLeg }) => loopLeg >= 0)).toEqual(
      flatRoutes(level).map(({ loopLeg }) => loopLeg >= 0),
    );
    const lines = walkedLines(back);
    const some = (line: { x: number; y: number }[]) => line.filter((_, i) => i % Math.ceil(line.length / 8) === 0);
    walkedLines(level).forEach((line, i) => {
      expect(strayOf(some(line), [lines[i]])).toBeLessThan(0.01);
      expect(strayOf(some(lines[i]), [line])).toBeLessThan(0.01);
    });
    expect(back.markers).toMatchObject(
      level.markers.map(({ x, y }) => ({ x: expect.closeTo(x), y: expect.closeTo(y) })),
    );
  });
  fc.assert(holds, { seed: 16, numRuns: 15 });
});

test.each(['godot', 'svg'])('the %s export keeps names that would otherwise be scenery', (format) => {
  const waypoints = [
    { x: 0, y: 1 },
    { x: 5, y: 1 },
  ];
  const level = levelOf({
    name: 'Ford: 2',
    paths: [
      { name: 'Lake/Camera', waypoints },
      { name: 'Road', waypoints },
    ],
  });
  expect(importLevel(writeLevel(level, format).text).level).toMatchObject({
    name: 'Ford: 2',
    paths: [
      { name: 'Lake/Camera', waypoints },
      { name: 'Road', waypoints },
    ],
  });
});

const CENTRED = line2d('-530, -150, 100, 150, 560, -80');
const throughGodot = (level: Level) => writeLevel(level, 'godot').text;

test('a scene that was moved onto the map is exported to where it was, and comes back the same', () => {
  const { level } = importLevel(CENTRED);
  expect(said(CENTRED)).toContain('put the node that plays it at (-608, -224).');
  expect(taken(throughGodot(level))).toEqual(taken(CENTRED));
  const { grid, properties } = level;
  expect(importLevel(throughGodot(level)).level).toMatchObject({ grid, properties });
  expect(places(throughGodot(level))).toBe(places(CENTRED));
  expect(writeLevel(level, 'routes-json')).toEqual(writeLevel({ ...level, properties: undefined }, 'routes-json'));
});

test('a resize leaves its paths there, a mirror turns them in place, and a tile size scales them about the origin', () => {
  const { level } = importLevel(CENTRED);
  const pixels = (changed: Level) => Object.values(taken(throughGodot(changed))).join();
  expect(pixels(resizeLevel(level, { width: 50, height: 30, anchor: { x: 1, y: 0.5 } }))).toBe(pixels(level));
  expect(pixels(flipLevel(level, MIRROR_TOP_BOTTOM))).toBe('-530,150 100,-150 560,80');
  expect(pixels({ ...level, grid: { ...level.grid, tileSize: 64 } })).toBe('-1060,-300 200,300 1120,-160');
});
