import { expect, test } from 'vitest';
import { roadLevel, tower, wave } from '../../balance/testing/levels.ts';
import { TestEditor } from '../testing/TestEditor.ts';
import { setDelaysToMeet } from './arriveTogether.ts';

async function meet(parts, towersOn = true) {
  const groups = [{}, { id: 'fast', speedFactor: 2, healthFactor: 9 }].map((more) => wave('w', more).groups[0]);
  const editor = new TestEditor(roadLevel({ waves: [{ groups }], ...parts }));
  editor.set({ towersOn });
  await setDelaysToMeet(editor, ['wg', 'fast'], 'at10');
  return [editor.level.waves[0].groups.map(({ delay }) => delay), editor.chrome.getState().notice.text];
}

test('a meeting is announced only if the towers let it happen', async () => {
  const meeting = [[0, 5], 'They reach road · 2 together at 0:10.00.'];
  expect(await meet(tower({ damage: 1 }))).toEqual(meeting);
  expect(await meet(tower(), false)).toEqual(meeting);
  expect(await meet(tower())).toEqual([
    [0, 5],
    'They are timed to reach road · 2 at 0:10.00, but do not meet: towers kill the leader of 1 × grunt at 0:04.00.',
  ]);
});
