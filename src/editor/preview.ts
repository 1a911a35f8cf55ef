import { createPlayout } from '../balance/battle/index.ts';
import type { Battle, Playout } from '../balance/battle/index.ts';
import type { Frame } from '../core/index.ts';
import { derived } from '../level/derived.ts';
import { simulationOf } from '../level/simulation.ts';
import type { Editor } from './Editor.ts';
import { previewed } from './Figures.ts';

// Movement always follows the level as it is this instant. Only kills may lag behind, while a battle is worked out.

const playout = derived(
  (level, battle: Battle) => [level, battle],
  (level, [battle]) => createPlayout(simulationOf(level), level, battle),
);

export function playoutOf(editor: Editor): Playout | undefined {
  const battle = editor.figures.battle.result.value;
  return battle && playout(previewed(editor.state), battle);
}

/** The enemies alive at a time. `health` is each one's share of its full health, and left out while none can be hurt. */
export function enemiesAt(editor: Editor, time: number): Frame & { health?: ArrayLike<number> } {
  const level = previewed(editor.state);
  const source = level.towers.length > 0 ? playoutOf(editor) : undefined;
  return (source ?? simulationOf(level)).enemiesAt(time);
}
