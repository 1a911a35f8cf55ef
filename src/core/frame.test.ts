import { describe, expect, test } from 'vitest';
import { compileModel } from './model.ts';
import { Mover } from './mover.ts';
import { simulate } from './simulation.ts';

const road = (b = {}, d = {}) => [
  { id: 'a', x: 0, y: 0, wait: 0.3 },
  { id: 'b', x: 3, y: 1, ...b },
  { id: 'c', x: 4, y: 5, speedFactor: 2 },
  { id: 'd', x: 8, y: 5, ...d },
];
const ROADS = {
  'one road': road(),
  'a wait': road({ wait: 1 }),
  'a teleport': road({ teleport: true }),
  'a standstill': road({ speedFactor: 0 }),
  'a shortcut, by which the young leave before the old': road({ weight: 3, links: [{ to: 'd' }] }),
  'a random fork': road({ split: 'random', links: [{ to: 'd' }] }),
  'a loop': road({}, { links: [{ to: 'b' }] }),
};
const GROUPS = [
  { interval: 0.007, spread: 0 },
  { interval: 0.007, spread: 0.8 },
  { interval: 0, spread: 0.8 },
];

describe.each([false, true])(
  'a dense crowd (smooth: %s) stands in the closed form where each would by stepping',
  (smooth) => {
    test.each(Object.entries(ROADS))('%s', (_name, waypoints) => {
      const model = compileModel({
        paths: [{ id: 'road', smooth, waypoints }],
        enemies: [{ id: 'grunt', speed: 2 }],
        waves: [{ groups: GROUPS.map((group) => ({ enemy: 'grunt', path: 'road', count: 700, ...group })) }],
      });
      const { enemiesAt } = simulate(model);
      for (const time of [4.6, 0, 7, 0.3, 2.1, 5.5, 60]) {
        const alone = model.groups.flatMap((group) =>
          Array.from({ length: group.spawnedBy(time) }).flatMap((_, index) => {
            const mover = new Mover(group.routeOf(index), group);
            if (!mover.stepTo(time - index * group.interval)) return [];
            mover.locate(index);
            return { group: group.number, index, x: mover.x, y: mover.y, heading: mover.heading };
          }),
        );
        const frame = enemiesAt(time);
        expect(frame.count).toBe(alone.length);
        const misplaced = alone.filter((enemy, at) =>
          ['group', 'index', 'x', 'y', 'heading'].some((key) => !(Math.abs(frame[key][at] - enemy[key]) < 1e-9)),
        );
        expect(misplaced).toEqual([]);
      }
    });
  },
);
