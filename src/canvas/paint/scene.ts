import type { Camera, Size } from '../../editor/camera.ts';
import type { Cache } from '../../level/Cache.ts';
import type { Level } from '../../level/schema.ts';
import type { Context } from '../surface.ts';
import type { Theme } from '../theme.ts';

/** What a painter draws on and draws from. The context is in CSS pixels. */
export interface Scene {
  ctx: Context;
  level: Level;
  camera: Camera;
  viewport: Size;
  pixelRatio: number;
  theme: Theme;
  /** The canvas's own store of bitmaps and sprites. */
  cache: Cache;
  /** In mid-zoom a frame is gone at once, and is drawn again when the zoom rests. */
  zooming?: boolean;
}

/** Runs `paint` with the context in cells, with (0, 0) at the map's top-left corner. */
export function inCells({ ctx, camera }: Scene, paint: () => void): void {
  ctx.save();
  ctx.translate(camera.x - camera.zoom / 2, camera.y - camera.zoom / 2);
  ctx.scale(camera.zoom, camera.zoom);
  paint();
  ctx.restore();
}

export function stroke(ctx: Context, shape: Path2D, color: string, width: number, dash: number[] = []): void {
  ctx.strokeStyle = color;
  ctx.lineWidth = width;
  ctx.lineJoin = 'round';
  ctx.lineCap = 'round';
  ctx.setLineDash(dash);
  ctx.stroke(shape);
}

/** The frame round something that is selected. */
export function strokeSelected({ ctx, theme }: Scene, frame: Path2D): void {
  stroke(ctx, frame, theme.paper, 5);
  stroke(ctx, frame, theme.accent, 2.5);
}

export function fill(ctx: Context, shape: Path2D, color: string): void {
  ctx.fillStyle = color;
  ctx.fill(shape);
}

export function circle(x: number, y: number, radius: number, into = new Path2D()): Path2D {
  into.moveTo(x + radius, y);
  into.arc(x, y, radius, 0, 2 * Math.PI);
  return into;
}
