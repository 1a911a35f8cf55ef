import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { zipSync } from 'fflate';
import { RUNTIME_FOLDER, test, type GameFolder } from './support/GameFolder.ts';
import { inProject } from './support/programs.ts';
import { PYTHON } from './support/runtimes.ts';

// Each sample runs unchanged under a program in hosts/, which prints the time of each frame and where it drew.

const LEVEL = {
  format: 'marchline',
  version: 1,
  grid: { width: 12, height: 9, tileSize: 40 },
  paths: [{ id: 'road', waypoints: [1, 11].map((x) => ({ x, y: 2 })) }],
  enemies: [{ id: 'orc', speed: 4 }],
  waves: [{ groups: [{ enemy: 'orc', path: 'road' }] }],
};
const MAP_SIZE = [480, 360];
const PIXELS = { routesExport: { units: 'pixels' }, at: (time: number) => [60 + 160 * time, 100], within: 1 };
const CELLS_UP = { routesExport: { yAxis: 'up' }, at: (time: number) => [1 + 4 * time, 6], within: 0.0001 };

const SCENE = `[gd_scene load_steps=2 format=2]
[ext_resource path="res://godot.gd" type="Script" id=1]
[node name="Game" type="Node2D"]
script = ExtResource( 1 )
`;

const sample = (name: string) => `${RUNTIME_FOLDER}/samples/${name}`;
const host = (name: string) => `e2e/interop/hosts/${name}`;

function expectEnemyDrawn(game: GameFolder, { routesExport, at, within }, start: () => string) {
  game.exportRoutes({ ...LEVEL, routesExport });
  const lines = start().split('\n');
  const frames = lines.filter((line) => line.startsWith('{')).map((line) => JSON.parse(line));
  const playing = frames.filter(({ time }) => time > 0);
  expect(new Set(playing.map(({ time }) => time)).size).toBeGreaterThanOrEqual(4);
  for (const { time, drawn } of playing) {
    const [x, y] = at(time);
    expect(drawn).toHaveLength(1);
    expect(Math.hypot(drawn[0][0] - x, drawn[0][1] - y), `at ${time}`).toBeLessThanOrEqual(within);
  }
  return playing[0];
}

test('the samples for Godot, LÖVE and pygame are ten lines at most', () => {
  for (const name of ['godot.gd', 'love.lua', 'pygame_sample.py']) {
    const text = readFileSync(inProject(sample(name)), 'utf8');
    expect(text.trimEnd().split('\n').length, name).toBeLessThanOrEqual(10);
  }
});

test('the Godot sample draws a moving enemy in Godot 3', ({ game }) => {
  game.copy(sample('godot.gd'), 'sample.gd');
  game.copy(host('godot.gd'));
  game.save('game.tscn', SCENE);
  const frame = expectEnemyDrawn(game, PIXELS, () => game.run('godot3-server', '--fixed-fps', '10', 'game.tscn'));
  expect(frame.window).toEqual(MAP_SIZE);
});

test('the LÖVE sample draws a moving enemy in LÖVE, from a .love file', ({ game }) => {
  game.copy(sample('love.lua'), 'sample.lua');
  game.copy(host('love.lua'), 'main.lua');
  game.save('conf.lua', 'function love.conf(settings) settings.modules.audio = false end');
  const frame = expectEnemyDrawn(game, PIXELS, () => {
    const names = ['main.lua', 'conf.lua', 'sample.lua', 'marchline.lua', 'routes.json'];
    const files = names.map((name) => [name, readFileSync(join(game.path, name))]);
    writeFileSync(join(game.path, 'game.love'), zipSync(Object.fromEntries(files)));
    game.save('routes.json', 'Only the copy in game.love may be read.');
    return game.run('xvfb-run', '--auto-servernum', 'love', 'game.love');
  });
  expect(frame.window).toEqual(MAP_SIZE);
});

test('the pygame sample draws a moving enemy in pygame', ({ game }) => {
  game.copy(sample('pygame_sample.py'));
  game.copy(host('pygame_host.py'));
  const frame = expectEnemyDrawn(game, PIXELS, () => game.run(PYTHON, 'pygame_host.py'));
  expect(frame.window).toEqual(MAP_SIZE);
});

for (const [engine, space] of Object.entries({ MonoGame: PIXELS, Unity: CELLS_UP })) {
  test(`the ${engine} sample moves an enemy among stand-ins for ${engine}`, ({ game }) => {
    game.compile('Game.exe', inProject(sample(`${engine}Sample.cs`)), inProject(host(`${engine}.cs`)), 'Marchline.cs');
    expectEnemyDrawn(game, space, () => game.run('mono', 'Game.exe'));
  });
}

test('the tower in the docs kills an enemy', ({ game }) => {
  const [, tower] = /```py\n(.*?)```/s.exec(readFileSync(inProject('docs/runtimes.md'), 'utf8'))!;
  game.exportRoutes({ ...LEVEL, routesExport: PIXELS.routesExport, enemies: [{ id: 'orc', speed: 1, bounty: 7 }] });
  const program = [
    'import math, marchline',
    'march, seconds, gold = marchline.March(marchline.load("routes.json")), 1 / 60, 0',
    'while not march.finished:',
    `    march.update(seconds)\n${tower}`.replaceAll('\n', '\n    '),
    'print(gold)',
  ];
  expect(game.run(PYTHON, game.save('tower.py', program.join('\n'))).trim()).toBe('7');
});
