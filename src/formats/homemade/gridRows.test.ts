import { expect, test } from 'vitest';
import { importLevel } from '../index.ts';

const errors = (text: string) => importLevel(text).messages.filter(({ severity }) => severity === 'error');
const rows = (text: string) => importLevel(text).level?.tiles.rows;

test.each([
  ['0,0,0,0,0\nS,1,1,,0\n0,0,1,1,E\n', 2, 'Cell 4 of row 2'],
  ['0;0;0;0;0\nS;1;1;"";0\n0;0;1;1;E', 2, 'Cell 4 of row 2'],
  ['0\t0\t0\t0\t0\nS\t1\t1\t0\t0\n\t0\t1\t1\tE', 3, 'Cell 1 of row 3'],
  ['0,0,0,0,\nS,1,1,0,0\n0,0,1,1,E', 1, 'Cell 5 of row 1'],
  // As many values in every row, which would otherwise close up unnoticed.
  ['0,,0,0,0\nS,1,1,,0\n,0,1,1,E', 1, 'Cell 2 of row 1'],
  ['S,1,,,\n,1,1,,\n,,1,1,E', 1, 'Cell 3 of row 1'],
  ['[[0,0,0,0,0],\n[1,1,1,null,0],\n[0,0,1,1,1]]', 2, 'Cell 4 of row 2'],
  ['[[0,0,0,0,0],\n[1,1,1,"",0],\n[0,0,1,1,1]]', 2, 'Cell 4 of row 2'],
])('an empty cell is named: %j', (text, line, cell) => {
  expect(errors(text)).toMatchObject([{ line, text: expect.stringContaining(`${cell} of the grid is empty`) }]);
});

test.each([
  ',S,1,0,0,,\n,0,1,0,0,,\n,0,1,1,E,,',
  'S,1,0,0,\n0,1,0,0,\n0,1,1,E',
  'S,1,0,0\n,0,1,0,0\n,0,1,1,E',
  '|S|1|0|0|\n|0|1|0|0|\n|0|1|1|E|',
  'S\t1\t0\t0\n\t0\t1\t\t0\t0\n0\t1\t1\tE',
  '4,3,,\nS,1,0,0\n0,1,0,0\n0,1,1,E',
])('margins and loose delimiters are no empty cells: %j', (text) => {
  expect(rows(text)).toEqual(['##..', '.#..', '.###']);
});

const run = (first: number) => Array.from({ length: 10 }, (_, i) => first + i);
const MANY = [run(2), run(12), Array(10).fill(1), run(12), run(2), run(12)];

test.each([
  MANY.join('\n'),
  JSON.stringify({ map: MANY }),
  JSON.stringify({ width: 10, tiles: MANY.flat() }),
  `<map>${MANY.map((row) => `<row>${row.join()}</row>`).join('')}</map>`,
  `<map>\n${MANY.join('\n')}\n</map>`,
  `int[,] map = {${MANY.map((row) => `{${row.join()}}`).join()}};`,
])('a grid of too many values names the limit: %#', (text) => {
  expect(errors(text)).toMatchObject([{ text: expect.stringContaining('past the limit of 16 different values') }]);
});

test.each([
  ['0,0,0,0,0\n1024,1024,1024,1024,1024\n0,0,0,0,0', '"1024" is past the limit of three digits'],
  ['1,2,3,4,5\n6,7,8,9,9', '9 different values are too many for 10 cells'],
  ['a,b,c,d,e\n1,2,3,4,5\n6,7,8,9,9', 'not clear which numbers'],
  ['S100\n0100\n01', 'has 2 cells, but the first has 4. The file may be cut short'],
])('%j is refused for its true cause', (text, cause) => {
  expect(errors(text)).toMatchObject([{ text: expect.stringContaining(cause) }]);
});

test('a path beside a grid that cannot be read still comes in', () => {
  const { level } = importLevel(JSON.stringify({ map: MANY, path: ['0,2', '9,2'] }));
  expect(level.paths[0].waypoints).toHaveLength(2);
});
