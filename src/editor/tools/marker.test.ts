import { expect, test } from 'vitest';
import { at, levelOf } from '../../level/problems/testing/levels.ts';
import { TestEditor } from '../testing/TestEditor.ts';

const slot = (x: number, y: number, more = {}) => at(x, y, { kind: 'slot', ...more });
const ZONE = at(5.5, 4.5, { id: 'zone', kind: 'zone', width: 10, height: 8 });

function editorOf(markers: object[], more = {}, paths = []) {
  return new TestEditor(levelOf(paths, { grid: { width: 20, height: 12 }, markers, ...more }));
}
const sketch = ({ level }: TestEditor) =>
  level.markers.map(({ kind, x, y, width, height }) => `${kind} ${x},${y} ${width}x${height}`);

test('a click places a point and a drag a rectangle of whole cells, each as one undo step', () => {
  const editor = editorOf(undefined).press('D').click([2.2, 2.9]);
  editor.set({ markerKind: 'zone' });
  editor.drag([8.3, 6], [5, 4.8]);
  expect(sketch(editor)).toEqual(['slot 2,3 0x0', 'zone 6.5,5.5 4x2']);
  editor.run('undo', 'undo');
  expect(editor.level.markers).toBeUndefined();
});

test('only a marker of the same kind is in the way of a new one', () => {
  const editor = editorOf([slot(2, 2)])
    .press('D')
    .click([2, 2], [2.55, 2.45]);
  editor.set({ markerKind: 'base' });
  expect(sketch(editor.click([2, 2]))).toEqual(['slot 2,2 0x0', 'slot 3,2 0x0', 'base 2,2 0x0']);
});

test('a zone leaves clicks and boxes to what is inside it', () => {
  const inner = at(8, 6, { id: 'inner', kind: 'base', width: 3, height: 3 });
  const editor = editorOf([slot(3, 3, { id: 'a' }), slot(4, 3, { id: 'b' }), inner, ZONE], {}, [[at(2, 6), at(5, 6)]]);
  const picked = (x: number, y: number) => editor.press('Escape').click([x, y]).state.selection.ids;
  expect([picked(3, 3), picked(3.5, 6), picked(8, 6), picked(6, 2), picked(0.5, 3)].flat()).toEqual([
    'a',
    'A',
    'inner',
    'zone',
    'zone',
  ]);
  const { level } = editor.press('Escape');
  expect(editor.drag([2, 2], [5, 4]).state.selection.ids).toEqual(['a', 'b']);
  expect(editor.level).toBe(level);
});

test('a rectangle keeps its sides on the grid as it is moved, turned and resized', () => {
  const editor = editorOf([at(2.5, 2, { kind: 'base', width: 2, height: 1 })]);
  expect(sketch(editor.drag([2.5, 2], [4.7, 3.1]))).toEqual(['base 4.5,3 2x1']);
  expect(sketch(editor.run('rotate'))).toEqual(['base 4,3.5 1x2']);
  expect(sketch(editor.drag([4.5, 4.5], [7.4, 5.6]))).toEqual(['base 5.5,4 4x3']);
  expect(sketch(editor.drag([3.5, 4], [12, 9]))).toEqual(['base 7,4 1x3']);
  expect(sketch(editor.run('duplicate', 'mirrorMapX'))).toEqual(['base 7,4 1x3', 'base 11,5 1x3']);
});
