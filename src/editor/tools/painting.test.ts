import { expect, test } from 'vitest';
import { newLevel } from '../../level/create.ts';
import { findProblems } from '../../level/problems/index.ts';
import { TestEditor } from '../testing/TestEditor.ts';
import { GRASS, STARTER_TILE_TYPES } from '../../level/edits/tiles.ts';
import { applyFix } from '../problems.ts';

const small = () => new TestEditor({ ...newLevel(), grid: { width: 5, height: 3, tileSize: 32 } });

test('a fast stroke has no gaps, even when it leaves the map', () => {
  const editor = small().press('B').drag([0, 0], [4, 2], [1e6, 2]);
  expect(editor.level.tiles.rows).toEqual(['##   ', ' ### ', '   ##']);
  expect(editor.state.past).toHaveLength(1);
});

test('rectangle, fill, erase and pick', () => {
  const editor = small().press('R').drag([2, -1], [2, 5]);
  editor.set({ brush: '~' });
  editor.press('F').click([0, 0]).press('E').click([0, 1]).press('I').click([2, 0], [4, 1]);
  expect(editor.level.tiles.rows).toEqual(['~~#  ', ' ~# #', '~~#  ']);
});

test('the road is painted under a path, repainted when it moves, and traced back', async () => {
  const editor = small().draw([0, 0], [2, 0], [2, 2], [4, 2]).run('paintRoad');
  expect(editor.level.tiles.rows).toEqual(['###..', '..#..', '..###']);
  editor.drag([2, 1], [3, 1]).run('repaintRoad');
  expect(editor.level.tiles.rows).toEqual(['####.', '...#.', '...##']);
  await editor.press('Mod+A', 'Delete').run('traceRoad').idle();
  expect(editor.sketch).toEqual(['0,0 3,0 3,2 4,2']);
  expect(findProblems(editor.level)).toEqual([]);
});

test('a lake closes again when the road moves off it, and the designer is told when it is covered', () => {
  const editor = small().draw([0, 1], [4, 1]).run('paintRoad');
  editor.set({ brush: '~' });
  editor.press('R').drag([1, 0], [2, 2]).press('V').run('repaintRoad');
  expect(editor.chrome.getState().notice.text).toBe('The road now runs over Water.');
  editor.drag([3, 1], [3, 9]).run('repaintRoad');
  expect(editor.level.tiles.rows).toEqual(['.~~..', '.~~..', '.~~..']);
});

test('on a bare map the road goes under every path, whichever is selected', () => {
  const editor = small().draw([0, 0], [4, 0]).draw([0, 2], [4, 2]).click([0, 2]).run('paintRoad');
  expect(editor.level.tiles.rows).toEqual(['#####', '.....', '#####']);
});

const BRIDGE = { symbol: '=', name: 'Bridge', walkable: true, buildable: false };
function painted(rows: string[], types = [...STARTER_TILE_TYPES, BRIDGE]) {
  return new TestEditor({
    ...newLevel(),
    grid: { width: rows[0].length, height: rows.length, tileSize: 32 },
    tiles: { types, rows },
  });
}

test.each([
  ['listed after the road', [...STARTER_TILE_TYPES, BRIDGE]],
  ['listed before the road', [BRIDGE, ...STARTER_TILE_TYPES]],
  ['that can be built on', [...STARTER_TILE_TYPES, { ...BRIDGE, buildable: true }]],
  ['on walkable grass', [{ ...GRASS, walkable: true }, ...STARTER_TILE_TYPES.slice(1), BRIDGE]],
])('no way of laying road covers a bridge %s', (_, types) => {
  for (const command of ['paintRoad', 'repaintRoad']) {
    const editor = painted(['..~..', '..=..', '..~..'], types).draw([0, 1], [4, 1]).run(command);
    expect(editor.level.tiles.rows).toEqual(['..~..', '##=##', '..~..']);
  }
});

