import { expect, test } from 'vitest';
import { showcase } from '../balance/testing/levels.ts';
import { advance, seek, timeOf } from './playback.ts';
import { scheduleOf } from './schedule.ts';
import { TestEditor } from './testing/TestEditor.ts';
import { settled } from './testing/settled.ts';

test.each([true, false])('the timeline has the battle’s times, with towers: %s', async (towersOn) => {
  const editor = new TestEditor(showcase());
  editor.set({ towersOn });
  const { waves } = await settled(editor.figures.battle);
  expect(scheduleOf(editor).waves).toMatchObject(
    waves.map(({ start, end }) => ({ start: expect.closeTo(start, 9), end: expect.closeTo(end, 9) })),
  );
});

test('a looped wave starts over at its own start, and the loop follows a jump', async () => {
  const editor = new TestEditor(showcase());
  await settled(editor.figures.battle);
  const { waves } = scheduleOf(editor);
  editor.press('PageDown', 'O');
  seek(editor, waves[1].end - 0.1);
  advance(editor, 0.2);
  expect(timeOf(editor)).toBe(waves[1].start);
  expect(editor.press('PageDown').state.loopedWave).toBe(waves[2].wave.id);
});
