import { expect, test } from 'vitest';
import { example, readClean } from '../formats/testing/levels.ts';
import { followEditedWave } from './editedWave.ts';
import { scrubTo } from './playback.ts';
import { scheduleOf } from './schedule.ts';
import { TestEditor } from './testing/TestEditor.ts';

test('the edited wave is the one last selected, until the playhead is moved', () => {
  const editor = new TestEditor(readClean(example('lantern-pass.json')));
  const editedWave = followEditedWave(editor);
  expect(editedWave()).toBe(0);
  editor.select('group', [editor.level.waves[4].groups[0].id]);
  editor.select('waypoint', [editor.level.paths[0].waypoints[1].id]);
  expect(editedWave()).toBe(4);
  scrubTo(editor, scheduleOf(editor).waves[2].start + 1);
  expect(editedWave()).toBe(2);
});
