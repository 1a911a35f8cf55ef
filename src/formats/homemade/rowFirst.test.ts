import { expect, test } from 'vitest';
import { said, ways } from './testing/imported.ts';

const PAIRS = '[[1, 0], [1, 6], [4, 11]]';
const AS_WRITTEN = '1,0 1,6 4,11';

test.each([
  `# waypoints as (row, col)\nPATH = ${PAIRS}`,
  `COLS = 12\nROWS = 6\nPATH = ${PAIRS}  # row/column`,
  `/* [y, x] */\nconst path = ${PAIRS};`,
  `{ "order": "row,col", "path": ${PAIRS} }`,
])('a note that the row comes first is obeyed: %j', (text) => {
  expect(ways(text)).toEqual(['0,1 6,1 11,4']);
  expect(said(text)).toContain('first number was read as y');
  expect(said(text)).not.toContain('may be rows');
});

test.each([
  `GRID_COLS = 12\nGRID_ROWS = 6\nPATH = ${PAIRS}`,
  `{ "width": 12, "height": 6, "path": ${PAIRS} }`,
  `PATH = ${PAIRS}\nfor row, col in PATH:\n    draw(row, col)`,
  `# from (row, col) to (x, y)\nPATH = ${PAIRS}`,
])('a weaker sign gets a warning: %j', (text) => {
  expect(ways(text)).toEqual([AS_WRITTEN]);
  expect(said(text)).toContain('may be rows and columns');
});

test.each([
  '// (row, col)\nconst path = [{ row: 0, col: 1 }, { row: 6, col: 1 }, { row: 11, col: 4 }];',
  '{ "order": "row,col", "path": [{ "x": 1, "y": 0 }, { "x": 1, "y": 6 }, { "x": 4, "y": 11 }] }',
  '<!-- row, col --><path><p x="1" y="0"/><p x="1" y="6"/><p x="4" y="11"/></path>',
  'row,col\n0,1\n6,1\n11,4',
])('points that name their axes are never swapped: %j', (text) => {
  expect(ways(text)).toEqual([AS_WRITTEN]);
  expect(said(text)).not.toContain('column');
});
