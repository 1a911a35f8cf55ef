import { expect, test } from 'vitest';
import { roadLevel, wave } from '../balance/testing/levels.ts';
import { advance, scrubTo, seek, timeOf } from './playback.ts';
import { TestEditor } from './testing/TestEditor.ts';
import { timelineSeconds } from './timeScale.ts';

/** Each takes ten seconds. */
const threeWaves = (): TestEditor => new TestEditor(roadLevel({ waves: ['a', 'b', 'c'].map((id) => wave(id)) }));

test('neither a seek nor a step takes the playhead past an end', () => {
  const editor = threeWaves();
  scrubTo(editor, 500);
  expect(timeOf(editor.press('.', '.'))).toBe(30);
  scrubTo(editor, -5);
  expect(timeOf(editor.press(','))).toBe(0);
});

test('a level that gets shorter takes the playhead along, once the drag is over', () => {
  const editor = threeWaves();
  seek(editor, 25);
  editor.begin('Shorten');
  editor.update((level) => ({ ...level, waves: level.waves.slice(0, 1) }));
  expect(timeOf(editor)).toBe(25);
  expect(timelineSeconds(editor)).toBeGreaterThan(25);
  editor.commit();
  expect(timeOf(editor)).toBe(10);
});

test('the timeline of an endless level grows ahead of the playhead', () => {
  const editor = new TestEditor(roadLevel({ waves: [wave('a', { endless: true })] }));
  advance(editor, 900);
  expect(timeOf(editor)).toBe(900);
  expect(timelineSeconds(editor)).toBeGreaterThan(900);
});

test.each([
  ['a selected wave', (editor: TestEditor) => editor.select('wave', ['c']), 20],
  ['a selected group', (editor: TestEditor) => editor.select('group', ['cg']), 20],
  ['the playhead', (editor: TestEditor) => scrubTo(editor, 24), 25],
])('a loop follows %s', (_, choose, time) => {
  const editor = threeWaves().press('O');
  choose(editor);
  advance(editor, 1);
  expect([editor.state.loopedWave, timeOf(editor)]).toEqual(['c', time]);
});
