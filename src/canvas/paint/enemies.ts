import { simulationOf } from '../../editor/preview.ts';
import { enemyLook } from '../../level/looks.ts';
import { memoizeLast } from '../../level/memo.ts';
import type { Enemy } from '../../level/schema.ts';
import { arrivals } from '../images.ts';
import { SPRITE_BLEED, renderSprite } from './enemySprite.ts';
import type { Scene } from './scene.ts';

const spritesOf = memoizeLast((enemies: Enemy[], cellPixels: number, ink: string, _arrivals: number) =>
  enemies.map(enemyLook).map((look) => ({ size: look.size, canvas: renderSprite(look, look.size * cellPixels, ink) })),
);

export function paintEnemies({ ctx, level, camera, pixelRatio, theme }: Scene, time: number): void {
  const simulation = simulationOf(level);
  const { count, x, y, heading, group } = simulation.enemiesAt(time);
  const sprites = spritesOf(level.enemies, camera.zoom * pixelRatio, theme.ink, arrivals.getState().count);
  for (let i = 0; i < count; i++) {
    const { canvas, size } = sprites[simulation.groups[group[i]!]!.enemy]!;
    const side = size * camera.zoom * SPRITE_BLEED;
    const [cos, sin] = [Math.cos(heading[i]!) * pixelRatio, Math.sin(heading[i]!) * pixelRatio];
    ctx.setTransform(
      cos,
      sin,
      -sin,
      cos,
      (camera.x + x[i]! * camera.zoom) * pixelRatio,
      (camera.y + y[i]! * camera.zoom) * pixelRatio,
    );
    ctx.drawImage(canvas, -side / 2, -side / 2, side, side);
  }
}
