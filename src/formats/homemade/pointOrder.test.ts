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

test.each([{ index: [89, 24, 95, 29] }, { id: [3, 1, 4, 2] }, { order: [1, 2, 3, 4] }])(
  'other numbers change nothing: %j',
  (fields) => {
    expect(ways(listWith(fields))).toEqual([IN_FILE]);
    expect(said(listWith(fields))).not.toContain('order');
  },
);

test.each([listWith({ order: [2, 1, 2, 3] }), 'order,x,y\n2,5,7\n1,0,2\n2,11,7\n3,5,2'])(
  'an order that repeats a number is said: %j',
  (text) => {
    expect(ways(text)).toEqual([IN_FILE]);
    expect(said(text)).toContain('"order" does not lead through all the points');
  },
);

test('a numbered table with one number missing is said to be in file order', () => {
  expect(said('index,x,y\nn/a,5,7\n1,0,2\n4,11,7\n2,5,2')).toContain('File order is a guess');
});

test('references that lead back to the first point make a loop', () => {
  const [first, , , last] = importLevel(listWith({ next: [2, 3, 1, 0] })).level.paths[0].waypoints;
  expect(last.links).toEqual([{ to: first.id, weight: 1 }]);
});

test("a table's references name its numbered rows", () => {
  expect(ways('no,x,y,next\n3,5,7,2\n1,0,2,4\n2,11,7,\n4,5,2,3')).toEqual([WALKED]);
});

test.each([
  ['startPoint', 'endPoint'],
  ['spawnPos', 'goalPos'],
])('%s and %s are the ends of a path', (start, end) => {
  expect(ways(`{"${start}": [0, 2], "waypoints": [[5, 2], [5, 7]], "${end}": [11, 7]}`)).toEqual([WALKED]);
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
