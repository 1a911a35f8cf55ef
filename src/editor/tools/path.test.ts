import { describe, expect, test } from 'vitest';
import { TestEditor } from '../testing/TestEditor.ts';

const withRoad = () => new TestEditor().draw([0, 0], [4, 0], [8, 0], [8, 4]).press('P');
const tagAt = (editor: TestEditor, cell: [number, number]) =>
  editor.feedbackAt(cell).marks.find((mark) => mark.kind === 'ring')?.label;

describe('says what a click will do, then does it', () => {
  test.each([
    [
      'Extend',
      [
        [8, 4],
        [8, 7],
      ],
      ['0,0 4,0 8,0 8,4 8,7'],
    ],
    [
      'Extend',
      [
        [0, 0],
        [-2, 0],
        [-2, 3],
      ],
      ['-2,3 -2,0 0,0 4,0 8,0 8,4'],
    ],
    [
      'Fork',
      [
        [4, 0],
        [4, 3],
      ],
      ['0,0 4,0>4,3 8,0 8,4', '4,3'],
    ],
    [
      'Fork',
      [
        [2, 0],
        [2, 3],
      ],
      ['0,0 2,0>2,3 4,0 8,0 8,4', '2,3'],
    ],
    [
      'Fork',
      [
        [4, 0],
        [8, 4],
      ],
      ['0,0 4,0>8,4 8,0 8,4'],
    ],
  ])('%s along %j', (tag, cells, sketch) => {
    const editor = withRoad();
    expect(tagAt(editor, cells[0])).toBe(tag);
    expect(editor.click(...cells).press('Enter').sketch).toEqual(sketch);
  });

  test.each([
    ['Merge', [[4, 5]], [4, 0], ['0,0 4,0 8,0 8,4', '4,5>4,0']],
    ['Merge', [[4, 2]], [8, 2], ['0,0 4,0 8,0 8,2 8,4', '4,2>8,2']],
    [
      'Loop',
      [
        [8, 4],
        [0, 4],
      ],
      [0, 0],
      ['0,0 4,0 8,0 8,4 0,4>0,0'],
    ],
    [
      'Loop',
      [
        [0, 0],
        [0, 4],
      ],
      [8, 4],
      ['0,4 0,0 4,0 8,0 8,4>0,4'],
    ],
  ])('%s after %j', (tag, cells, last, sketch) => {
    const editor = withRoad().click(...cells);
    expect(tagAt(editor, last)).toBe(tag);
    expect(editor.click(last).sketch).toEqual(sketch);
    expect(editor.state.drawing).toBeNull();
  });
});

test('Alt crosses a waypoint without joining it', () => {
  const editor = withRoad().click([4, 3]);
  editor.holding({ alt: true }, () => editor.click([4, 0])).click([4, -3]);
  expect(editor.sketch).toEqual(['0,0 4,0 8,0 8,4', '4,3 4,0 4,-3']);
});

test.each([[[2, 0]], [[4, 0]], [[3, 6]]])('a drawing given up at its first point %j leaves nothing', (cell) => {
  expect(withRoad().click(cell).press('Escape').sketch).toEqual(['0,0 4,0 8,0 8,4']);
});

test('Backspace while extending stops at the old end', () => {
  const editor = withRoad().click([8, 4], [8, 7]).press('Backspace', 'Backspace');
  expect(editor.sketch).toEqual(['0,0 4,0 8,0 8,4']);
});

test('a wobbly stroke becomes its corners, in one undo step, and joins what it ends on', () => {
  const editor = withRoad();
  const wobble = (i: number) => Math.sin(i * 1.7) * 0.2;
  const down = Array.from({ length: 30 }, (_, i) => [4 + wobble(i), (i * 4) / 29] as const);
  const across = Array.from({ length: 30 }, (_, i) => [4 + (i * 4) / 29, 4 + wobble(i)] as const);
  editor.drag([4, 0], ...down, ...across, [8, 4]);
  expect(editor.sketch).toEqual(['0,0 4,0>4,4 8,0 8,4', '4,4>8,4']);
  expect(editor.press('Mod+Z').sketch).toEqual(['0,0 4,0 8,0 8,4']);
});

test.each([
  ['1', '1,2'],
  ['2', '1.5,2.5'],
  ['3', '1.5,2'],
  ['4', '1.37,2.12'],
])('snap mode %s puts a click at %s', (key, sketch) => {
  expect(new TestEditor().press('P', key).click([1.371, 2.119]).sketch).toEqual([sketch]);
});

test('Shift keeps a leg straight', () => {
  const editor = new TestEditor().press('P').click([1, 1]);
  expect(editor.holding({ shift: true }, () => editor.click([6, 3])).sketch).toEqual(['1,1 6,1']);
});

test('the keyboard alone draws a path', () => {
  const editor = new TestEditor().press(
    'P',
    'ArrowRight',
    'Enter',
    'Shift+ArrowRight',
    'Enter',
    'ArrowUp',
    'Enter',
    'Enter',
  );
  expect(editor.sketch).toEqual(['0,6 5,6 5,5']);
  expect(editor.state.drawing).toBeNull();
});
