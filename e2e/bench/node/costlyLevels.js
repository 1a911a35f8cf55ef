import { levelData } from './levels.js';

// Small legal levels whose cost can run far ahead of their size.

const list = (length, make) => Array.from({ length }, (_, i) => make(i));

function oneRoad(fields, waypoints, enemies, groups) {
  const waves = [{ groups: groups.map((group) => ({ enemy: enemies[0].id, path: 'road', ...group })) }];
  return levelData({
    grid: { width: 202, height: 256 },
    ...fields,
    paths: [{ id: 'road', waypoints }],
    enemies,
    waves,
  });
}

/** Legs one cell long, to and fro in rows of 200. */
function zigzag(count, top = 0) {
  return list(count, (i) => {
    const row = Math.floor(i / 200);
    return { x: row % 2 ? 199 - (i % 200) : i % 200, y: top + row };
  });
}

/** Two-way forks in a row, each with its merge: 2 ** count routes. */
function forks(count, split = 'even') {
  const pairs = list(count, (i) => [
    { id: `f${i}`, x: 2 * i, y: 1, split, links: [{ to: `f${i + 1}` }] },
    { x: 2 * i + 1, y: 0 },
  ]);
  return [...pairs.flat(), { id: `f${count}`, x: 2 * count, y: 1 }];
}

/** A loop that one enemy in a million leaves on each lap. */
function rareExit(split) {
  return [
    { x: 0, y: 1 },
    { id: 'top', x: 2, y: 1 },
    { x: 6, y: 1 },
    { x: 6, y: 4 },
    { x: 2, y: 4, weight: 0.000001, split, links: [{ to: 'top' }] },
    { x: 0, y: 4 },
  ];
}

const GUNS = {
  towerTypes: [{ id: 'gun', range: 1.5, damage: 10, rate: 1 }],
  towers: ['.#######', '.......#', '.#.###.#', '.#.###.#', '.......#', '.#######'].flatMap((row, y) =>
    row.split('').flatMap((cell, x) => (cell === '#' ? [{ type: 'gun', x, y }] : [])),
  ),
};
const SLOW = [{ id: 'grunt', speed: 2 }];
const FAST = [{ id: 'grunt', speed: 20 }];

/** Costs next to nothing, so running it measures start-up. */
export const TRIVIAL = oneRoad({}, zigzag(2), SLOW, [{}]);

/** `at` is a second at which enemies are on the road. A level that `scales` is made at a given multiple of its size. */
export const COSTLY = [
  {
    name: 'a loop with a rare even exit, and towers',
    at: 30,
    make: () => oneRoad(GUNS, rareExit('even'), SLOW, [{ count: 200, interval: 0.1 }]),
  },
  {
    name: 'a loop with a rare random exit',
    at: 30,
    make: () =>
      oneRoad(
        {},
        rareExit('random'),
        SLOW,
        list(40, () => ({ count: 250, interval: 0.1 })),
      ),
  },
  {
    name: '100 random forks',
    at: 30,
    make: () =>
      oneRoad(
        { seed: 7 },
        forks(100, 'random'),
        SLOW,
        list(36, () => ({ count: 5000, interval: 0.1 })),
      ),
  },
  {
    name: 'many speeds',
    at: 30,
    scales: true,
    make: (n) =>
      oneRoad(
        {},
        zigzag(4000 * n),
        FAST,
        list(500 * n, (i) => ({ speedFactor: 1 + i / 10_000 })),
      ),
  },
  {
    name: 'many enemy types',
    at: 30,
    scales: true,
    make: (n) =>
      oneRoad(
        {},
        [...forks(9), ...zigzag(2000 * n, 3)],
        list(500 * n, (i) => ({ id: `e${i}`, speed: 20 + i / 100 })),
        [{}],
      ),
  },
  {
    name: 'many groups',
    at: 5,
    scales: true,
    make: (n) =>
      oneRoad(
        {},
        forks(9),
        FAST,
        list(1000 * n, () => ({ count: 100, interval: 0.1 })),
      ),
  },
];
