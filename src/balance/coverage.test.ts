import fc from 'fast-check';
import { expect, test } from 'vitest';
import { at, group, levelOf, linkTo } from '../level/problems/testing/levels.ts';
import { coveredRoad, coveredTime, heatMap } from './coverage.ts';

const road = [at(-10, 0), at(10, 0)];

test('the covered road runs on round corners and leaves teleports out', () => {
  const level = levelOf([[at(-8, 0), at(0, 0), at(0, 1, { teleport: true }), at(1, 1), at(1, 1), at(1, 0)]]);
  expect(coveredRoad(level, at(0, 0), 2)).toEqual([
    [at(-2, 0), at(0, 0), at(0, 1)],
    [at(1, 1), at(1, 0)],
  ]);
});

test('covered time is the chord over the speed, averaged by count', () => {
  expect(coveredTime(levelOf([road], { waves: [] }), at(0, 3), 5)).toBeCloseTo(8);
  const groups = [group({ endless: true }), group({ count: 30, speedFactor: 2 })];
  expect(coveredTime(levelOf([road], { waves: [{ groups }] }), at(0, 3), 5)).toBeCloseTo(5);
});

test('covered time counts shares, waits and speed factors', () => {
  const level = levelOf([
    [at(0, 0, { weight: 3, ...linkTo('s') }), at(20, 0)],
    [at(0, 10, { id: 's', wait: 4, speedFactor: 0.5 }), at(0, 20)],
  ]);
  expect(coveredTime(level, at(0, 10), 2)).toBeCloseTo((2 + 4 + 4) / 4);
});

test('a loop counts once, and the road after it gets everyone', () => {
  expect(coveredTime(levelOf([[at(0, 0, { id: 's' }), at(4, 0, linkTo('s'))]]), at(0, 0), 9)).toBeCloseTo(8);
  const level = levelOf([[at(0, 0, { id: 's' }), at(4, 0, linkTo('s', 3)), at(20, 0)]]);
  expect(coveredTime(level, at(10, 0), 1)).toBeCloseTo(2);
});

test('the heat map has no figure where nothing can be built', () => {
  const tiles = { types: [{ symbol: '#', buildable: false }], rows: ['#####'] };
  const { seconds, most } = heatMap(levelOf([road], { tiles }), 2);
  expect(seconds[0]).toBeNaN();
  expect(seconds[5]).toBeCloseTo(2 * Math.sqrt(3));
  expect(most).toBeCloseTo(2 * Math.sqrt(3));
});

test('every cell of the heat map is the covered time there', () => {
  const coordinate = fc.integer({ min: -6, max: 16 }).map((n) => n / 2);
  const points = fc.array(fc.record({ x: coordinate, y: coordinate, wait: fc.nat(1) }), { maxLength: 6 });
  const property = fc.property(points, fc.boolean(), fc.nat(8), (waypoints, smooth, halves) => {
    const level = levelOf([], { paths: [{ id: 'A', smooth, waypoints }] });
    heatMap(level, halves / 2).seconds.forEach((seconds, cell) => {
      expect(seconds).toBeCloseTo(coveredTime(level, at(cell % 5, Math.floor(cell / 5)), halves / 2), 6);
    });
  });
  fc.assert(property, { seed: 4, numRuns: 200 });
});

test('a heat map tells its progress', () => {
  const told = [];
  heatMap(levelOf([[at(0, 0), at(1, 0), at(1, 1)]]), 4, (part) => told.push(part));
  expect(told).toEqual([0, 0.5]);
});

test('enemies of many speeds cover what each would alone, on average', () => {
  const groups = [1, 2, 4, 8].map((speedFactor) => group({ count: speedFactor, speedFactor }));
  expect(coveredTime(levelOf([road], { waves: [{ groups }] }), at(0, 3), 5)).toBeCloseTo((4 * 8) / 15);
});
