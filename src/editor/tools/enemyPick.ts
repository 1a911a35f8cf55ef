import { distance, type Point } from '../../level/geometry.ts';
import { enemyLook } from '../../level/looks.ts';
import { modelOf } from '../../level/simulation.ts';
import type { Editor } from '../Editor.ts';
import { previewOf } from '../preview.ts';
import { selectionOf } from '../selection.ts';

/** Selects the group of the enemy at a point and watches that enemy. Says whether there was one. */
export function pickEnemy(editor: Editor, point: Point): boolean {
  const { level } = editor.state;
  const { groups } = modelOf(level);
  const radii = level.enemies.map((enemy, i) => enemyLook(enemy, i).size * 0.6);
  const { replay, lag } = previewOf(editor);
  if (lag) return false;
  const { count, x, y, group, index } = replay.enemies();
  let [nearest, gap] = [-1, Infinity];
  for (let i = 0; i < count; i++) {
    const away = distance(point, { x: x[i]!, y: y[i]! });
    if (away <= gap && away <= radii[groups[group[i]!]!.enemy]!) [nearest, gap] = [i, away];
  }
  if (nearest < 0) return false;
  const { id } = groups[group[nearest]!]!;
  editor.set({ selection: selectionOf('group', [id]), watched: { group: id, index: index[nearest]! } });
  return true;
}
