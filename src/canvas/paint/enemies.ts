import type { BattleFrame } from '../../balance/Replay.ts';
import { toScreen, visibleBox } from '../../editor/camera.ts';
import type { Editor } from '../../editor/Editor.ts';
import { timeOf } from '../../editor/playback.ts';
import type { Preview } from '../../editor/preview.ts';
import { litGroups } from '../../level/kinds/group.ts';
import { watchedNow } from '../../editor/watched.ts';
import { enemyLook } from '../../level/looks.ts';
import { modelOf } from '../../level/simulation.ts';
import { figure } from '../../level/wording.ts';
import { redraws } from '../images.ts';
import { paintEffects } from './effects.ts';
import { Sprites } from './enemySprite.ts';
import { paintLabel } from './label.ts';
import { circle, stroke, type Scene } from './scene.ts';
import { paintCrowd, type Outfit } from './crowd.ts';

const UNLIT_ALPHA = 0.4;
/** A battle too large to play at full speed is still worth seeing a little late. */
const MOST_LAG_SECONDS = 2;

/** With more than this in view, enemies overlap into a crowd, and drawing each on its own would miss frames. */
const CROWD = 400;

function paintHealthBar({ ctx, theme }: Scene, x: number, top: number, width: number, health: number): void {
  ctx.fillStyle = theme.ink;
  ctx.fillRect(x - width / 2 - 1, top - 7, width + 2, 5);
  ctx.fillStyle = health > 0.6 ? theme.good : health > 0.3 ? theme.warning : theme.danger;
  ctx.fillRect(x - width / 2, top - 6, width * health, 3);
}

function paintWatched(scene: Scene, editor: Editor): void {
  const enemy = watchedNow(editor);
  if (!enemy) return;
  const { x, y } = toScreen(scene.camera, enemy);
  const radius = scene.camera.zoom * 0.55;
  stroke(scene.ctx, circle(x, y, radius), scene.theme.ink, 4.5);
  stroke(scene.ctx, circle(x, y, radius), scene.theme.paper, 2);
  paintLabel(scene, `${figure(enemy.health, 1)} hp`, { x, y: y - radius - 14 });
}

/** The indexes of the enemies in view, or nothing if they are a crowd. */
function fewInView(
  { camera, viewport }: Scene,
  { count, x, y }: BattleFrame,
  outfits: (Outfit | undefined)[],
): number[] | undefined {
  const margin = outfits.reduce((largest, outfit) => Math.max(largest, outfit?.sprites.side ?? 0), 0);
  const { left, top, right, bottom } = visibleBox(camera, viewport, margin);
  const few: number[] = [];
  for (let i = 0; i < count; i++) {
    if (x[i]! >= left && x[i]! <= right && y[i]! >= top && y[i]! <= bottom && few.push(i) > CROWD) return undefined;
  }
  return few;
}

function paintEach(
  scene: Scene,
  { x, y, heading, group, health }: BattleFrame,
  outfits: (Outfit | undefined)[],
  few: number[],
): void {
  const { ctx, camera, pixelRatio } = scene;
  ctx.save();
  for (const i of few) {
    const { sprites, alpha } = outfits[group[i]!]!;
    const { side } = sprites;
    const [cos, sin] = [Math.cos(heading[i]!) * pixelRatio, Math.sin(heading[i]!) * pixelRatio];
    ctx.globalAlpha = alpha;
    ctx.setTransform(
      cos,
      sin,
      -sin,
      cos,
      (camera.x + x[i]! * camera.zoom) * pixelRatio,
      (camera.y + y[i]! * camera.zoom) * pixelRatio,
    );
    ctx.drawImage(sprites.at(health?.[i] ?? 1), -side / 2, -side / 2, side, side);
  }
  ctx.restore();
  for (const i of few) {
    if (!health || health[i]! >= 1) continue;
    ctx.globalAlpha = outfits[group[i]!]!.alpha;
    const size = outfits[group[i]!]!.sprites.look.size * camera.zoom;
    paintHealthBar(scene, camera.x + x[i]! * camera.zoom, camera.y + y[i]! * camera.zoom - size / 2, size, health[i]!);
  }
  ctx.globalAlpha = 1;
}

export function paintEnemies(scene: Scene, editor: Editor, preview: Preview): void {
  const { level, camera, pixelRatio, theme } = scene;
  if (preview.lag && !(preview.isStepping && timeOf(editor) - preview.replay.time < MOST_LAG_SECONDS)) return;
  const frame = preview.replay.enemies();
  const byEnemy = scene.cache.get(Sprites, [level.enemies, camera.zoom, pixelRatio, theme, redraws.getState()], () =>
    level.enemies.map((enemy, i) => new Sprites(enemyLook(enemy, i), camera.zoom, pixelRatio, theme.ink)),
  );
  const lit = litGroups(level, editor.state.selection);
  const outfits = modelOf(level).groups.map(
    ({ id, enemy }) =>
      byEnemy[enemy] && { sprites: byEnemy[enemy], alpha: lit.size === 0 || lit.has(id) ? 1 : UNLIT_ALPHA },
  );
  const few = fewInView(scene, frame, outfits);
  if (few) paintEach(scene, frame, outfits, few);
  else paintCrowd(scene, frame, outfits);
  paintEffects(scene, preview);
  paintWatched(scene, editor);
}
