import { expect, it } from 'vitest';
import { createFollower } from './index.ts';
import { at, example, road } from './testing/levels.ts';

it('reports its distances and the waypoints it passes', () => {
  const follower = createFollower(example('first-path'), { path: 'road', speed: 4 });
  expect([follower.distanceToNext, follower.distanceToExit]).toEqual([3, 13]);
  follower.advance(1.5);
  expect(follower.passed.map(({ id }) => id)).toEqual(['p2', 'p3']);
  expect([follower.x, follower.y, follower.distanceToNext, follower.distanceToExit]).toEqual([4, 5, 2, 7]);
  follower.advance(0.1);
  expect(follower.passed).toEqual([]);
  follower.advance(60);
  expect(follower.passed.map(({ id }) => id)).toEqual(['p4', 'p5', 'p6']);
  expect([follower.alive, follower.x, follower.y, follower.distanceToExit]).toEqual([false, 4, 2, 0]);
  expect(follower.time).toBeCloseTo(3.25, 9);
});

it('does not count a teleport as way to go', () => {
  const level = road([at(0, 0), at(1, 0, { teleport: true }), at(9, 9), at(9, 7)]);
  expect(createFollower(level, { speed: 1 }).distanceToExit).toBe(3);
});

it.each(['exact', 'snap'])('can be slowed, stunned and released (%s)', (movement) => {
  const follower = createFollower(road([at(0, 0), at(9, 0)], {}, { movement }), { speed: 2 });
  const places = [2, 0.5, 0, -3, NaN, 2].map((speed) => {
    follower.speed = speed;
    follower.advance(1);
    return follower.x;
  });
  expect(places).toEqual([2, 2.5, 2.5, 2.5, 2.5, 4.5].map((x) => expect.closeTo(x, 9)));
});

it('waits as long at any speed', () => {
  const follower = createFollower(road([at(0, 0, { wait: 2 }), at(9, 0)]), { speed: 0 });
  follower.advance(1.5);
  follower.speed = 4;
  follower.advance(1);
  expect(follower.x).toBe(2);
});

it('takes a vast step round a loop, and ignores one that is negative or NaN', () => {
  const follower = createFollower(example('patrol'), { speed: 4 });
  for (const dt of [19e7 + 1, -5, NaN]) follower.advance(dt);
  expect([follower.x, follower.y, follower.distanceToExit]).toEqual([4, 0, Infinity]);
});

it('names a path that it cannot walk', () => {
  expect(() => createFollower(example('patrol'), { path: 'rund', speed: 1 })).toThrow('no path "rund"');
});
