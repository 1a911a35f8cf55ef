import { deathOf } from '../balance/history.ts';
import type { EnemyFacts } from '../balance/Replay.ts';
import { modelOf } from '../level/simulation.ts';
import type { Editor } from './Editor.ts';
import { previewOf } from './preview.ts';
import { selectedIds } from './selection.ts';
import type { EditorState } from './state.ts';

/** The enemy that was clicked, for as long as its group stays selected. */
export function watchedEnemy({ watched, selection }: EditorState): EditorState['watched'] {
  return watched && selectedIds(selection, 'group').includes(watched.group) ? watched : null;
}

/** How the watched enemy is doing, while it is on the map. */
export function watchedNow(editor: Editor): (EnemyFacts & { diesAt: number }) | undefined {
  const watched = watchedEnemy(editor.state);
  if (!watched) return undefined;
  const { replay, outcome, lag } = previewOf(editor);
  const group = modelOf(editor.state.level).groups.findIndex(({ id }) => id === watched.group);
  const enemy = lag ? undefined : replay.enemy(group, watched.index);
  return enemy && { ...enemy, diesAt: outcome ? deathOf(outcome, group, watched.index) : Infinity };
}