test('the fix for one leg paves that leg alone', () => {
  const { level } = painted(['..=..', '.....', '.....']).draw([0, 0], [4, 0], [4, 2]);
  const [first] = findProblems(level);
  expect(first.fix.apply(level).tiles.rows).toEqual(['##=##', '.....', '.....']);
});

// prettier-ignore
const WIDE = [
  '........',
  '#####...',
  '#####...',
  '...##...',
  '...##...',
  '...#####',
  '...#####',
];

test.each([0, 0.5, 1])('repainting leaves a wide road as it is, with the path %d cells across it', (by) => {
  const editor = painted(WIDE)
    .press('3')
    .draw([0, 1 + by], [3 + by, 1 + by], [3 + by, 5 + by], [7, 5 + by]);
  expect(editor.run('repaintRoad').level.tiles.rows).toEqual(WIDE);
});

test('a wide road moves with its path, and stays wide', () => {
  const editor = painted(['######', '######', '......', '......', '......']).draw([0, 4], [5, 4]);
  expect(editor.run('repaintRoad').level.tiles.rows).toEqual(['......', '......', '......', '######', '######']);
});

test('tracing again adds only road that has no path, and says what it left', async () => {
  const editor = painted(WIDE);
  await editor.run('traceRoad').idle();
  const { paths } = editor.run('smooth').level;
  await editor.run('traceRoad').idle();
  expect(editor.level.paths).toBe(paths);
  expect(editor.chrome.getState().notice.text).toBe(
    'Left alone the road under Road. To trace it afresh, delete that path first.',
  );
  await editor.press('B').drag([7, 0], [7, 3]).run('traceRoad').idle();
  expect(editor.sketch.slice(1)).toEqual(['7,0 7,3']);
});

test('a path that only crosses a road does not keep it from being traced', async () => {
  const editor = painted(['.....', '.....', '#####', '.....', '.....']).draw([2, 0], [2, 4]);
  await editor.run('traceRoad').idle();
  expect(editor.sketch).toEqual(['2,0 2,4', '0,2 4,2']);
});

test('a wide stretch of a narrow road stays wide when its leg moves', () => {
  const rows = ['##########', '#.........', '#.........', '#.........', '#.........', '#.######..', '#.######..'];
  const editor = painted(rows).draw([9, 0], [0, 0], [0, 6]).draw([2, 3], [7, 3]).run('repaintRoad');
  expect(editor.level.tiles.rows.slice(2)).toEqual([
    '########..',
    '########..',
    '#.........',
    '#.........',
    '#.........',
  ]);
});

test('a fix says what it paved over', () => {
  const editor = painted(['..~..']).draw([0, 0], [4, 0]);
  applyFix(editor, findProblems(editor.level)[0].fix);
  expect(editor.chrome.getState().notice.text).toBe('The road now runs over Water.');
});

test.each([
  ['Bridge', ['0,1 6,1'], 'Traced 1 path.'],
  ['Plot', ['0,1 2,1', '4,1 6,1'], 'Did not take Plot for road, as it is buildable.'],
])('tracing across a buildable tile named %s', async (name, sketch, text) => {
  const editor = painted(
    ['.......', '###=###', '.......'],
    [...STARTER_TILE_TYPES, { ...BRIDGE, name, buildable: true }],
  );
  await editor.run('traceRoad').idle();
  expect([editor.sketch, editor.chrome.getState().notice.text]).toEqual([sketch, expect.stringContaining(text)]);
});

test('a wide road goes straight on to a moved leg, and leaves no stub of the old one', () => {
  const rows = [
    '########....',
    '########....',
    '......##....',
    '......##....',
    '......##....',
    '......######',
    '......######',
  ];
  const editor = painted(rows).draw([0, 0], [6, 0], [6, 5], [11, 5]).drag([6, 3], [10, 3]).run('repaintRoad');
  expect(editor.level.tiles.rows).toEqual([
    '###########.',
    '###########.',
    '.........##.',
    '.........##.',
    '.........##.',
    '.........###',
    '.........###',
  ]);
});
