import { expect, test } from 'vitest';
import { importLevel, writeLevel } from '../../index.ts';
import { said, ways } from '../testing/imported.ts';

const ROAD = '0,2 6,2 6,7';
const PAIRS = '[[0, 2], [6, 2], [6, 7]]';
const TABLE = '{ {0, 2}, {6, 2}, {6, 7} }';

test.each([
  ['lua', `local function last(t) return t[#t] end\nlocal map = { laps = #arg, path = ${TABLE} }`],
  [
    'lua',
    `local help = [==[\nSee maps/*.lua ]] (or not\n]==]\n--[[ path = {{9, 9},\n{8, 8}} ]]\nlocal path = ${TABLE}`,
  ],
  [
    'lua',
    'local path = {}\ntable.insert(path, {x = 0, y = 2})\ntable.insert(path, {6, 2}) --{1, 1}\ntable.insert(path, {6, 7})',
  ],
  ['lua', 'local path = { 0,2, 6,2, 6,7 }'],
  ['js', `const open = /[(/*'"]/g;\nconst help = \`see (\${open}) maps/*\n[[9, 9], [8, 8]]\`;\nconst path = ${PAIRS};`],
  ['js', `const path = ${PAIRS};\n\nfunction mark(pen, x, y) {\n  pen.draw(flag, x, y, 4, 4);\n}`],
  ['js', `function unit(name, health, speed, cost) {\n  make(name, health, speed, cost);\n}\nconst path = ${PAIRS};`],
  ['js', `class A { #n = 1; #path = [{x: 0, y: 2}, {x: 6, y: 2}, {x: 6, y: 7}]; }\nconst a = new A();`],
  ['js', 'this.track = this.add.path(0, 2);\nthis.track.lineTo(6, 2);\nthis.track.lineTo(6, 7);'],
  ['ts', 'const path = new Phaser.Curves.Path(0, 2)\n  .lineTo(6, 2)\n  .lineTo(6, 7);'],
  ['js', 'const path = new Path2D();\npath.moveTo(0, 2);\npath.lineTo(6, 2);\npath.lineTo(6, 7);'],
  ['js', `const path = ${PAIRS};\nfunction horn(g, side) { g.moveTo(3 * side, 1); g.lineTo(4 * side, 8); }`],
  [
    'py',
    `def f():\n    """Don't use (9, 9), (8, 8\n    or maps/*"""\nHALF = 14 // 2\npath = [(0, 2), (6, 2), # (1, 1)\n  (6, HALF)]`,
  ],
  [
    'py',
    'path = [(0, 2), (6, 2), (6, 7)]\npygame.draw.line(win, (255, 0, 0), (1, 2), (3, 4))\nPATH_COLORS = [(9, 9, 9), (8, 8, 8)]',
  ],
  [
    'gd',
    "extends Node\nconst LEFT := 0\nconst PATH = [Vector2(LEFT, 2), Vector2(LEFT + 6, 2), Vector2(6, 7)] # it's (short",
  ],
  [
    'cs',
    '#region it\'s (\nvar dir = @"C:\\maps\\";\nvar path = new[] { new MapLocation(0, 2, map), new MapLocation(6, 2, map), new MapLocation(6, 7, map) };',
  ],
  ['cs', 'path[0] = new() { X = 0, Y = 2 };\npath[1] = new() { X = 6, Y = 2 };\npath[2] = new() { X = 6, Y = 7 };'],
  ['java', "char c = '(';\nint[][] path = { new int[] {0, 2}, new int[] {6, 2}, new int[] {6, 7} };"],
  ['cpp', 'path->push_back({0, 2});\npath->push_back({6, 2});\npath->push_back({6, 7});'],
  ['js', `\`\`\`js\nconst path = ${PAIRS};\n\`\`\``],
])('%s is read as a file and when pasted: %j', (ending, code) => {
  expect(ways(code, { fileName: `level.${ending}` })).toEqual([ROAD]);
  expect(ways(code)).toEqual([ROAD]);
});

const point = (x: number, y: number) => ({ x: expect.closeTo(x), y: expect.closeTo(y) });
const CUBIC = [
  [undefined, point(3, 0)],
  [point(0, -3), undefined],
];
const QUADRATIC = [
  [undefined, point(4, 0)],
  [point(0, -4), undefined],
];

test.each([
  ['path = this.add.path(0, 0); path.cubicBezierTo(6, 6, 3, 0, 6, 3);', CUBIC],
  ['path = this.add.path(0, 0); path.cubicBezierTo(new Vector2(3, 0), new Vector2(6, 3), new Vector2(6, 6));', CUBIC],
  ['path = new Phaser.Curves.CubicBezier([0, 0, 3, 0, 6, 3, 6, 6]);', CUBIC],
  ['path.moveTo(0, 0); path.bezierCurveTo(3, 0, 6, 3, 6, 6);', CUBIC],
  [
    'curve.add_point(Vector2(0, 0), Vector2.ZERO, Vector2(3, 0))\ncurve.add_point(Vector2(6, 6), Vector2(0, -3))',
    CUBIC,
  ],
  ['path = this.add.path(0, 0); path.quadraticBezierTo(6, 6, 6, 0);', QUADRATIC],
  ['path.moveTo(0, 0); path.quadraticCurveTo(6, 0, 6, 6);', QUADRATIC],
  [
    'path = this.add.path(0, 0); path.splineTo([6, 0, 6, 6]);',
    [
      [undefined, point(1, 0)],
      [point(-1, -1), point(1, 1)],
      [point(0, -1), undefined],
    ],
  ],
])('a curve becomes handles: %s', (code, handles) => {
  const [{ waypoints }] = importLevel(code).level.paths;
  expect(waypoints.at(-1)).toMatchObject({ x: 6, y: 6 });
  expect(waypoints.map((waypoint) => [waypoint.in, waypoint.out])).toEqual(handles);
});

