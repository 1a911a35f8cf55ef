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

test('the covered road leaves out what the tower cannot hit', () => {
  const covered = (more: object) => coveredRoad(levelOf([road]), at(0, 0), { range: 5, ...more });
  expect(covered({ targets: 'air' })).toEqual([]);
  expect(covered({ targets: 'ground', minRange: 2.5 })).toEqual([
    [at(-5, 0), at(-2.5, 0)],
    [at(2.5, 0), at(5, 0)],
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

test('a least range and a choice of ground or air leave out what the tower cannot hit', () => {
  const enemies = [
    { id: 'e', speed: 1 },
    { id: 'bat', speed: 2, flying: true },
  ];
  const level = levelOf([road], { enemies, waves: [{ groups: [group(), group({ enemy: 'bat' })] }] });
  const covered = (more: object, on = level) => coveredTime(on, at(0, 0), { range: 4, ...more });
  expect([{}, { targets: 'ground' }, { targets: 'air' }, { minRange: 1 }].map((more) => covered(more))).toEqual(
    [6, 8, 4, 4.5].map((seconds) => expect.closeTo(seconds, 6)),
  );
  expect([covered({ minRange: 5 }), covered({ targets: 'air' }, levelOf([road]))]).toEqual([0, 0]);
});

test('with slots the heat map ranks them, equals alike, and has no cells', () => {
  const markers = [at(0, 9), at(0, 3), at(2, 0), at(-1, -3)].map((place) => ({ ...place, kind: 'slot' }));
  const { slots, most, seconds } = heatMap(levelOf([road], { markers: [...markers, at(0, 0, { kind: 'base' })] }), 5);
  expect(slots.map(({ rank, y, seconds: own }) => `${rank} ${y} ${own.toFixed(1)}`)).toEqual([
    '1 0 10.0',
    '2 3 8.0',
    '2 -3 8.0',
    '4 9 0.0',
  ]);
  expect([most, seconds.length]).toEqual([10, 0]);
});

test('every slot has the covered time at its middle', () => {
  const coordinate = fc.integer({ min: -12, max: 12 }).map((n) => n / 2);
  const points = fc.array(fc.record({ x: coordinate, y: coordinate, wait: fc.nat(1) }), { minLength: 1, maxLength: 6 });
  const property = fc.property(points, points, fc.nat(8), (waypoints, places, range) => {
    const level = levelOf([waypoints], { markers: places.map(({ x, y }) => ({ kind: 'slot', x, y })) });
    for (const slot of heatMap(level, range).slots)
      expect(slot.seconds).toBeCloseTo(coveredTime(level, slot, range), 6);
  });
  fc.assert(property, { seed: 4, numRuns: 100 });
});
