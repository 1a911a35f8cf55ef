import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { LevelData, PathData, WaypointData } from './level-data.ts';
import { Mover } from './mover.ts';
import { compileModel } from './model.ts';
import { createSimulation } from './simulation.ts';
import { at, levelOf, listAt, road } from './testing/levels.ts';

/** Forks in a row whose two ways, straight on (S) and a detour (D), merge again. */
function diamonds(weights: number[][], split = 'even', last: Partial<WaypointData> = {}): PathData[] {
  const forks = weights.map(([weight, detour], i) =>
    at(i * 2, 0, { id: `f${i}`, weight, split, links: [{ to: `d${i}`, weight: detour }] }),
  );
  const detours = weights.map((_, i) => ({
    waypoints: [at(i * 2 + 1, 1, { id: `d${i}`, links: [{ to: `f${i + 1}` }] })],
  }));
  return [{ waypoints: [...forks, at(weights.length * 2, 0, { id: `f${weights.length}`, ...last })] }, ...detours];
}

/** Each enemy's first choices, a letter a fork. */
function choices(level: LevelData, count: number, most = 100, number = 0): string[] {
  const group = compileModel(level).groups[number];
  return Array.from({ length: count }, (_, index) => {
    let text = '';
    for (const mover = new Mover(group.routeOf(index), group); text.length < most && mover.leg; mover.nextLeg()) {
      if (mover.leg.from.out.length > 1) text += 'SDEFGHIJK'[mover.leg.link + 1];
    }
    return text;
  });
}

/** Equal forks in a row, of these widths. */
function equalForks(widths: number[]): LevelData {
  const detours = widths.flatMap((width, i) =>
    Array.from({ length: width - 1 }, (_, way) =>
      at(i * 2 + 1, way + 1, { id: `d${i}.${way}`, links: [{ to: `f${i + 1}` }] }),
    ),
  );
  const forks = [...widths, 1].map((width, i) =>
    at(i * 2, 0, { id: `f${i}`, links: Array.from({ length: width - 1 }, (_, way) => ({ to: `d${i}.${way}` })) }),
  );
  return levelOf([{ waypoints: forks }, ...detours.map((detour) => ({ waypoints: [detour] }))], { count: 1e4 });
}

function tally(items: string[]): Record<string, number> {
  const counts = {};
  for (const item of items) counts[item] = (counts[item] ?? 0) + 1;
  return counts;
}

const dealt = (weights: number[][], count: number, split = 'even') =>
  choices(levelOf(diamonds(weights, split), { count }), count);
const repeat = (times: number, weights: number[]) => Array.from({ length: times }, () => weights);

describe('even forks', () => {
  it('interleaves 3:1', () => {
    expect(dealt([[3, 1]], 8).join('')).toBe('SSDSSSDS');
  });

  it('gives 2 to each of four routes, through a merge or without one', () => {
    const fourWays = { SS: 2, SD: 2, DS: 2, DD: 2 };
    expect(tally(dealt(repeat(2, [1, 1]), 8))).toEqual(fourWays);
    const tree = levelOf([
      { waypoints: [at(0, 0, { links: [{ to: 'b' }] }), at(1, 0, { links: [{ to: 'exit' }] }), at(2, 0)] },
      { waypoints: [at(1, 1, { id: 'b', links: [{ to: 'exit' }] }), at(2, 1, { id: 'exit' })] },
    ]);
    expect(tally(choices(tree, 8))).toEqual(fourWays);
  });

  const weight = fc.integer({ min: 1, max: 4 });
  const pair = fc.tuple(weight, weight);

  it('gives each route through two forks its exact share, for any weights', () => {
    fc.assert(
      fc.property(fc.tuple(pair, pair), (weights) => {
        const count = weights.reduce((product, [a, b]) => product * (a + b), 1);
        for (const [route, enemies] of Object.entries(tally(dealt(weights, count)))) {
          expect(enemies).toBe(weights.reduce((product, ways, i) => product * ways[route[i] === 'S' ? 0 : 1], 1));
        }
      }),
      { seed: 2, numRuns: 300 },
    );
  });

  it('keeps every fork within one enemy of its weights, after any merges and at any count', () => {
    fc.assert(
      fc.property(fc.array(pair, { minLength: 1, maxLength: 6 }), fc.nat(200), (weights, count) => {
        const routes = dealt(weights, count);
        weights.forEach(([straight, detour], fork) => {
          const taken = routes.filter((route) => route[fork] === 'S').length;
          expect(Math.abs(taken - (count * straight) / (straight + detour))).toBeLessThan(1);
        });
      }),
      { seed: 2 },
    );
  });

  it.each([
    [[1, 1], { S: 4, D: 4 }],
    [[3, 1], { S: 6, D: 2 }],
  ])('splits 8 enemies %j at each of 30 forks in a row', (weights, expected) => {
    const routes = dealt(repeat(30, weights), 8);
    for (let fork = 0; fork < 30; fork++) expect(tally(routes.map((route) => route[fork]))).toEqual(expected);
  });

  it('sends 1,024 enemies on 1,024 of 2^30 routes', () => {
    expect(new Set(dealt(repeat(30, [1, 1]), 1024)).size).toBe(1024);
  });

  it('sends one enemy down each route of equal forks of any widths, in every round, and keeps each fork even', () => {
    const anyWidths = fc.array(fc.integer({ min: 2, max: 7 }), { minLength: 1, maxLength: 4 });
    const property = fc.property(anyWidths, (widths) => {
      const round = widths.reduce((a, b) => a * b);
      const routes = choices(equalForks(widths), 3 * round);
      for (const n of [0, 1, 2]) expect(new Set(routes.slice(n * round, (n + 1) * round)).size).toBe(round);
      widths.forEach((width, fork) => {
        const turns = Array.from({ length: round / width }, (_, n) => routes.slice(n * width, (n + 1) * width));
        expect(turns.filter((turn) => new Set(turn.map((route) => route[fork])).size < width)).toEqual([]);
      });
    });
    fc.assert(property, { seed: 2, numRuns: 150, examples: [[[3, 3]], [[6, 3]], [[3, 3, 3, 3]], [[2, 3, 3]]] });
  });

  it('mixes equal forks in a row that only some of the group reach', () => {
    const level = equalForks([3, 3]);
    const [road, ...detours] = level.paths;
    const waypoints = [at(-1, 0, { links: [{ to: 'f2' }] }), ...road.waypoints];
    const routes = choices({ ...level, paths: [{ ...road, waypoints }, ...detours] }, 18);
    expect(Object.values(tally(routes)).toSorted((a, b) => a - b)).toEqual([1, 1, 1, 1, 1, 1, 1, 1, 1, 9]);
  });

  const released = JSON.parse(readFileSync(new URL('fixtures/even-forks.json', import.meta.url), 'utf8'));
  it.each(Object.entries(released))(
    'makes the choices that release 0.1 got right, at forks of %s',
    (widths, routes) => {
      expect(choices(equalForks(widths.split('×').map(Number)), routes.split(' ').length).join(' ')).toBe(routes);
    },
  );

  it('skips a way of weight 0, and shares equally when all are 0', () => {
    expect(dealt([[0, 2]], 4).join('')).toBe('DDDD');
    expect(dealt([[0, 0]], 4).join('')).toBe('SDSD');
  });
});

