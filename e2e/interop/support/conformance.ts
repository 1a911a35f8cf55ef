import { isDeepStrictEqual } from 'node:util';
import { expect } from '@playwright/test';
import { createSpawner, type Follower, type Spawn } from '../../../src/core/index.ts';
import type { GameFolder } from './GameFolder.ts';
import { marchline } from './programs.ts';
import { play, RUNTIMES, type Command, type Line, type Playing } from './runtimes.ts';

const TOLERANCE = 0.0001;
// Round times fall on spawns, ticks and waypoints, and the others between them.
const TIMES = [...Array.from({ length: 120 }, (_, i) => (i % 2 ? i * 0.5 + 0.137 : i * 0.5)), 90, 123.4, 200];
const UNEVEN_PARTS = [0.02, 0.31, 0, 0.003, 0.167, 0.09, 0.41];

/** Turns a line from the coordinates of a level's routes export into the level's own. */
function inCells(
  line: Line,
  { grid, routesExport: { units = 'cells', origin = 'centre', yAxis = 'down' } = {} },
): Line {
  const cell = units === 'pixels' ? grid.tileSize : 1;
  const half = units === 'pixels' && origin === 'centre' ? 0.5 : 0;
  const top = units === 'pixels' ? grid.height : grid.height - 1;
  const x = (value: number) => value / cell - half;
  const y = (value: number) => (yAxis === 'up' ? top - value / cell : value / cell) - half;
  const size = (value: number) => value / cell;
  const turn = (value: number) => (yAxis === 'up' ? -value : value);
  const columns = { enemy: { 3: x, 4: y, 5: turn }, spawned: { 5: size }, marker: { 4: x, 5: y, 6: size, 7: size } };
  return line.map((value, i) => columns[line[0]]?.[i]?.(value) ?? value) as Line;
}

/** The lines up to each `march`, in an order that does not depend on the runtime. */
function framesOf(lines: Line[]): Line[][] {
  const frames: Line[][] = [[]];
  for (const line of lines) {
    frames.at(-1)!.push(line);
    if (line[0] === 'march') frames.push([]);
  }
  const nameOf = ([kind, group, index]: Line) => [kind, group, index].join();
  return frames.map((frame) => frame.toSorted((a, b) => (nameOf(a) < nameOf(b) ? -1 : 1)));
}

/** Only the values that are expected are compared. */
function agrees(found: Line | undefined, expected: Line): boolean {
  if (found?.[0] !== expected[0]) return false;
  if (expected[0] !== 'enemy') {
    return expected.every((value, i) =>
      typeof value === 'number' ? Math.abs(Number(found[i]) - value) < TOLERANCE : isDeepStrictEqual(found[i], value),
    );
  }
  const [dx, dy, turn] = [3, 4, 5].map((i) => Number(found[i]) - Number(expected[i]));
  const isSame = found[1] === expected[1] && found[2] === expected[2];
  return isSame && Math.hypot(dx, dy) < TOLERANCE && Math.abs(Math.sin(turn / 2)) * 2 < TOLERANCE;
}

export function expectSame(name: string, level, found: Line[], expected: Line[]) {
  const frames = framesOf(found.map((line) => inCells(line, level)));
  const faults = framesOf(expected).flatMap((frame, i) => {
    if (frames[i]?.length !== frame.length) return [{ frame: i, expected: frame, found: frames[i] }];
    const time = frame.find(([kind]) => kind === 'march')?.[1];
    return frame.flatMap((line, n) =>
      agrees(frames[i][n], line) ? [] : [{ frame: i, time, line, found: frames[i][n] }],
    );
  });
  expect.soft(JSON.stringify(faults.slice(0, 3)), name).toBe('[]');
}

/** Checks the game's routes against the trace of its level, in one update from each time to the next and in uneven ones. */
export function expectTrace(game: GameFolder, level, runtimes = RUNTIMES, file?: string) {
  const trace = JSON.parse(marchline('trace', game.exportRoutes(level), '--at', TIMES.join()));
  const expected: Line[] = trace.flatMap(({ time, enemies }) => [
    ...enemies.map(({ group, index, x, y, heading }) => ['enemy', group, index, x, y, heading]),
    ['march', time],
  ]);
  expect(expected.length).toBeGreaterThan(TIMES.length + 10);
  const playings = [[1], UNEVEN_PARTS].map((parts) => ({
    file,
    commands: TIMES.flatMap((time, i): Command[] => [
      ...parts.map((part): Command => ['update', (time - (TIMES[i - 1] ?? 0)) * part]),
      ['show'],
    ]),
  }));
  for (const runtime of runtimes) {
    const found = play(game, runtime, playings).filter(([kind]) => kind === 'enemy' || kind === 'march');
    expectSame(runtime.name, level, found, [...expected, ...expected]);
  }
}

/** What a player should say, worked out with marchline/core as docs/in-a-game.md uses it. */
export function playInCore(level, { wave, commands }: Playing): Line[] {
  const spawner = createSpawner(level, { wave });
  const enemies = new Map<Follower, Spawn>();
  const lines: Line[] = [];
  const remove = (follower: Follower) => enemies.delete(follower) && spawner.remove(follower);

  function dropEscaped() {
    for (const [follower, { group, index }] of enemies) {
      if (follower.alive) continue;
      lines.push(['escaped', group, index]);
      remove(follower);
    }
  }

  function update(seconds: number) {
    for (const follower of enemies.keys()) follower.advance(seconds);
    dropEscaped();
    for (const spawn of spawner.advance(seconds)) {
      const { group, index, enemy, health, speed, properties } = spawn;
      lines.push(['spawned', group, index, enemy.id, health, speed, enemy.bounty, enemy.livesCost, properties]);
      enemies.set(spawn.follow(), spawn);
    }
    dropEscaped();
  }

  for (const [command, first, factor] of commands) {
    if (command === 'update') update(first);
    for (const [follower, { group, index, speed }] of enemies) {
      if (command === 'speed' && index === first) follower.speed = speed * factor;
      if (command === 'kill' && index === first) remove(follower);
      if (command === 'show') lines.push(['enemy', group, index, follower.x, follower.y, follower.heading]);
    }
    if (command === 'show') lines.push(['march', spawner.time, spawner.wave, spawner.done && enemies.size === 0]);
  }
  return lines;
}

/** Checks every runtime against the core, and returns what they said. */
export function expectCore(game: GameFolder, level, playings: Playing[]): Line[] {
  game.exportRoutes(level);
  const expected = playings.flatMap((playing) => playInCore(level, playing));
  for (const runtime of RUNTIMES) expectSame(runtime.name, level, play(game, runtime, playings), expected);
  return expected;
}
