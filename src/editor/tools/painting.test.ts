import { expect, test } from 'vitest';
import { newLevel } from '../../level/create.ts';
import { findProblems } from '../../level/problems/index.ts';
import { TestEditor } from '../testing/TestEditor.ts';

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
