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

test.each([{ index: [89, 24, 95, 29] }, { id: [1, 3, 4, 9] }, { order: [1, 2, 3, 4] }])(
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

test.each([
  'void Init() { path[0] = new Vector2(0, 2); path[3] = new Vector2(11, 7); path[1] = new Vector2(5, 2); path[2] = new Vector2(5, 7); }',
  'local path = { [3] = {x=5,y=7}, [1] = {x=0,y=2}, [4] = {x=11,y=7}, [2] = {x=5,y=2} }',
  'WAYPOINTS = {3: (5, 7), 1: (0, 2), 4: (11, 7), 2: (5, 2)}',
  '{"path": {"3": [5, 7], "1": [0, 2], "10": [11, 7], "2": [5, 2]}}',
  '{"nodes": {"c": {"x": 5, "y": 7, "next": "d"}, "a": {"x": 0, "y": 2, "next": "b"}, "d": {"x": 11, "y": 7}, "b": {"x": 5, "y": 2, "next": "c"}}}',
])('keys and indexes give the order: %s', (text) => {
  expect(ways(text)).toEqual([WALKED]);
  expect(said(text)).toContain('were put in the order');
});

test.each([{ id: [3, 1, 4, 2] }, { name: ['WP3', 'WP1', 'WP4', 'WP2'] }])('%j is said, and not followed', (fields) => {
  expect(ways(listWith(fields))).toEqual([IN_FILE]);
  expect(said(listWith(fields))).toContain("disagree with the file's order");
});

const MIXED = [
  ['spawn', 0, 2],
  ['goal', 11, 7],
  ['waypoint', 5, 2],
  ['tower', 2, 3],
  ['waypoint', 5, 7],
];

test.each([
  `type,x,y\n${MIXED.join('\n')}`,
  JSON.stringify({ points: MIXED.map(([type, x, y]) => ({ type, x, y })) }),
  `<level>${MIXED.map(([type, x, y]) => `<point type="${type}" x="${x}" y="${y}"/>`).join('')}</level>`,
])('a type tells the ends and the towers from the waypoints: %j', (text) => {
  expect(ways(text)).toEqual([WALKED]);
  expect(said(text)).toContain('Left out 1 point whose "type" is "tower".');
});

test.each([
  [['road', 'water', 'road', 'road'], 'also walk through 1 point whose "type" is "water"'],
  [['spawn', 'spawn', 'waypoint', 'goal'], 'Several points are marked'],
])('the types %j leave a doubt', (type, doubt) => {
  expect(ways(listWith({ type }))).toEqual([IN_FILE]);
  expect(said(listWith({ type }))).toContain(doubt);
});

const LUA = 'return { start={x=0,y=2}, goal={x=11,y=7}, lives=15, gold=250, waypoints={{x=5,y=2},{x=5,y=7}} }';

test.each([
  '{"spawn": {"x": 0, "y": 2}, "base": {"x": 11, "y": 7}, "waypoints": [[5, 2], [5, 7]]}',
  'class L { Vector2 start = new Vector2(0, 2); Vector2 goal = new Vector2(11, 7); Vector2[] waypoints = { new(5, 2), new(5, 7) }; }',
  LUA,
  'PATH = [(5, 2), (5, 7)]\nPATH.insert(0, (0, 2))\nPATH.append((11, 7))',
])('ends that are written apart are joined on: %j', (text) => {
  expect(ways(text)).toEqual([WALKED]);
  expect(said(text)).not.toMatch(/left out/i);
});

test("lives and gold come from a level's table, and are said in a program", () => {
  expect(importLevel(LUA).level).toMatchObject({ lives: 15, gold: 250 });
  expect(said(`function level() ${LUA} end`)).toContain('Lives and gold in this code were left out');
});
