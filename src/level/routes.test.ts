import { describe, expect, test } from 'vitest';
import { createSimulation } from '../core/index.ts';
import { Cache } from './Cache.ts';
import { shareCache } from './derived.ts';
import { LIMITS } from './limits.ts';
import { at, group, levelOf, linkTo } from './problems/testing/levels.ts';
import { routesOf, walkingTime } from './routes.ts';
import type { Level } from './schema.ts';

const figures = (level: Level) =>
  routesOf(level).routes.map(({ name, share, route }) => [
    name,
    share,
    route.length,
    route.legCount,
    route.loops ? route.legs(route.loopRun).length : -1,
  ]);
const forked = (weight: number) =>
  levelOf([
    [at(0, 3), at(3, 3, { weight: 3, ...linkTo('s', weight) }), at(8, 3, { id: 'c' }), at(11, 3)],
    [at(3, 6, { id: 's' }), at(8, 6, linkTo('c'))],
  ]);

describe('routesOf', () => {
  test('lists each way through a fork, but none of zero share', () => {
    expect(figures(forked(1))).toEqual([
      ['A', 0.75, 11, 3, -1],
      ['A via B', 0.25, 17, 5, -1],
    ]);
    expect(figures(forked(0))).toEqual([['A', 1, 11, 3, -1]]);
  });

  test.each([
    ['s', 4, 0],
    ['m', 3, 1],
  ])('a loop back to %s ends where it first meets itself', (target, length, loopLeg) => {
    const level = levelOf([[at(0, 0, { id: 's' }), at(1, 0, { id: 'm' }), at(2, 0, linkTo(target)), at(5, 0)]]);
    expect(figures(level)).toEqual([
      ['A', 0.5, 5, 3, -1],
      ['A (loop)', 0.5, length, 3, loopLeg],
    ]);
  });

  test('stops at the limit, with distinct names', () => {
    const ladder = Array.from({ length: 10_000 }, (_, i) => at(i, 0, { id: `n${i}`, ...linkTo(`n${i + 2}`) }));
    const { routes, tooMany } = routesOf(levelOf([ladder]));
    expect(tooMany).toBe(true);
    expect(new Set(routes.map(({ name }) => name)).size).toBe(LIMITS.routes);
  });

  test('is worked out again only when paths or spawns change', () => {
    const level = forked(1);
    const [edited, cache] = [{ ...level, waves: [] }, new Cache()];
    for (const version of [level, edited]) shareCache(version, cache);
    expect(routesOf(edited)).toBe(routesOf(level));
    const waves = levelOf([], { waves: [{ groups: [group({ path: 'B' })] }] }).waves;
    expect(figures({ ...level, waves }).at(-1)).toEqual(['B', 1, 11, 3, -1]);
  });
});

describe('walkingTime', () => {
  const road = [
    at(0, 0, { wait: 1, speedFactor: 2 }),
    at(4, 0, { teleport: true }),
    at(9, 9),
    at(9, 12, { wait: 0.5 }),
  ];

  test.each([
    ['exact', 6.5],
    ['snap', 6.5 + 3 / 60],
  ] as const)('is the lifetime of an enemy under %s movement', (movement, seconds) => {
    const level = levelOf([road], { movement });
    const [{ route }] = routesOf(level).routes;
    expect(route.length).toBe(7);
    expect(walkingTime(level, route, 1)).toBeCloseTo(seconds, 9);
    expect(createSimulation(level).end).toBeCloseTo(seconds, 9);
    expect(walkingTime(level, route, 0)).toBe(Infinity);
  });

  test('routes that share a beginning each have their own time, at each speed and movement', () => {
    const level = forked(1);
    const times = (of: Level, speed: number) => routesOf(of).routes.map(({ route }) => walkingTime(of, route, speed));
    expect([...times(level, 2), ...times(level, 1)]).toEqual([5.5, 8.5, 11, 17]);
    expect(times({ ...level, movement: 'snap', tickRate: 1 }, 1)).toEqual([15, 23]);
  });

  test('is one lap on a patrol', () => {
    const level = levelOf([[at(0, 0, { id: 's', wait: 1 }), at(4, 0, linkTo('s'))]]);
    expect(walkingTime(level, routesOf(level).routes[0].route, 2)).toBe(5);
  });
});
