import { describe, expect, test } from 'vitest';
import { importLevel } from '../import/importLevel.ts';
import { surveyFile } from '../import/surveyFile.ts';
import { routesJson, routesXml } from '../routes/index.ts';
import { ways } from './testing/imported.ts';

function survey(text) {
  const { survey, messages } = surveyFile(text);
  expect(messages.filter(({ severity }) => severity === 'error')).toEqual([]);
  return survey;
}
const pairs = (points) => points.map(({ x, y }) => [x, y]);
const likely = (text) => survey(text).paths.filter((path) => path.likely);
const named = (text) => survey(text).paths.map(({ name, likely, points }) => [name, likely, points.length]);
const ROAD = [
  [2, 0],
  [2, 1.5],
  [-3, 1.5],
];

describe('one path, however it is written', () => {
  test.each([
    '[[2,0],[2,1.5],[-3,1.5]]',
    '[2,0],\n[2,1.5],\n[-3,1.5],',
    '[[2,0,0],[2,1.5,0],[-3,1.5,0]]',
    '[[2,0,0],[2,0,1.5],[-3,0,1.5]]',
    '// map\n{"a":{"b":[{"X":2,"Y":0},{"Y":1.5,"X":"2"},{"X":-3,"Y":1.5},]}}',
    '{"waypoints":[{"position":{"x":2,"y":0}},{"position":[2,1.5]},{"pos":"-3,1.5"}]}',
    '{"path":["2,0","(2, 1.5)","{X:-3 Y:1.5}"]}',
    '{"path":"2,0 2,1.5 -3,1.5"}',
    '{"path":[2,0,2,1.5,-3,1.5]}',
    '{"p1":{"col":2,"row":0},"p2":{"col":2,"row":1.5},"p3":{"col":-3,"row":1.5}}',
    '<level><p x="2" y="0"/><p x="2" y="1,5"/><p x="-3" y="1.5"/></level>',
    '<m><path><start x="2" y="0"/><p x="2" y="1.5"/><end x="-3" y="1.5"/></path></m>',
    '<M><V><X>2</X><Y>0</Y></V><V><X>2</X><Y>1.5</Y></V><V><X>-3</X><Y>1.5</Y></V></M>',
    '<XnaContent><Asset><Item>2 0</Item><Item>2 1.5</Item><Item>-3 1.5</Item></Asset></XnaContent>',
    '<XnaContent><Asset Type="Generic:List[Vector2]">2 0 2 1.5 -3 1.5</Asset></XnaContent>',
    '<XnaContent><Asset Type="Vector3[]">2 0 0 2 0 1.5 -3 0 1.5</Asset></XnaContent>',
    '2,0\n2,1.5\n-3,1.5',
    '2 0\n2   1,5\n-3 1,5',
    '2,0; 2,1.5; -3,1.5',
    '1\t2\t0\n2\t2\t1.5\n3\t-3\t1.5',
    'sep=;\nMy map;\n;\nY;X\n0;2\n;\n1,5;2\n1,500;-3\nTotal;1\n',
    '#,"x (cells)",Y\n1,2,0\n3,-3,"1,5"\n2,2,"1,5"',
    'x,y,note\n2,0,"gate (1, 2)"\n2,1.5\n-3,1.5',
    'w.Enqueue(new Vector2(2, 0) * 32);\n// w.Enqueue(new Vector2(9, 9));\nw.Enqueue(new Vector2(2, 1.5f) * 32);\nw.Enqueue(new Vector2(-3, 1.5f) * 32);',
    'new Vector2(2 * TILE, 0)\nnew Vector2(2 * TILE, TILE * 1.5f)\nnew Vector2(-3 * TILE, 1.5F * TILE)',
    'var path: Array[Vector2] = [Vector2i(2, 0), # (7, 7)\n Vector2(y: 1.5, x: 2), Vector2(-3, 1.5)]',
    'Vector3[] p = new Vector3[]\n{ new Vector3(2, 0, 0), /* (1, 1) */ new(2, 0, 1.5f), new Vector3(-3f, 0f, 1.5f) };',
    'p[0] = new PVector(2, 0); p[1] = new PVector(1 + 1, 1.5); p[2] = new PVector(-3, 1.5); size(800, 600);',
    '[(2, 0), (2, 1.5), (-3, 1.5)]',
    '[{x: 2, y: 0}, {x: 2, y: 1.5}, {x: -3, y: 1.5}]',
    'local path = { {x=2, y=0}, -- gate\n {x=2, y=1.5}, {x=-3, y=1.5} }',
    'vec![Vec2::new(2.0, 0.0), Vec2::new(2., 1.5), Vec2::new(-3.0, 1.5)]',
  ])('%j', (text) => {
    expect(likely(text).map(({ points }) => pairs(points))).toEqual([ROAD]);
    expect(survey(text).units).toBe('cells');
  });
});

