import fc from 'fast-check';
import { expect, test } from 'vitest';
import { importLevel } from '../../index.ts';
import { said, ways } from '../testing/imported.ts';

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
])('among many tile numbers, the road is the one that connects: %#', (text) => {
  expect(ways(text)).toEqual(['0,2 9,2']);
});

test.each([
  ['oo..~~oo\n~~oo..~~\n..~~oo..\noo..~~oo\n~~oo..~~\n..~~oo..', 'no kind of cell forms a road'],
  ['0,0,0,0\nS,1,1,0\n0,0,1,E,0', 'has 5 cells, but the first has 4'],
  ['1,2,3,4,5\n6,7,8,9,9', '9 different values are too many for 10 cells'],
  ['a,b,c,d,e\n1,2,3,4,5\n6,7,8,9,9', 'not clear which numbers'],
  ['S100\n0100\n01', 'has 2 cells, but the first has 4. The file may be cut short'],
])('%j is refused for its true cause', (text, cause) => {
  expect(errors(text)).toMatchObject([{ text: expect.stringContaining(cause) }]);
});

test('a path beside a grid that cannot be read still comes in', () => {
  const { level } = importLevel(JSON.stringify({ map: [run(2), run(12)], path: ['0,2', '9,2'] }));
  expect(level.paths[0].waypoints).toHaveLength(2);
});

test('a start or an exit alone on its line is a row of the grid', () => {
  expect(ways('    S\n    #\n#####\n#\n######\n     E\n')).toEqual(['4,0 4,2 0,2 0,4 5,4 5,5']);
});

const ROAD = '0,1 3,1 3,3 6,3';
const BACKWARDS = '6,3 3,3 3,1 0,1';
const PLAN = ['.......', 'S###...', '...#...', '...###E', '.......'];
/** The plan with other symbols for ground, road, start and exit. */
const cellsOf = (symbols: string | string[]) =>
  PLAN.map((row) => Array.from(row, (cell) => Array.from(symbols)['.#SE'.indexOf(cell)]));
const drawn = (symbols: string) => cellsOf(symbols).map((row) => row.join(''));

const SYMBOLS = ['.#SE', '#.SE', '# SE', ' #SE', '0123', '1023', 'GPAB', 'x-sg', '🟩🟫SE', '█·*@'];
const SYNTAXES: Record<string, (symbols: string) => string> = {
  text: (symbols) => drawn(symbols).join('\n'),
  'text among sections': (symbols) =>
    `[about]\ntitle = Ford (2, 3)\n\n[level]\n${drawn(symbols).join('\r\n')}\n\n[shop]\nsling 25`,
  'rows in JSON': (symbols) => JSON.stringify({ rows: drawn(symbols) }),
  'cells in JSON': (symbols) => JSON.stringify(cellsOf(symbols)),
  'one line in JSON': (symbols) => JSON.stringify({ maps: [{ cols: 7, cells: drawn(symbols).join('') }] }),
  'rows in code': (symbols) => `String[] map = {"${drawn(symbols).join('",\n"')}"};`,
  'a Python text': (symbols) => `MAP = """\n    ${drawn(symbols).join('\n    ')}\n"""`,
  'a Lua long string': (symbols) => `local map = [[\n${drawn(symbols).join('\n')}\n]]`,
  'a template': (symbols) => `const map = \`\n${drawn(symbols).join('\n')}\`;`,
  'one run in code': (symbols) => `const COLS = 7;\nconst map = ${JSON.stringify(cellsOf(symbols).flat())};`,
};

test.each(Object.keys(SYNTAXES))('any symbols give the same road as %s', (syntax) => {
  for (const symbols of SYMBOLS) {
    // Where the ground is spaces, the empty first row is not there to be seen.
    const [way] = ways(SYNTAXES[syntax](symbols));
    expect([symbols, way]).toEqual([symbols, symbols[0] === ' ' && way?.startsWith('0,0') ? '0,0 3,0 3,2 6,2' : ROAD]);
  }
});

test('ends that are not named are said to be a guess', () => {
  expect(said(drawn('0132').join('\n'))).toContain('Guessed that "2" marks the start and "3" marks the exit');
  expect(ways(drawn('0132').join('\n'))).toEqual([BACKWARDS]);
  expect(said(drawn('01SE').join('\n'))).not.toContain('Guessed');
});

test.each([
  `# 3 = enemy start, 2 = end of the path\n\n${drawn('0132').join('\n')}`,
  JSON.stringify({ legend: { 3: 'spawn', 2: { type: 'base' } }, map: drawn('0132') }),
  JSON.stringify({ symbols: { start: 'b', goal: 'a' }, map: drawn('.#ba') }),
  `enum Tile { Grass = 0, Path = 1, Exit = 2, Spawn = 3 }\nconst map = [[${cellsOf('0132').join('],[')}]];`,
  JSON.stringify(cellsOf(['Grass', 'Dirt', 'Entrance', 'Castle'])),
  cellsOf(['Tile.Grass', 'Tile.Road', 'Tile.Start', 'Tile.End']).join('\n'),
])('a legend names the ends: %#', (text) => {
  expect(ways(text)).toEqual([ROAD]);
  expect(said(text)).not.toContain('Guessed');
});

test('a legend tells a road from a river, and without one the guess is called weak', () => {
  const map = '.......\n~~~~~~~\n.......\n=======\n.......';
  expect(ways(`Key: '=': road\n\n${map}`)).toEqual(['0,3 6,3']);
  expect(said(map)).toContain('weak guess');
});

