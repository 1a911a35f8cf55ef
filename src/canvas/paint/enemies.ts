import { toScreen } from '../../editor/camera.ts';
import type { Editor } from '../../editor/Editor.ts';
import { timeOf } from '../../editor/playback.ts';
import { enemiesAt, playoutOf } from '../../editor/preview.ts';
import { litGroups } from '../../editor/selection.ts';
import { watchedNow } from '../../editor/watched.ts';
import { enemyLook } from '../../level/looks.ts';
import { memoizeLast } from '../../level/memo.ts';
import type { Enemy } from '../../level/schema.ts';
import { simulationOf } from '../../level/simulation.ts';
import { figure } from '../../level/wording.ts';
import { arrivals } from '../images.ts';
import { paintEffects } from './effects.ts';
import { SPRITE_BLEED, Sprites } from './enemySprite.ts';
import { paintLabel } from './label.ts';
import { circle, stroke } from './scene.ts';
import type { Scene } from './scene.ts';

const UNLIT_ALPHA = 0.4;

const spritesOf = memoizeLast((enemies: Enemy[], cellPixels: number, ink: string, _arrivals: number) =>
  enemies.map((enemy, i) => new Sprites(enemyLook(enemy, i), cellPixels, ink)),
);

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

export function paintEnemies(scene: Scene, editor: Editor): void {
  const { ctx, level, camera, pixelRatio, theme } = scene;
  const time = timeOf(editor);
  const { count, x, y, heading, group, health } = enemiesAt(editor, time);
  const byEnemy = spritesOf(level.enemies, camera.zoom * pixelRatio, theme.ink, arrivals.getState().count);
  const { groups } = simulationOf(level);
  const lit = litGroups(level, editor.state.selection);

  ctx.save();
  for (let i = 0; i < count; i++) {
    const { id, enemy } = groups[group[i]!]!;
    const sprites = byEnemy[enemy]!;
    const side = sprites.look.size * camera.zoom * SPRITE_BLEED;
    const [cos, sin] = [Math.cos(heading[i]!) * pixelRatio, Math.sin(heading[i]!) * pixelRatio];
    ctx.globalAlpha = lit.size === 0 || lit.has(id) ? 1 : UNLIT_ALPHA;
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

  for (let i = 0; health && i < count; i++) {
    if (health[i]! >= 1) continue;
    const size = byEnemy[groups[group[i]!]!.enemy]!.look.size * camera.zoom;
    paintHealthBar(scene, camera.x + x[i]! * camera.zoom, camera.y + y[i]! * camera.zoom - size / 2, size, health[i]!);
  }
  const playout = playoutOf(editor);
  if (playout) paintEffects(scene, playout, time);
  paintWatched(scene, editor);
}
