import { expect, test } from 'vitest';
import { newLevel } from '../level/create.ts';
import { Document } from './Document.ts';
import { advance, seek, stepTicks, timeOf } from './playback.ts';
import { TestEditor } from './testing/TestEditor.ts';
import { patchItems } from '../level/edits/items.ts';

const withRoad = () => new TestEditor().draw([0, 0], [4, 0], [4, 4]);

test('the first path of a new level is walked at once', () => {
  const editor = withRoad();
  expect(editor.level.waves[0].groups[0].path).toBe(editor.level.paths[0].id);
  expect(editor.state.playing).toBe(true);
});

test('a drag is one undo step, and one that ends where it began is none', () => {
  const editor = withRoad();
  const steps = editor.state.past.length;
  editor.drag([4, 4], [6, 6], [4, 4]);
  expect(editor.state.past).toHaveLength(steps);
  editor.drag([4, 4], [5, 5], [6, 6], [7, 7]);
  expect(editor.state.past).toHaveLength(steps + 1);
  expect(editor.press('Mod+Z').sketch).toEqual(['0,0 4,0 4,4']);
  expect(editor.press('Mod+Y').sketch).toEqual(['0,0 4,0 7,7']);
});

test.each(['Escape', 'Mod+Z', 'P'])(
  '%s in mid-drag puts the waypoint back, and the rest of the drag does nothing',
  (key) => {
    const editor = withRoad();
    const { level, past } = editor.state;
    editor.down([4, 4]).move([6, 6]).press(key).move([8, 8]).up([8, 8]);
    expect(editor.level).toBe(level);
    expect(editor.state.past).toBe(past);
  },
);

test('Backspace never eats into an earlier path', () => {
  const editor = withRoad().press('P').click([0, 7], [3, 7]).press('Backspace', 'Backspace', 'Backspace', 'Backspace');
  expect(editor.sketch).toEqual(['0,0 4,0 4,4']);
});

test('nor into the one that was drawn just before, or is being extended', () => {
  const editor = new TestEditor().press('P').click([0, 0], [4, 0]).press('Enter');
  for (const start of [
    [0, 7],
    [4, 0],
  ])
    editor.click(start, [6, 7]).press('Backspace', 'Backspace', 'Backspace', 'Backspace');
  expect(editor.sketch).toEqual(['0,0 4,0']);
});

test('an edit that would pass a limit is refused by name', () => {
  const editor = withRoad();
  editor.edit('Grow', (level) => patchItems(level, 'group', ['g1'], { count: 600_000 }));
  editor.select('wave', ['w1']);
  expect(editor.run('duplicate').level.waves).toHaveLength(1);
  expect(editor.chrome.getState().notice.text).toContain('limit of 1,000,000 enemies');
});

test('edits with one merge key are one undo step', () => {
  const editor = new TestEditor();
  for (const name of ['a', 'ab', 'abc']) editor.edit('Rename', (level) => ({ ...level, name }), { mergeKey: 'name' });
  expect(editor.press('Mod+Z').level.name).toBe('Untitled level');
});

test('stepping lands on whole ticks both ways', () => {
  const editor = withRoad();
  seek(editor, 0.505);
  stepTicks(editor, 1);
  expect(timeOf(editor)).toBe(31 / 60);
  for (let i = 0; i < 500; i++) stepTicks(editor, 1);
  for (let i = 0; i < 500; i++) stepTicks(editor, -1);
  expect(timeOf(editor)).toBe(31 / 60);
});

test('playback follows the chosen speed and starts over at the end', () => {
  const editor = withRoad().press('>');
  advance(editor, 6);
  expect(timeOf(editor)).toBe(12);
  advance(editor, 1);
  expect(timeOf(editor)).toBe(0);
});

test('an edit from outside reaches subscribers together with the selection and drawing that it ends', () => {
  const editor = new TestEditor().press('P').click([0, 0], [4, 0]);
  const { selection } = editor.state;
  const seen = [];
  editor.store.subscribe((now) => seen.push([now.level.paths.length, now.selection.kind, now.drawing !== null]));
  editor.document.edit('Clear', (level) => ({ ...level, paths: [] }));
  expect(seen).toEqual([
    [1, 'waypoint', true],
    [0, 'level', false],
    [0, 'level', false],
  ]);
  editor.document.undo();
  expect(editor.state).toMatchObject({ selection, drawing: null });
});

test('a document that was put away keeps its history, drops its gesture and no longer reaches the view', () => {
  const editor = withRoad().down([4, 4]).move([6, 6]);
  const first = editor.document;
  editor.open(new Document(newLevel()));
  const { state } = editor;
  first.edit('Rename', (level) => ({ ...level, name: 'away' }));
  expect(editor.state).toBe(state);
  expect(editor.up([6, 6]).state.past).toEqual([]);
  editor.open(first);
  expect(editor.level.name).toBe('away');
  expect(editor.sketch).toEqual(['0,0 4,0 4,4']);
  expect(editor.press('Mod+Z', 'Mod+Z').sketch).toEqual(['0,0 4,0']);
});

test('the chrome changes without waking the map, and a new step ends a notice', () => {
  const editor = withRoad();
  const { state } = editor;
  editor.run('theme', 'palette').notify('Hello');
  expect(editor.state).toBe(state);
  expect(editor.chrome.getState()).toMatchObject({ theme: 'light', notice: { text: 'Hello' } });
  expect(editor.press('Mod+Z').chrome.getState().notice).toBeNull();
});
