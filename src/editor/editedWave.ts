import { findItem } from '../level/items.ts';
import { selectedWave } from '../level/kinds/wave.ts';
import type { Editor } from './Editor.ts';
import { currentWave } from './playback.ts';

/**
 * Gives a function that tells the index of the wave that the designer is working on. That is the one that they last
 * selected or, once they have moved the playhead, the one that it is in.
 */
export function followEditedWave(editor: Editor): () => number {
  let selected: string | undefined;
  editor.store.subscribe((state, before) => {
    if (state.openings !== before.openings) selected = undefined;
    if (state.selection !== before.selection) selected = selectedWave(state)?.id ?? selected;
  });
  editor.clock.subscribe(() => {
    if (!editor.state.playing) selected = undefined;
  });
  return () => {
    const { level, loopedWave } = editor.state;
    const id = selectedWave(editor.state)?.id ?? loopedWave ?? selected;
    const wave = findItem(level, 'wave', id) ?? currentWave(editor)?.wave;
    return wave ? level.waves.indexOf(wave) : 0;
  };
}