describe('random forks', () => {
  const paths = diamonds(repeat(2, [3, 1]), 'random');

  it('follows the weights, each fork on its own', () => {
    const counts = tally(choices(levelOf(paths, { count: 8000 }), 8000));
    for (const [route, sixteenths] of Object.entries({ SS: 9, SD: 3, DS: 3, DD: 1 })) {
      expect(Math.abs(counts[route] / 8000 - sixteenths / 16)).toBeLessThan(0.02);
    }
  });

  it('depends on the seed and the group id, but not on the count or on other groups', () => {
    const mine = { id: 'mine', enemy: 'e', path: 'path1', count: 40 };
    const usual = choices(levelOf(paths, mine), 40);
    expect(choices(levelOf(paths, mine, { seed: 1 }), 40)).not.toEqual(usual);
    expect(choices(levelOf(paths, { ...mine, id: 'other' }), 40)).not.toEqual(usual);
    const waves = [
      {
        groups: [
          { ...mine, id: 'other' },
          { ...mine, count: 99 },
        ],
      },
    ];
    expect(choices(levelOf(paths, {}, { waves }), 40, 100, 1)).toEqual(usual);
  });
});

describe('cost', () => {
  it('chooses once for all the groups that start on one path, where no fork is random', () => {
    const groups = Array.from({ length: 3 }, () => ({ enemy: 'e', path: 'path1', count: 8 }));
    const [first, , last] = compileModel(levelOf(diamonds(repeat(3, [1, 1])), {}, { waves: [{ groups }] })).groups;
    expect(last.routeOf(5)).toBe(first.routeOf(5));
  });

  it('bounds the forks passed by a whole level of random ones', () => {
    const loop = [
      at(0, 0, { id: 'top' }),
      at(1, 0, { split: 'random', links: [{ to: 'top', weight: 1e9 }] }),
      at(2, 0),
    ];
    const periodWith = (length: number) => {
      const groups = Array.from({ length }, () => ({ enemy: 'e', path: 'path1', count: 250 }));
      return compileModel(road(loop, {}, { waves: [{ groups }] })).groups[0].period(250);
    };
    expect([1, 40, 1000].map(periodWith)).toEqual([25, 25, 3]);
  });
});

describe('loops', () => {
  const loop = (stay: number, split: string) => [
    at(0, 0, { id: 'top' }),
    at(1, 0, { split, links: [{ to: 'top', weight: stay }] }),
    at(2, 0),
  ];

  it.each(['even', 'random'].flatMap((split) => [1, 9, 1e9].map((stay) => [split, stay] as const)))(
    'lets everyone off an %s loop that keeps %d to 1',
    (split, stay) => {
      const simulation = createSimulation(road(loop(stay, split), { count: 5 }));
      expect(simulation.end).toBeLessThan(Infinity);
      expect(simulation.enemiesAt(simulation.end - 0.01).count).toBeGreaterThan(0);
      expect(simulation.enemiesAt(simulation.end).count).toBe(0);
    },
  );

  it('lets half of those left off a 1:1 loop on each lap', () => {
    expect(tally(choices(road(loop(1, 'even')), 16))).toMatchObject({ S: 8, DS: 4, DDS: 2, DDDS: 1 });
  });

  it('leaves one loop for another that has no exit', () => {
    const [top, fork] = loop(1e9, 'even');
    const level = road([top, fork, at(5, 5, { id: 'pen' }), at(6, 5, { links: [{ to: 'pen' }] })]);
    expect(listAt(createSimulation(level), 1e6)[0].y).toBe(5);
  });

  it('shares a fork inside a closed loop over the group on each lap, and over the laps of each enemy', () => {
    const level = levelOf(diamonds([[1, 1]], 'even', { links: [{ to: 'f0' }] }), { count: 4 });
    const laps = choices(level, 4, 200);
    for (const route of laps) expect(Math.abs(tally(route.split('')).S - 100)).toBeLessThanOrEqual(8);
    for (let lap = 0; lap < 200; lap++) expect(tally(laps.map((route) => route[lap]))).toEqual({ S: 2, D: 2 });
    expect(createSimulation(level).enemiesAt(1e9).count).toBe(4);
  });
});
