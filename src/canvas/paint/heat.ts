import type { HeatMap } from '../../balance/coverage.ts';
import type { Result } from '../../editor/Calculation.ts';
import { toScreen, visibleBox } from '../../editor/camera.ts';
import { cellsIn } from '../../level/cells.ts';
import type { Point } from '../../level/geometry.ts';
import { heatColor } from '../../level/heatRamp.ts';
import { cellsUnder, networkOf } from '../../level/network.ts';
import { slotAt } from '../../level/planTowers.ts';
import type { Level } from '../../level/schema.ts';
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

function solidColor(seconds: number, most: number): string {
  return `rgb(${heatColor(seconds / (most || 1)).join(' ')})`;
}

/** The indexes of the cells that a path crosses. */
function crossedCells(level: Level): Set<number> {
  const cells = networkOf(level).legs.flatMap((leg) => cellsUnder(level, leg));
  return new Set(cells.map(({ x, y }) => y * level.grid.width + x));
}

/** Each slot's rank, and under it its seconds where there is room. A figure would only muddle a ghost that stands on it. */
function paintRanks(scene: Scene, { slots, most }: HeatMap, towers: readonly Point[]): void {
  const taken = new Set(towers.map((tower) => slotAt(scene.level, tower)?.id));
  const { zoom } = scene.camera;
  for (const slot of visibleMarkers(scene, slots)) {
    fill(scene.ctx, padShape(scene, slot, 0.1), solidColor(slot.seconds, most));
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

/** A figure that a path would strike through gets a plate to stand on. */
function paintCellFigures(scene: Scene, heat: HeatMap): void {
  const { ctx, camera, viewport, level } = scene;
  const crossed = scene.cache.get(crossedCells, [level.paths, level.grid], () => crossedCells(level));
  const { left, top, right, bottom } = visibleBox(camera, viewport, camera.zoom);
  for (const cell of cellsIn({ left: Math.floor(left), top: Math.floor(top), right, bottom }, level.grid)) {
    const index = cell.y * heat.width + cell.x;
    const seconds = heat.seconds[index]!;
    if (!(seconds >= 0.05)) continue;
    const at = toScreen(camera, cell);
    if (crossed.has(index)) {
      const plate = new Path2D();
      plate.roundRect(at.x - 11, at.y - 7, 22, 14, 4);
      fill(ctx, plate, solidColor(seconds, heat.most));
    }
    writeText(scene, secondsText(seconds), at, textColor(scene, seconds, heat.most), 10);
  }
}

/** How much walking time a tower on each buildable cell would cover, under the paths. An outdated map is faint. */
export function paintHeat(scene: Scene, { value: heat, stale }: Result<HeatMap>): void {
  if (!heat || heat.slots.length > 0) return;
  const { ctx } = scene;
  inCells(scene, () => {
    ctx.globalAlpha = stale ? 0.35 : 1;
    ctx.imageSmoothingEnabled = false;
    ctx.drawImage(
      scene.cache.get(bitmapOf, [heat], () => bitmapOf(heat)),
      0,
      0,
    );
  });
}

/** The figures of the slots or cells, over the paths. An outdated map has none, as slots may have moved since. */
export function paintHeatFigures(
  scene: Scene,
  { value: heat, stale }: Result<HeatMap>,
  towers: readonly Point[],
): void {
  if (!heat || stale) return;
  if (heat.slots.length > 0) paintRanks(scene, heat, towers);
  else if (scene.camera.zoom >= SMALLEST_CELL_WITH_FIGURE) paintCellFigures(scene, heat);
}
