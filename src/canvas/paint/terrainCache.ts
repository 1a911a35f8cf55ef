import type { Box } from '../../level/geometry.ts';
import type { Level } from '../../level/schema.ts';
import { tileIndexes } from '../../level/tiles.ts';
import { newSurface, type Context } from '../surface.ts';
import type { Scene } from './scene.ts';

// Textured terrain takes most of a frame to draw. Kept in chunks, panning draws only what comes into view,
// and painting only what changed.

const CHUNK = 8;
const MOST_CHUNKS = 400;
/** Larger cells would make huge chunks, and so few are in view that they are quick to draw anyway. */
const LARGEST_CELL_PIXELS = 128;

type PaintCells = (ctx: Context, cells: Box) => void;

/** A chunk's tiles with those round it, which shape its corners. */
function contentOf(level: Level, left: number, top: number): string {
  const { width, height } = level.grid;
  const indexes = tileIndexes(level);
  let content = '';
  for (let y = Math.max(0, top - 1); y < Math.min(height, top + CHUNK + 2); y++) {
    content += indexes
      .subarray(y * width + Math.max(0, left - 1), y * width + Math.min(width, left + CHUNK + 2))
      .join();
  }
  return content;
}

/** Draws `cells` with `paint`, or from the cache. `look` is whatever else the picture depends on. The context is in cells. */
export function paintCached(scene: Scene, cells: Box, look: unknown[], paint: PaintCells): void {
  const { ctx, level } = scene;
  const { a: scale, e: originX, f: originY } = ctx.getTransform();
  const { grid } = level;
  const cache = scene.cache.get(paintCached, [scale, grid, level.tiles?.types, ...look], () => ({
    uses: 0,
    chunks: new Map<number, { content: string; canvas: HTMLCanvasElement }>(),
  }));
  // In mid-zoom no scale lasts long enough to be worth keeping.
  if (cache.uses++ === 0 || scale > LARGEST_CELL_PIXELS) return paint(ctx, cells);
  if (cache.chunks.size > MOST_CHUNKS) cache.chunks.clear();

  ctx.save();
  ctx.resetTransform();
  for (let top = cells.top - (cells.top % CHUNK); top < cells.bottom; top += CHUNK) {
    for (let left = cells.left - (cells.left % CHUNK); left < cells.right; left += CHUNK) {
      const content = contentOf(level, left, top);
      let chunk = cache.chunks.get(top * grid.width + left);
      if (chunk?.content !== content) {
        // A pixel more than its share, which the next chunk covers, leaves no seam.
        const surface = newSurface(CHUNK * scale + 1, CHUNK * scale + 1, { alpha: false });
        surface.setTransform(scale, 0, 0, scale, -left * scale, -top * scale);
        paint(surface, {
          left,
          top,
          right: Math.min(grid.width, left + CHUNK + 1),
          bottom: Math.min(grid.height, top + CHUNK + 1),
        });
        chunk = { content, canvas: surface.canvas };
        cache.chunks.set(top * grid.width + left, chunk);
      }
      ctx.drawImage(chunk.canvas, Math.round(originX + left * scale), Math.round(originY + top * scale));
    }
  }
  ctx.restore();
}
