import { distance, type Point } from '../../level/geometry.ts';
import { modelOf } from '../../level/simulation.ts';
import type { Editor } from '../Editor.ts';
import { drawnEnemies, appearancesOf } from '../appearances.ts';
import { previewOf } from '../preview.ts';
import { selectionOf } from '../selection.ts';

/** Selects the group of the enemy at a point and watches that enemy. Says whether there was one. */
export function pickEnemy(editor: Editor, point: Point): boolean {
  const { level } = editor.state;
  const { replay, lag } = previewOf(editor);
  if (lag) return false;
  const appearances = appearancesOf(level);
  const { count, x, y, group, index, type, id } = drawnEnemies(level, replay);
  let [nearest, gap, isFlyer] = [-1, Infinity, false];
  for (let i = 0; i < count; i++) {
    const { look, lift } = appearances[type[i]!]!;
    const away = distance(point, { x: x[i]!, y: y[i]! });
    const flies = lift > 0;
    // A flyer is drawn over walkers, so it takes the click from them.
    if (away <= look.size * 0.6 && (flies === isFlyer ? away <= gap : flies))
      [nearest, gap, isFlyer] = [i, away, flies];
  }
  if (nearest < 0) return false;
  const own = modelOf(level).groups[group[nearest]!]!;
  const child = type[nearest] === own.enemy ? undefined : id![nearest];
  editor.set({ selection: selectionOf('group', [own.id]), watched: { group: own.id, index: index[nearest]!, child } });
  return true;
}