test.each([
  ['straight and corner tiles', '0000000\n4446000\n0005000\n0007444\n0000000'],
  ['a river with a bridge, where the road is 0', '1411111\n0500111\n1410111\n1410000\n1411111'],
  ['a bridge', '0300000\n1411000\n0301000\n0301111\n0300000'],
  ['a maze with dead ends', '#######\nS   # #\n# # # #\n# #   E\n#######'],
  ['a maze with numbered gates', '1111111\n2000101\n1010101\n1010003\n1111111'],
  [
    'rows with labels',
    `[map]\n${drawn('01SE')
      .map((row, y) => `row${y}=${row}`)
      .join('\n')}`,
  ],
  ['YAML', `name: Ford\nmap:\n  - "${drawn('.#SE').join('"\n  - "')}"`],
  ['a size above one line', '7 5\n00000001111000000100000011110000000'],
])('finds the road in %s', (_, text) => {
  expect(ways(text)).toEqual([ROAD]);
});

test.each(['>v<^', '→↓←↑', 'RDLU', 'ESWN'])('follows the arrows %s through a merge and beside themselves', (arrows) => {
  const text = '..v..\n>>>>v\n.v<<<\n.v...'.replace(/[>v<^]/g, (arrow) => arrows['>v<^'.indexOf(arrow)]);
  const { paths } = importLevel(text).level;
  expect(ways(text)).toEqual(['2,0 2,1 4,1 4,2 1,2 1,3', '0,1']);
  expect(paths[1].waypoints[0].links).toEqual([{ to: paths[0].waypoints[1].id, weight: 1 }]);
});

test.each([
  ['only at the corners', '0000000\n111v000\n0001000\n000>111', ROAD],
  ['between marks', '.......\nS>>v...\n...v...\n...>>>E', ROAD],
  ['from the first character on', '<<<<...\n...^...\n...^<<<', '6,2 3,2 3,0 0,0'],
  ['in one straight line', '.....\n.<<<<\n.....', '4,1 1,1'],
  ['round a loop', '>>v..\n^.v..\n^<<..', '2,0 2,2 0,2 0,0'],
])('follows arrows %s', (_, text, way) => {
  expect(ways(text).map((found) => found.split(' ').toSorted())).toEqual([way.split(' ').toSorted()]);
});

test.each([
  JSON.stringify({ start: { x: 6, y: 3 }, end: [0, 1], map: cellsOf('0111') }),
  `SPAWN = (6, 3)\nBASE_POS = (0, 1)\nMAP = ${JSON.stringify(cellsOf('0111'))}`,
])('points beside a grid give its ends: %#', (text) => {
  expect(ways(text)).toEqual([BACKWARDS]);
  expect(said(text)).not.toMatch(/Guessed|Left out/);
});

test('several grids are levels to pick from', () => {
  const text = `Level 1\n${drawn('.#SE').join('\n')}\n\nLevel 2\n${drawn('.#ES').join('\n')}`;
  expect(said(text)).toContain('Left out the level "Grid 2"');
  expect(ways(text, { pick: ['Grid 2'] })).toEqual([BACKWARDS]);
});

test('a short stretch of another tile in the middle of a road is no exit', () => {
  expect(ways('1111111\n0006111\n1117111\n1117111\n1116000\n1111111')).toEqual(['0,1 3,1 3,4 6,4']);
});

test('a road that shares a bridge with a river is a weak guess', () => {
  const map = ['###~###', '..#~###', '#.#~###', '#..=...', '###~###', '###~###', '###~###'];
  expect(said(map.join('\n'))).toContain('weak guess');
});

test('two grids of one width are parted by an empty line', () => {
  const text = `${drawn('.#SE').join('\n')}\n\n${drawn('.#ES').join('\n')}`;
  expect(ways(text, { pick: ['Grid 2'] })).toEqual([BACKWARDS]);
});

test('the walls of a maze with no marks are no road', () => {
  expect(ways('1111111\n0000101\n1010101\n1010000\n1111111')).toEqual([ROAD]);
});

test('a grid with no road gives its tiles and no path', () => {
  const text = '00000000\n01000100\n00000000\n00010001\n00000000';
  expect(ways(text)).toEqual([]);
  expect(said(text)).toContain('No kind of cell in the grid forms a road');
});

test('a path that only fits the grid as rows and columns is told of', () => {
  const text = JSON.stringify({
    map: drawn('0111'),
    path: [
      [1, 0],
      [1, 3],
      [3, 3],
      [3, 6],
    ],
  });
  expect(said(text)).toContain('may be a row and a column');
});

test('no sentences are a grid', () => {
  const lines = fc.array(fc.lorem({ maxCount: 4 }), { minLength: 3, maxLength: 8 });
  fc.assert(
    fc.property(
      lines,
      (text) => !importLevel(text.join('\n')).level?.tiles && !importLevel(JSON.stringify(text)).level,
    ),
    { seed: 16, numRuns: 60 },
  );
});

test('a crossroads gets a warning, and arrows at the corners lead across it', () => {
  expect(said('...###..\n...#.#..\nS#####..\n...#....\n...####E')).toContain('crossroads at (3, 2)');
  expect(ways('...v#<..\n...#.#..\nS####^..\n...#....\n...>###E')).toEqual(['0,2 5,2 5,0 3,0 3,4 7,4']);
});
