import { visibleBox } from '../../editor/camera.ts';
import type { TileView } from '../../editor/tileView.ts';
import { clamp, type Box } from '../../level/geometry.ts';
import type { Background } from '../../level/schema.ts';
import { groundTile } from '../../level/tiles.ts';
import { hasArt } from '../../level/tileUses.ts';
import { imageOf } from '../images.ts';
import type { Context } from '../surface.ts';
import { paintFlatTiles } from './flatTiles.ts';
import { paintSlots } from './markers.ts';
import { fill, inCells, type Scene } from './scene.ts';
import { paintTerrain } from './terrain.ts';
import { paintCached } from './terrainCache.ts';
import { paintTileUses } from './tileUses.ts';

/** Below this many pixels a cell, texture and chequering would only be noise. */
const DETAIL_ZOOM = 14;
/** The outlines of the tiles' uses are worth having on smaller cells than that. */
const OUTLINE_ZOOM = 6;
/** More textured cells than this, which is past a 30 × 20 map, cannot be drawn afresh on every frame. */
const MOST_DETAILED_IN_ZOOM = 700;
const TYPE_ALPHA_OVER_ART = 0.45;
/** A bare map is chequered with light, since shade would dull it. */
const CHEQUERS = { bare: 'rgb(255 255 225 / 0.09)', tiled: 'rgb(10 20 30 / 0.055)' };

function visibleCells({ camera, viewport, level: { grid } }: Scene): Box {
  const box = visibleBox(camera, viewport);
  return {
    left: clamp(Math.round(box.left), 0, grid.width),
    top: clamp(Math.round(box.top), 0, grid.height),
    right: clamp(Math.round(box.right) + 1, 0, grid.width),
    bottom: clamp(Math.round(box.bottom) + 1, 0, grid.height),
  };
}

function paintChequers(ctx: Context, cells: Box, color: string): void {
  ctx.fillStyle = color;
  for (let y = cells.top; y < cells.bottom; y++) {
    for (let x = cells.left + ((cells.left + y) % 2); x < cells.right; x += 2) ctx.fillRect(x, y, 1, 1);
  }
}

/** Over art, which chequers would spoil. */
function paintGridLines({ ctx, camera }: Scene, { left, top, right, bottom }: Box): void {
  const pixel = 1 / camera.zoom;
  ctx.fillStyle = 'rgb(10 20 30 / 0.12)';
  for (let x = left; x < right; x++) ctx.fillRect(x, top, pixel, bottom - top);
  for (let y = top; y < bottom; y++) ctx.fillRect(left, y, right - left, pixel);
}

/** The cells in view, if they are large and few enough for texture. */
function detailedCells(scene: Scene, leastZoom = DETAIL_ZOOM): Box | undefined {
  const cells = visibleCells(scene);
  const tooMany = scene.zooming && (cells.right - cells.left) * (cells.bottom - cells.top) > MOST_DETAILED_IN_ZOOM;
  return scene.camera.zoom >= leastZoom && !tooMany ? cells : undefined;
}

function paintTiles(scene: Scene): void {
  const { level, theme } = scene;
  const cells = detailedCells(scene);
  if (!cells) return paintFlatTiles(scene);
  const base = groundTile(level);
  paintCached(scene, cells, [theme, base], (surface, some) => {
    paintTerrain(surface, level, some, base, theme.ground);
    paintChequers(surface, some, base < 0 ? CHEQUERS.bare : CHEQUERS.tiled);
  });
}

function paintArt({ ctx, level, camera }: Scene, background: Background, image: HTMLImageElement): void {
  const { x, y, width = level.grid.width, height = level.grid.height, opacity } = background;
  ctx.globalAlpha = opacity;
  // Pixel art that is enlarged stays sharp.
  ctx.imageSmoothingEnabled = width * camera.zoom < image.naturalWidth * 2;
  ctx.drawImage(image, x, y, width, height);
  ctx.globalAlpha = 1;
}

/** Art takes the place of the tiles under it. Those beside it are terrain still. */
function paintIllustrated(scene: Scene, board: Path2D, image: HTMLImageElement, view: TileView | undefined): void {
  const { ctx, level } = scene;
  const { grid } = level;
  const { x, y, width = grid.width, height = grid.height } = level.background!;
  if (x > 0 || y > 0 || x + width < grid.width || y + height < grid.height) {
    const beside = new Path2D(board);
    beside.rect(x, y, width, height);
    ctx.save();
    ctx.clip(board);
    ctx.clip(beside, 'evenodd');
    paintTiles(scene);
    ctx.restore();
  }
  paintArt(scene, level.background!, image);
  if (!view) return;
  const cells = detailedCells(scene);
  ctx.clip(board);
  if (cells) paintGridLines(scene, cells);
  if (view === 'uses') return paintTileUses(scene, detailedCells(scene, OUTLINE_ZOOM));
  ctx.globalAlpha = TYPE_ALPHA_OVER_ART;
  paintFlatTiles(scene);
}

/** The ground, the tiles, the art and the slots. With no `view`, nothing is shown of the tiles under the art. */
export function paintBoard(scene: Scene, view: TileView | undefined, cornerPixels = 10): void {
  const { ctx, level, camera, theme } = scene;
  const image = hasArt(level) && imageOf(level.background!.image);
  const slab = (dropPixels: number): Path2D => {
    const shape = new Path2D();
    const radius = Math.min(0.25, cornerPixels / camera.zoom);
    shape.roundRect(0, dropPixels / camera.zoom, level.grid.width, level.grid.height, radius);
    return shape;
  };
  inCells(scene, () => {
    const board = slab(0);
    fill(ctx, slab(5), 'rgb(0 0 0 / 0.22)');
    fill(ctx, board, theme.ground);
    if (image) return paintIllustrated(scene, board, image, view);
    ctx.clip(board);
    paintTiles(scene);
  });
  paintSlots(scene);
}
