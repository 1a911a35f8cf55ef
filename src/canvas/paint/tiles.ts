import type { Box } from '../../level/geometry.ts';
import { DEFAULT_TILE_COLOR } from '../../level/looks.ts';
import type { Level, TileType } from '../../level/schema.ts';
import { tileIndexes } from '../../level/tiles.ts';
import { rgbOf, shade } from '../color.ts';
import { newSurface, type Context } from '../surface.ts';
import { cellChance, motifFor } from './motifs.ts';
import { outlineRegions } from './regions.ts';
import { fill, type Scene } from './scene.ts';

const colorOf = (type: TileType): string => type.color ?? DEFAULT_TILE_COLOR;

/** Where every cell has a tile, plain ground marks nothing out and would only tint a background. */
export function hiddenOverArt(level: Level): TileType[] {
  if (!level.tiles || tileIndexes(level).includes(-1)) return [];
  return level.tiles.types.filter(({ walkable, buildable }) => buildable && !walkable);
}

function tileBitmap(indexes: Int32Array, types: TileType[], width: number, hidden: TileType[]): HTMLCanvasElement {
  const ctx = newSurface(width, indexes.length / width);
  const image = ctx.createImageData(ctx.canvas.width, ctx.canvas.height);
  const alphaOf = (type: TileType): number => (hidden.includes(type) ? 0 : 255);
  const colors = new Uint32Array(
    Uint8Array.from(types.flatMap((type) => [...rgbOf(colorOf(type)), alphaOf(type)])).buffer,
  );
  const pixels = new Uint32Array(image.data.buffer);
  for (let i = 0; i < indexes.length; i++) if (indexes[i]! >= 0) pixels[i] = colors[indexes[i]!]!;
  ctx.putImageData(image, 0, 0);
  return ctx.canvas;
}

/** Tiles as flat squares, in one scaled bitmap. The context is in cells. */
export function paintFlatTiles({ ctx, level, cache }: Scene, isOverArt: boolean): void {
  const { tiles, grid } = level;
  if (!tiles) return;
  ctx.imageSmoothingEnabled = false;
  ctx.drawImage(
    cache.get(tileBitmap, [tiles, grid, isOverArt], () =>
      tileBitmap(tileIndexes(level), tiles.types, grid.width, isOverArt ? hiddenOverArt(level) : []),
    ),
    0,
    0,
  );
}

/** Tiles as rounded, textured terrain, for the given cells. The others lie on the type `base`. The context is in cells. */
export function paintTerrain(ctx: Context, level: Level, cells: Box, base: number, ground: string): void {
  const types = level.tiles?.types ?? [];
  const { width, height } = level.grid;
  const indexes = tileIndexes(level);
  // Cells past the edge repeat it, so that a road runs off the map with square ends.
  const typeAt = (x: number, y: number): number =>
    indexes[Math.min(height - 1, Math.max(0, y)) * width + Math.min(width - 1, Math.max(0, x))]!;
  const padded = { left: cells.left - 1, top: cells.top - 1, right: cells.right + 1, bottom: cells.bottom + 1 };
  const present = new Set<number>();
  for (let y = cells.top; y < cells.bottom; y++)
    for (let x = cells.left; x < cells.right; x++) present.add(typeAt(x, y));

  ctx.fillStyle = base < 0 ? ground : colorOf(types[base]!);
  ctx.fillRect(-1, -1, width + 2, height + 2);
  for (const index of [...present].filter((other) => other !== base).toSorted((a, b) => b - a)) {
    const color = index < 0 ? ground : colorOf(types[index]!);
    const outline = outlineRegions(padded, (x, y) => typeAt(x, y) === index);
    // A darker copy, left showing along the top edges, sinks the region into the board.
    ctx.save();
    ctx.clip(outline);
    fill(ctx, outline, shade(color, -0.24));
    ctx.translate(0, 0.08);
    fill(ctx, outline, color);
    ctx.restore();
  }

  const motifs = new Map([...present].filter((i) => i >= 0).map((i) => [i, motifFor(types[i]!, colorOf(types[i]!))]));
  for (let y = cells.top; y < cells.bottom; y++) {
    for (let x = cells.left; x < cells.right; x++) motifs.get(typeAt(x, y))?.(ctx, x, y, (n) => cellChance(x, y, n));
  }
}
