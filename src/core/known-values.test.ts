import { describe, expect, it } from 'vitest';
import { createSimulation, createSpawner, type LevelData } from './index.ts';
import { example, listAt } from './testing/levels.ts';

const faces = {
  enemiesAt: (level: LevelData, time: number) => listAt(createSimulation(level), time).find((e) => e.index === 0),
  'a follower at 60 Hz': (level: LevelData, time: number) => {
    const follower = createSpawner(level).advance(0)[0].follow();
    for (let tick = Math.round(time * 60); tick > 0; tick--) follower.advance(1 / 60);
    return follower.alive ? follower : undefined;
  },
};

const windingExact = { ...example('winding-road'), movement: 'exact' };

describe.each(Object.entries(faces))('known values, by %s', (_, firstEnemy) => {
  it.each([
    ['first-path', 0.5, 2, 3],
    ['first-path', 1, 3, 4],
    ['first-path', 2, 6, 5],
    ['first-path', 3, 5, 2],
    ['winding-road', 60 / 60, 2, 0.9375],
    ['winding-road', 64 / 60, 2, 1],
    ['winding-road', 65 / 60, 2, 1],
    ['winding-road', 300 / 60, 4, 2.625],
    ['winding-road', 600 / 60, 2, 5.25],
    ['winding-road', 1034 / 60, 7, 7],
    ['patrol', 19, 0, 0],
    ['patrol', 1901, 4, 0],
  ])('%s at %f s is at (%f, %f)', (name, time, x, y) => {
    const enemy = firstEnemy(example(name), time)!;
    expect(enemy.x).toBeCloseTo(x, 8);
    expect(enemy.y).toBeCloseTo(y, 8);
  });

  it.each([
    ['first-path', example('first-path'), 195],
    ['winding-road', example('winding-road'), 1035],
    ['winding-road as exact', windingExact, 1024],
  ])('%s loses its first enemy on the right tick', (_name, level, tick) => {
    expect(firstEnemy(level, (tick - 1) / 60)).toBeDefined();
    expect(firstEnemy(level, tick / 60)).toBeUndefined();
  });
});

it('first-path spawns one more every second, for ever', () => {
  const simulation = createSimulation(example('first-path'));
  for (const second of [0, 1, 2, 3600, 1e8]) {
    expect(listAt(simulation, second).at(-1)).toMatchObject({ index: second, x: 0, y: 3, heading: 0 });
  }
  expect(simulation.enemiesAt(1e8).count).toBe(4);
  expect(simulation.end).toBe(Infinity);
});

it('a patrol lap is 76 cells and 19 s', () => {
  const simulation = createSimulation(example('patrol'));
  let walked = 0;
  for (let quarter = 0; quarter < 76; quarter++) {
    const [a, b] = [quarter, quarter + 1].map((q) => listAt(simulation, q / 4)[0]);
    walked += Math.hypot(b.x - a.x, b.y - a.y);
    expect(listAt(simulation, 19 + quarter / 4)[0]).toEqual(a);
  }
  expect(walked).toBe(76);
});

it('two-ways-round lets 6 leave after 5.5 s and 2 after 8.5 s', () => {
  const simulation = createSimulation(example('two-ways-round'));
  const lifetimes = Array.from({ length: 8 }, (_, index) => {
    let age = 0;
    while (listAt(simulation, index + age).some((enemy) => enemy.index === index)) age += 1 / 64;
    return age;
  });
  expect(lifetimes).toEqual([5.5, 5.5, 8.5, 5.5, 5.5, 5.5, 8.5, 5.5]);
  expect(simulation.end).toBe(14.5);
});
