import { selectedWave } from '../level/kinds/wave.ts';
import type { Editor } from './Editor.ts';
import { scheduleOf } from './schedule.ts';

/** The index of the wave that the designer is working on: the selected one, the looped one, or that at the playhead. */
export function editedWave(editor: Editor): number {
  const { level, loopedWave } = editor.state;
  const chosen = selectedWave(editor.state) ?? level.waves.find(({ id }) => id === loopedWave);
  if (chosen) return level.waves.indexOf(chosen);
  const { time } = editor.clock.getState();
  return Math.max(
    0,
    scheduleOf(editor).waves.findLastIndex(({ start }) => start <= time),
  );
}
