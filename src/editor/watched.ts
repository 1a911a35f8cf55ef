import { deathOfChild } from '../balance/childDeath.ts';
import { deathOf } from '../balance/history.ts';
import type { EnemyFacts } from '../balance/Replay.ts';
import { modelOf } from '../level/simulation.ts';
import type { Editor } from './Editor.ts';
import { previewOf } from './preview.ts';
import { selectedIds } from './selection.ts';
import type { EditorState } from './state.ts';

interface Watched extends EnemyFacts {
  readonly diesAt: number;
  /** The name of its type, if it is a child, and so not of its group's. */
  readonly childName: string | undefined;
}

/** The enemy that was clicked, for as long as its group stays selected. */
export function watchedEnemy({ watched, selection }: EditorState): EditorState['watched'] {
  return watched && selectedIds(selection, 'group').includes(watched.group) ? watched : null;
}

/** How the watched enemy is doing, while it is on the map. */
export function watchedNow(editor: Editor): Watched | undefined {
  const { state, cache } = editor;
  const watched = watchedEnemy(state);
  if (!watched) return undefined;
  const { replay, outcome, lag } = previewOf(editor);
  const { groups } = modelOf(state.level);
  const group = groups.findIndex(({ id }) => id === watched.group);
  const enemy = lag ? undefined : replay.enemy(group, watched.index, watched.child);
  if (!enemy) return undefined;
  if (enemy.type === groups[group]!.enemy)
    return { ...enemy, childName: undefined, diesAt: outcome ? deathOf(outcome, group, watched.index) : Infinity };
  const { id, name } = state.level.enemies[enemy.type]!;
  const diesAt = outcome
    ? cache.get(deathOfChild, [outcome, enemy.id], () => deathOfChild(replay.setup, outcome, enemy.id))
    : Infinity;
  return { ...enemy, childName: name || id, diesAt };
}
