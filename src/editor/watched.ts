import type { Playout } from '../balance/battle/index.ts';
import { simulationOf } from '../level/simulation.ts';
import type { Editor } from './Editor.ts';
import { timeOf } from './playback.ts';
import { playoutOf } from './preview.ts';
import { selectedIds } from './selection.ts';
import type { EditorState } from './state.ts';

/** The enemy that was clicked, for as long as its group stays selected. */
export function watchedEnemy({ watched, selection }: EditorState): EditorState['watched'] {
  return watched && selectedIds(selection, 'group').includes(watched.group) ? watched : null;
}

/** How the watched enemy is doing, while it is on the map. */
export function watchedNow(editor: Editor): ReturnType<Playout['enemyAt']> {
  const watched = watchedEnemy(editor.state);
  if (!watched) return undefined;
  const group = simulationOf(editor.state.level).groups.findIndex(({ id }) => id === watched.group);
  return playoutOf(editor)?.enemyAt(group, watched.index, timeOf(editor));
}
