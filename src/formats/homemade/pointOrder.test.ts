import { expect, test } from 'vitest';
import { importLevel } from '../index.ts';
import { said, ways } from './testing/imported.ts';

const IN_FILE = '5,7 0,2 11,7 5,2';
const WALKED = '0,2 5,2 5,7 11,7';

function listWith(fields: Record<string, unknown[]>) {
  const points = IN_FILE.split(' ').map((point, at) => {
    const [x, y] = point.split(',').map(Number);
    return { x, y, ...Object.fromEntries(Object.entries(fields).map(([key, values]) => [key, values[at]])) };
  });
  return JSON.stringify({ waypoints: points });
}

test.each([
  { order: [30, 10, 40, 20] },
  { Index: ['2', '0', '3', '1'] },
  { id: ['b', 'a', 'c', 'd'], next: ['c', 'd', null, 'b'] },
  { next: [2, 3, -1, 0] },
])('points are walked in the order that they state: %j', (fields) => {
  expect(ways(listWith(fields))).toEqual([WALKED]);
  expect(said(listWith(fields))).toContain('were put in the order');
});

test.each([{ index: [89, 24, 95, 29] }, { order: [1, 1, 2, 2] }, { id: [3, 1, 4, 2] }, { order: [1, 2, 3, 4] }])(
  'other numbers change nothing: %j',
  (fields) => {
    expect(ways(listWith(fields))).toEqual([IN_FILE]);
    expect(said(listWith(fields))).not.toContain('order');
  },
);

test('references that lead back to the first point make a loop', () => {
  const [first, , , last] = importLevel(listWith({ next: [2, 3, 1, 0] })).level.paths[0].waypoints;
  expect(last.links).toEqual([{ to: first.id, weight: 1 }]);
});

test('references that make no one row are said', () => {
  const text = listWith({ next: [2, 2, -1, 2] });
  expect(ways(text)).toEqual([IN_FILE]);
  expect(said(text)).toContain('"next" does not lead through all the points');
});

test('a start and an end beside the waypoints are walked, unless the waypoints hold one', () => {
  const level = (start: string) => `{"start": ${start}, "waypoints": [[5, 2], [5, 7]], "end": [11, 7]}`;
  expect(ways(level('[0, 2]'))).toEqual([WALKED]);
  expect(said(level('[0, 2]'))).toContain('Guessed that enemies walk from "start"');
  expect(ways(level('[5, 2]'))).toEqual(['5,2 5,7']);
  expect(said(level('[5, 2]'))).toContain('Left out 2 points in no list of two or more: "start", "end".');
});