test.each([
  [
    'path.moveTo(0, 2); path.lineTo(6, 2); path.arc(6, 4, 2, 0, 3); path.lineTo(6, 7);',
    'The curve of this arc was left out',
  ],
  ['path = this.add.path(0, 2).lineTo(6, 2).ellipseTo(20).lineTo(6, 7);', 'The curve of this ellipseTo was left out'],
  ['path = new Phaser.Curves.Spline([0, 2, 6, 2, 6, 7]);', 'joined by straight legs'],
  ['path.moveTo(0, 2); path.lineTo(6, 2); path.lineTo(6, 7); path.lineTo(width, 7);', 'This point was left out'],
  ['path = this.add.path(left, 2).lineTo(0, 2).lineTo(6, 2).lineTo(6, 7);', 'This point was left out'],
  ['path = [start, (0, 2), (6, 2), (6, 7)]', 'This point was left out'],
  ['path = [[-w, h / 2], [0, 2], [6, 2], [6, 7]]', 'This point was left out'],
  ['function draw(g) { g.moveTo(0, 2); g.lineTo(6, 2); g.lineTo(6, 7); }', 'it is a guess that enemies walk "g"'],
  ['first = (0, 2)\nbend = (6, 2)\nlast = (6, 7)', 'That is a guess'],
  ['using UnityEngine;\nVector2[] path = { new(0, 2), new(6, 2), new(6, 7) };', 'y usually runs up'],
])('what is not taken or not certain is said: %s', (code, message) => {
  expect(ways(code)).toEqual([ROAD]);
  expect(said(code)).toContain(message);
});

test('a path that is worked out is refused for that', () => {
  expect(ways('const path = [{x: 0, y: h / 2}, {x: w / 2, y: h / 2}, {x: w / 2, y: h}];')[0]).toContain(
    'when the game runs',
  );
});

test('constants are worked out, and give the tile size', () => {
  const at = (cell: number) => `${cell} * TILE_SIZE + TILE_SIZE / 2`;
  const code = `TILE_SIZE = 40\npath = [(${at(0)}, ${at(2)}), (${at(6)}, ${at(2)}), (${at(6)}, ${at(7)})]`;
  expect(ways(code)).toEqual([ROAD]);
});

test('the branches of a switch are separate lists', () => {
  const adds = (y: number) => `path.add(new Point(0, ${y})); path.add(new Point(6, ${y})); break;`;
  const code = `switch (map) { case 1: ${adds(2)} case 2: ${adds(7)} }`;
  expect(ways(code)).toEqual(['0,2 6,2', '0,7 6,7']);
  expect(said(code)).toContain('If they are of different levels');
});

test.each([
  `const MAPS = [{ name: 'Ford', path: ${PAIRS} }, { name: 'Keep', path: [[1, 1], [5, 1]] }];`,
  `{ "levels": [{ "path": ${PAIRS} }, { "path": [[1, 1], [5, 1]] }] }`,
  `level1_path = ${PAIRS}\nlevel2_path = [[1, 1], [5, 1]]`,
])('of several levels, the first is taken and the rest offered: %j', (text) => {
  expect(ways(text)).toEqual([ROAD]);
  expect(said(text)).toContain('Left out the possible path');
});

test.each(['csharp', 'javascript'])('routes exported as %s come back whatever their names say', (format) => {
  const names = ['Size', 'Map 1', 'Map 2', 'Towers', 'y axis: up'];
  const { level } = importLevel(
    JSON.stringify({ paths: names.map((name, y) => ({ name, points: [`0,${y}`, `5,${y}`] })) }),
  );
  expect(ways(writeLevel(level, format).text)).toEqual(names.map((_, y) => `0,${y} 5,${y}`));
});

test.each([
  `const path = [[0, 2], [6, 2]];\npath.push([6, 7]);`,
  `path = [(0, 2), (6, 2)]\npath.append((6, 7))`,
  `local path = { {0, 2}, {6, 2} }\ntable.insert(path, {6, 7})`,
  `var path = new List<Vector2> { new(0, 2), new(6, 2) };\npath.Add(new Vector2(6, 7));`,
  `path = [(0, 2), (6, 2), (6, 7)]\npath.insert(1, (9, 9))`,
  `const path = ${PAIRS};\npath[0] = [9, 9];`,
])('only what is appended to a written list goes on its end: %j', (code) => {
  expect(ways(code)).toEqual([ROAD]);
});

test.each(['W, H = 6, 7', 'W, H = (6, 7)', 'SIZE = W, H = 6, 3 + 4', 'const A = B, W = 6, H = 7;'])(
  'several constants are given on one line: %s',
  (line) => {
    expect(ways(`${line}\npath = [(0, 2), (W, 2), (W, H)]`)).toEqual([ROAD]);
  },
);

test.each([
  `const path = ${PAIRS}.reverse();`,
  `path = ${PAIRS}[::-1]`,
  `path = list(reversed(${PAIRS}))`,
  `var path = ${TABLE};\npath.Reverse();`,
  `var path = ${TABLE};\nCollections.reverse(path);`,
])('a reversal is not passed over in silence: %j', (code) => {
  expect(ways(code)).toEqual([ROAD]);
  expect(said(code)).toContain('reverses a list');
});

test("a level's path has the level's name", () => {
  const code = `const levels = [{ name: 'Ford', path: ${PAIRS} }, { name: 'Keep', path: [[1, 1], [5, 1]] }];`;
  expect(importLevel(code).level.paths).toMatchObject([{ name: 'Ford' }]);
  expect(said(code)).toContain('"Keep"');
});
