import type { HeatMap } from '../../balance/coverage.ts';
import type { Result } from '../../editor/Calculation.ts';
import { toScreen, visibleBox } from '../../editor/camera.ts';
import { cellsIn } from '../../level/cells.ts';
import { newSurface } from '../surface.ts';
import { writeText } from './label.ts';
import { inCells, type Scene } from './scene.ts';

const SMALLEST_CELL_WITH_FIGURE = 26;
/** Dark to bright, so that the order shows without telling hues apart. */
const RAMP = [
  [46, 28, 96],
  [160, 44, 120],
  [240, 110, 60],
  [255, 226, 110],
];

function bitmapOf({ seconds, most, width }: HeatMap): HTMLCanvasElement {
  const ctx = newSurface(width, seconds.length / width);
  const image = ctx.createImageData(ctx.canvas.width, ctx.canvas.height);
  seconds.forEach((value, i) => {
    if (!(value > 0)) return;
    const along = Math.min(value / most, 0.999) * (RAMP.length - 1);
    const [from, to] = [RAMP[Math.floor(along)]!, RAMP[Math.floor(along) + 1]!];
    image.data.set(
      [...from.map((channel, k) => channel + (to[k]! - channel) * (along % 1)), 60 + Math.sqrt(value / most) * 180],
      i * 4,
    );
  });
  ctx.putImageData(image, 0, 0);
  return ctx.canvas;
}

/** How much walking time a tower on each buildable cell would cover. An outdated map is faint and has no figures. */
export function paintHeat(scene: Scene, { value: heat, stale }: Result<HeatMap>): void {
  if (!heat) return;
  const { ctx, camera, viewport, theme } = scene;
  inCells(scene, () => {
    ctx.globalAlpha = stale ? 0.35 : 1;
    ctx.imageSmoothingEnabled = false;
    ctx.drawImage(
      scene.cache.get(bitmapOf, [heat], () => bitmapOf(heat)),
      0,
      0,
    );
  });
  if (stale || camera.zoom < SMALLEST_CELL_WITH_FIGURE) return;
  const { left, top, right, bottom } = visibleBox(camera, viewport, camera.zoom);
  const box = { left: Math.floor(left), top: Math.floor(top), right, bottom };
  for (const cell of cellsIn(box, scene.level.grid)) {
    const seconds = heat.seconds[cell.y * heat.width + cell.x]!;
    if (seconds >= 0.05)
      writeText(
        scene,
        seconds.toFixed(seconds < 100 ? 1 : 0),
        toScreen(camera, cell),
        seconds > heat.most * 0.6 ? theme.ink : theme.paper,
        10,
      );
  }
}
