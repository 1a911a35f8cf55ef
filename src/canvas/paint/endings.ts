import type { Ending } from '../../balance/history.ts';
import { toScreen } from '../../editor/camera.ts';
import { appearancesOf } from '../../editor/appearances.ts';
import { fade } from './fade.ts';
import { circle, fill, stroke, type Scene } from './scene.ts';

export const ENDING_SECONDS = { death: 0.5, leak: 0.7 };
const SPARKS = 7;

/** Sparks where an enemy has just died, and a ring where one has leaked. */
export function paintEndings(scene: Scene, endings: readonly Ending[], time: number): void {
  const { ctx, camera, level, theme } = scene;
  const { zoom } = camera;
  for (const ending of endings) {
    const age = fade(scene, time - ending.time, ending.killed ? ENDING_SECONDS.death : ENDING_SECONDS.leak);
    if (age >= 1) continue;
    const { x, y } = toScreen(camera, ending);
    if (!ending.killed) {
      stroke(ctx, circle(x, y, zoom * (0.4 + age * 0.6)), theme.danger, zoom * 0.12);
      continue;
    }
    const { look, lift } = appearancesOf(level)[ending.type]!;
    const sparks = new Path2D();
    const flown = zoom * look.size * (0.3 + Math.sqrt(age) * 0.6);
    const radius = zoom * look.size * 0.15 * (1 - age * 0.6);
    for (let i = 0; i < SPARKS; i++) {
      const angle = ending.time + (i * 2 * Math.PI) / SPARKS;
      circle(x + Math.cos(angle) * flown, y - lift * zoom + Math.sin(angle) * flown, radius, sparks);
    }
    stroke(ctx, sparks, theme.ink, 1.5);
    fill(ctx, sparks, look.color);
  }
  ctx.globalAlpha = 1;
}
