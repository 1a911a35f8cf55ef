import type { Box } from '../../level/geometry.ts';
import type { TileType } from '../../level/schema.ts';
import { tileIndexes } from '../../level/tiles.ts';
import { tileUseOf, type TileUse } from '../../level/tileUses.ts';
import { faded } from '../color.ts';
import { newSurface } from '../surface.ts';
import { paintFlatTiles } from './flatTiles.ts';
import { outlineRegions } from './regions.ts';
import { stroke, type Scene } from './scene.ts';

/** The pixels across the picture of one cell's mark. */
const MARK_PIXELS = 80;

const washOf = (type: TileType): TileUse['wash'] => tileUseOf(type).wash;

/** A use's mark once a cell. It is light with a dark edge, so that it shows on any art. */
function markPattern({ theme }: Scene, { mark }: TileUse): CanvasPattern {
  const ctx = newSurface(MARK_PIXELS, MARK_PIXELS);
  ctx.scale(MARK_PIXELS / 20, MARK_PIXELS / 20);
  stroke(ctx, new Path2D(mark), faded(theme.ink, 0.45), 2.2);
  stroke(ctx, new Path2D(mark), faded(theme.paper, 0.9), 1.1);
  const pattern = ctx.createPattern(ctx.canvas, 'repeat')!;
  pattern.setTransform({ a: 1 / MARK_PIXELS, d: 1 / MARK_PIXELS });
  return pattern;
}

/** The outline and the marks of each use, in these cells. */
function paintMarks(scene: Scene, cells: Box): void {
  const { ctx, level, camera, theme, cache } = scene;
  const uses = level.tiles?.types.map(tileUseOf) ?? [];
  const indexes = tileIndexes(level);
  ctx.imageSmoothingEnabled = true;
  for (const use of new Set(uses)) {
    const outline = outlineRegions(cells, (x, y) => uses[indexes[y * level.grid.width + x]!] === use, 0);
    ctx.fillStyle = cache.get(use, [theme], () => markPattern(scene, use));
    ctx.fill(outline);
    stroke(ctx, outline, faded(theme.ink, 0.45), 3 / camera.zoom);
    stroke(ctx, outline, faded(theme.paper, 0.9), 1.25 / camera.zoom);
  }
}

/** What the tiles are for, over art: road is lighter and what is blocked is darker. The context is in cells. */
export function paintTileUses(scene: Scene, markedCells: Box | undefined): void {
  paintFlatTiles(scene, washOf);
  if (markedCells) paintMarks(scene, markedCells);
}