test.each([
  '{"towers":[[1,1],[2,2]],"paths":[{"name":"north","points":[[0,0],[5,0]]},{"name":"south","x":0,"y":0,"points":[[0,4],[5,4]]}]}',
  '<m><towers><t x="1" y="1"/><t x="2" y="2"/></towers><path name="north"><p>0,0</p><p>5,0</p></path><path name="south"><p>0,4</p><p>5,4</p></path></m>',
  'name,x,y\ntowers,1,1\ntowers,2,2\nnorth,0,0\nnorth,5,0\nsouth,0,4\nsouth,5,4',
  'towers = [(1, 1), (2, 2)]\nnorth = [(0, 0), (5, 0)]\nsouth = [(0, 4), (5, 4)]',
])('names several lists, and does not take towers for a path: %j', (text) => {
  expect(named(text)).toEqual([
    ['towers', false, 2],
    ['north', true, 2],
    ['south', true, 2],
  ]);
});

test.each([
  '[{"x":0,"y":0,"hold":2},{"x":3,"y":0}]',
  '<a><p x="0" y="0" hold="2"/><p x="3" y="0"/></a>',
  'hold,x,y\n2,0,0\n,3,0',
  '[{x: 0, y: 0, hold: 2}, {x: 3, y: 0}]',
])('keeps other values as properties: %j', (text) => {
  expect(likely(text)[0].points).toEqual([
    { x: 0, y: 0, properties: { hold: 2 } },
    { x: 3, y: 0 },
  ]);
});

test('takes units and sizes from the file, or from its numbers', () => {
  expect(survey('-11.5571766,484.972839\n102.754669,484.972839')).toMatchObject({
    units: 'pixels',
    paths: [{ points: [{ x: -11.5571766, y: 484.972839 }, {}] }],
  });
  expect(survey('{"width":800,"height":600,"tileSize":40,"path":[[20,20],[700,20]]}')).toMatchObject({
    units: 'pixels',
    grid: { width: 20, height: 15, tileSize: 40 },
  });
  expect(survey('new Point(2, 0) * 48, new Point(2, 5) * 48')).toMatchObject({
    units: 'cells',
    tileSize: 48,
  });
});

test('what a file states is not called a guess', () => {
  const said = (stated) => importLevel(`{${stated} "path":[[16,16],[400,16]]}`).messages.map(({ text }) => text);
  expect(said('')).toEqual(['Guessed that the points are in pixels.', 'Guessed a tile size of 32 pixels.']);
  expect(said('"units":"px",')).toEqual(['Guessed a tile size of 32 pixels.']);
  expect(said('"units":"px","tileSize":32,')).toEqual([]);
});

test('with only a tile size stated, the grid fits the points in whichever units are chosen', () => {
  const grid = (options) => importLevel('{"tileSize":20,"path":[[10,10],[90,50]]}', options).level.grid;
  expect(grid({ units: 'cells' })).toEqual({ width: 91, height: 51, tileSize: 20 });
  expect(grid({ units: 'pixels' })).toEqual({ width: 5, height: 3, tileSize: 20 });
  expect(grid({ units: 'pixels', tileSize: 10 })).toEqual({ width: 9, height: 5, tileSize: 10 });
});

test.each([
  '[{"x":0,"y":0,"trap":{"damage":2}},{"x":3,"y":0,"trap":[1]}]',
  '[{"position":{"x":0,"y":0},"properties":{"trap":{"damage":2}}},{"position":{"x":3,"y":0}}]',
  '<a><p x="0" y="0"><trap damage="2"/></p><p x="3" y="0"/></a>',
  '[{x: 0, y: 0, trap: {damage: 2}}, {x: 3, y: 0}]',
])('says that what is nested in a point is left out: %j', (text) => {
  const { paths, messages } = survey(text);
  expect(paths[0].points).toEqual([
    { x: 0, y: 0 },
    { x: 3, y: 0 },
  ]);
  expect(messages).toMatchObject([{ text: 'Left out what is nested in these points: "trap".' }]);
});

