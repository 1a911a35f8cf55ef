import type { Box } from '../../level/geometry.ts';
import { DEFAULT_TILE_COLOR } from '../../level/looks.ts';
import type { Level, TileType } from '../../level/schema.ts';
import { tileIndexes } from '../../level/tiles.ts';
import { shade } from '../color.ts';
import type { Context } from '../surface.ts';
import { cellChance, motifFor } from './motifs.ts';
import { outlineRegions } from './regions.ts';
import { fill } from './scene.ts';

const CORNER_RADIUS = 0.3;

export const colorOf = (type: TileType): string => type.color ?? DEFAULT_TILE_COLOR;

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
    const outline = outlineRegions(padded, (x, y) => typeAt(x, y) === index, CORNER_RADIUS);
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
