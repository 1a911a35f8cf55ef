import { endingsBetween } from '../../balance/history.ts';
import { toScreen } from '../../editor/camera.ts';
import type { Editor } from '../../editor/Editor.ts';
import { drawnPlace, appearancesOf } from '../../editor/appearances.ts';
import { timeOf } from '../../editor/playback.ts';
import type { Preview } from '../../editor/preview.ts';
import { litGroups } from '../../level/kinds/group.ts';
import { watchedNow } from '../../editor/watched.ts';
import { figure } from '../../level/wording.ts';
import { paintBattle } from './battle.ts';
import { ENDING_SECONDS, paintEndings } from './endings.ts';
import { paintLabel } from './label.ts';
import { circle, stroke, type Scene } from './scene.ts';

const MOST_ENDINGS = 200;
/** A battle too large to play at full speed is still worth seeing a little late. */
const MOST_LAG_SECONDS = 2;

function paintWatched(scene: Scene, editor: Editor): void {
  const enemy = watchedNow(editor);
  if (!enemy) return;
  const { x, y } = toScreen(scene.camera, drawnPlace(scene.level, enemy));
  // A child's ring is close enough to leave its siblings out.
  const cells = enemy.childName === undefined ? 0.55 : appearancesOf(scene.level)[enemy.type]!.look.size * 0.7;
  const radius = scene.camera.zoom * cells;
  const name = enemy.childName === undefined ? '' : `${enemy.childName} · `;
  stroke(scene.ctx, circle(x, y, radius), scene.theme.ink, 4.5);
  stroke(scene.ctx, circle(x, y, radius), scene.theme.paper, 2);
  paintLabel(scene, `${name}${figure(enemy.health, 1)} hp`, { x, y: y - radius - 14 });
}

export function paintEnemies(scene: Scene, editor: Editor, { replay, outcome, lag, isStepping }: Preview): void {
  const { time } = replay;
  if (lag && !(isStepping && timeOf(editor) - time < MOST_LAG_SECONDS)) return;
  paintBattle(scene, replay, litGroups(scene.level, editor.state.selection));
  if (outcome) paintEndings(scene, endingsBetween(outcome, time - ENDING_SECONDS.leak, time, MOST_ENDINGS), time);
  paintWatched(scene, editor);
}
