import type { HeatMap } from '../../balance/coverage.ts';
import type { Result } from '../../editor/Calculation.ts';
import { toScreen, visibleBox } from '../../editor/camera.ts';
import { cellsIn } from '../../level/cells.ts';
import type { Point } from '../../level/geometry.ts';
import { heatColor } from '../../level/heatRamp.ts';
import { slotAt } from '../../level/planTowers.ts';
import { newSurface } from '../surface.ts';
import { writeText } from './label.ts';
import { padShape, visibleMarkers } from './markers.ts';
import { fill, inCells, type Scene } from './scene.ts';

const SMALLEST_CELL_WITH_FIGURE = 26;
const SMALLEST_SLOT_WITH = { rank: 13, figure: 34 };

function bitmapOf({ seconds, most, width }: HeatMap): HTMLCanvasElement {
  const ctx = newSurface(width, seconds.length / width);
  const image = ctx.createImageData(ctx.canvas.width, ctx.canvas.height);
  seconds.forEach((value, i) => {
    if (!(value > 0)) return;
    image.data.set([...heatColor(value / most), 60 + Math.sqrt(value / most) * 180], i * 4);
  });
  ctx.putImageData(image, 0, 0);
  return ctx.canvas;
}

function secondsText(seconds: number): string {
  return seconds.toFixed(seconds < 100 ? 1 : 0);
}

function textColor({ theme }: Scene, seconds: number, most: number): string {
  return seconds > most * 0.6 ? theme.ink : theme.paper;
}

/** Each slot's rank, and under it its seconds where there is room. A figure would only muddle a ghost that stands on it. */
function paintRanks(scene: Scene, { slots, most }: HeatMap, towers: readonly Point[]): void {
  const taken = new Set(towers.map((tower) => slotAt(scene.level, tower)?.id));
  const { zoom } = scene.camera;
  for (const slot of visibleMarkers(scene, slots)) {
    fill(scene.ctx, padShape(scene, slot, 0.1), `rgb(${heatColor(slot.seconds / (most || 1)).join(' ')})`);
    if (zoom < SMALLEST_SLOT_WITH.rank || taken.has(slot.id)) continue;
    const { x, y } = toScreen(scene.camera, slot);
    const color = textColor(scene, slot.seconds, most);
    const rank = slot.seconds > 0 ? String(slot.rank) : '–';
    const size = Math.min(18, zoom * 0.5, (zoom * 1.2) / rank.length);
    const hasRoom = zoom >= SMALLEST_SLOT_WITH.figure && slot.seconds > 0;
    writeText(scene, rank, { x, y: hasRoom ? y - 5 : y }, color, hasRoom ? size * 0.85 : size);
    if (hasRoom) writeText(scene, `${secondsText(slot.seconds)} s`, { x, y: y + 8 }, color, 9);
  }
}

/** How much walking time a tower on each slot or buildable cell would cover. An outdated map is faint and has no figures. */
export function paintHeat(scene: Scene, { value: heat, stale }: Result<HeatMap>, towers: readonly Point[]): void {
  if (!heat) return;
  // Slots may have moved since, and their ranks would stand beside them.
  if (heat.slots.length > 0) return stale ? undefined : paintRanks(scene, heat, towers);
  const { ctx, camera, viewport } = scene;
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
      writeText(scene, secondsText(seconds), toScreen(camera, cell), textColor(scene, seconds, heat.most), 10);
  }
}
