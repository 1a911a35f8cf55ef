import { expect, test } from 'vitest';
import { levelSchema } from '../schema.ts';
import { resizeLevel, resizeLosses } from './resize.ts';

const level = levelSchema.parse({
  format: 'marchline',
  version: 1,
  grid: { width: 3, height: 2 },
  tiles: { types: [{ symbol: '.' }, { symbol: '#' }], rows: ['#..', '.#.'] },
  paths: [{ id: 'a', waypoints: [{ id: 'p', x: 0.1, y: 0 }] }],
  towers: [{ id: 't', type: 'gun', x: 2, y: 1 }],
});

test('everything keeps to the anchor, and new cells take the commonest tile', () => {
  const { tiles, paths, towers } = resizeLevel(level, { width: 5, height: 3, anchor: { x: 0.5, y: 1 } });
  expect(tiles.rows).toEqual(['.....', '.#...', '..#..']);
  expect([paths[0].waypoints[0], towers[0]]).toMatchObject([
    { x: 1.1, y: 1 },
    { x: 3, y: 2 },
  ]);
});

test('what a crop would cost is known beforehand', () => {
  expect(resizeLosses(level, { width: 2, height: 2, anchor: { x: 1, y: 0 } })).toEqual({
    tiles: 2,
    waypoint: 1,
    tower: 0,
    marker: 0,
  });
});

test('new cells are not road, even where road is the commonest tile', () => {
  const types = [{ symbol: '.' }, { symbol: ',' }, { symbol: '#', walkable: true, buildable: false }];
  const paved = levelSchema.parse({ ...level, tiles: { types, rows: ['###', '..,'] } });
  expect(resizeLevel(paved, { width: 4, height: 2, anchor: { x: 0, y: 0 } }).tiles.rows).toEqual(['###.', '..,.']);
});
