import type { Playout } from '../../balance/battle/index.ts';
import { toScreen } from '../../editor/camera.ts';
import { itemsOf } from '../../level/items.ts';
import { groupLook, towerLook } from '../../level/looks.ts';
import { polyline } from './legs.ts';
import { circle, fill, stroke } from './scene.ts';
import type { Scene } from './scene.ts';

/** How long each stays in view, in the level's seconds. They depend on the time alone, so they scrub too. */
const SECONDS = { shot: 0.16, death: 0.5, leak: 0.7 };
const SPARKS = 7;

export function paintEffects(scene: Scene, playout: Playout, time: number): void {
  const { ctx, camera, level, theme } = scene;
  const { zoom } = camera;
  for (const effect of playout.effectsAt(time, SECONDS.leak)) {
    const age = (time - effect.time) / SECONDS[effect.kind];
    if (age >= 1) continue;
    const { x, y } = toScreen(camera, effect);
    const tower = level.towers[effect.tower];
    const group = itemsOf(level, 'group')[effect.group];
    ctx.globalAlpha = Math.min(1, 1 - age * age);
    if (effect.kind === 'leak') stroke(ctx, circle(x, y, zoom * (0.4 + age * 0.6)), theme.danger, zoom * 0.12);
    else if (effect.kind === 'shot' && tower) {
      const tracer = polyline(camera, [{ x: tower.x, y: tower.y - 0.08 }, effect]);
      stroke(ctx, tracer, towerLook(level, tower.type).color, zoom * 0.1);
      stroke(ctx, tracer, theme.paper, zoom * 0.04);
      fill(ctx, circle(x, y, zoom * (0.08 + age * 0.1)), theme.paper);
    } else if (effect.kind === 'death' && group) {
      const { color, size } = groupLook(level, group);
      const sparks = new Path2D();
      const flown = zoom * size * (0.3 + Math.sqrt(Math.max(0, age)) * 0.6);
      for (let i = 0; i < SPARKS; i++) {
        const angle = effect.time + (i * 2 * Math.PI) / SPARKS;
        circle(x + Math.cos(angle) * flown, y + Math.sin(angle) * flown, zoom * size * 0.15 * (1 - age * 0.6), sparks);
      }
      stroke(ctx, sparks, theme.ink, 1.5);
      fill(ctx, sparks, color);
    }
  }
  ctx.globalAlpha = 1;
}