test.each([
  'S,1.0,0.0,0.0\n0.0,1.0,0.0,0.0\n0.0,1.0,1.0,E',
  'S100\n0100\n011E',
  'S,1,0,0\n0,1,0,0\n0,1,1,E',
  'Level one\ns 0 1 1\n1 0 1 1\n1 0 0 e',
  '{"map":["S100","0100","011E"]}',
  '[[1,1,0,0],[0,1,0,0],[0,1,1,1]]',
  '{"width":4,"tiles":[0,0,1,1,1,0,1,1,1,0,0,0]}',
  '<map><row>1,1,0,0</row><row>0,1,0,0</row><row>0,1,1,1</row></map>',
  'int[,] map = new int[,]\n{\n {1,1,0,0,},\n {0,1,0,0,},\n {0,1,1,1,},\n};',
])('finds the road in a grid: %j', (text) => {
  const {
    layers: [{ cells, tiles }],
    trace,
    paths,
  } = survey(text);
  const road = tiles.find(({ likelyRoad }) => likelyRoad).value;
  expect([...cells].map((cell) => Number(cell === road)).join('')).toBe('110001000111');
  expect(paths).toEqual([]);
  expect(trace).toEqual(
    /^S|"S|\ns/.test(text) ? { starts: [{ x: 0, y: 0 }], exits: [{ x: 3, y: 2 }] } : { starts: [], exits: [] },
  );
});

test('pairs of 0 and 1 are points', () => {
  expect(pairs(likely('0,0\n1,0\n1,1')[0].points)).toEqual([
    [0, 0],
    [1, 0],
    [1, 1],
  ]);
});

test.each([
  ['x;y\n0;0\n1,234;5', 3, '"1,234" could have a thousands mark'],
  ['x,y\n0,0\n1,5,2,5\n3,3', 3, 'has 4 cells, not 2'],
  ['4,5,2,5\n7,5,9,5', 1, 'not clear which numbers'],
  ['x,y\n0,0\n1,one\n2,2', 3, 'holds "one"'],
  ['x,y\n0,0\n1,1\n2,', 4, 'is empty'],
  ['x,y\n0,0\n"1,1\n2,2', 3, 'quote'],
  ['0100\n010\n0110', 2, 'has 3 cells, but the first has 4'],
  ['{"path":[[0,0],[1,1],\n[2,"far"]]}', 2, '"far" cannot be read as a number'],
  ['{"path":[[0,0],[1,1]', 1, 'cut short'],
  ['p = [Vector2(1 * T, 2),\nVector2(3, 4)]', 1, 'multiplied by "T"'],
  ['Dear diary', 1, 'You can import'],
  ['{"name":"x"}', 1, 'You can import'],
  ['(1,'.repeat(100), 1, 'nested past the limit'],
])('refuses %j', (text, line, cause) => {
  expect(surveyFile(text).messages.filter(({ severity }) => severity === 'error')).toEqual([
    expect.objectContaining({ line, text: expect.stringContaining(cause) }),
  ]);
});

test('says that a computed point is left out, and runs nothing', () => {
  const { paths, messages } = survey('p = [Vector2(0, 0),\nVector2(launch(), 2),\nVector2(3, 4)]');
  expect(pairs(paths[0].points)).toEqual([
    [0, 0],
    [3, 4],
  ]);
  expect(messages).toEqual([expect.objectContaining({ line: 2, text: expect.stringContaining('left out') })]);
});

test.each([routesJson, routesXml])('$label comes back in cells with any options', (format) => {
  const { level } = importLevel('2,0\n2,1.5\n7,1.5');
  for (const units of ['cells', 'pixels'])
    for (const origin of ['centre', 'top-left'])
      for (const yAxis of ['down', 'up']) {
        const back = importLevel(format.write({ ...level, routesExport: { units, origin, yAxis } }).text).level;
        expect(back.grid).toEqual(level.grid);
        expect(back.paths.map(({ waypoints }) => pairs(waypoints))).toEqual([
          [
            [2, 0],
            [2, 1.5],
            [7, 1.5],
          ],
        ]);
      }
});

test('a path name typed two ways is one path', () => {
  expect(named('path,x,y\nNorth,0,0\nnorth.,1,0\n,2,0')).toEqual([['North', true, 3]]);
});

test.each([
  '(0,0) (1,0) (1,1)',
  'north,0,0\nnorth,1,0\nnorth,1,1',
  'path = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0)]',
  '{"width":12,"height":8,"path":[[0,0],[1,0],[1,1]]}',
])('whole numbers from 0 to 1 are cells, and no fractions: %j', (text) => {
  expect(ways(text)).toEqual(['0,0 1,0 1,1']);
});
