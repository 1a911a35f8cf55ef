import { visibleBox } from '../../editor/camera.ts';
import { clamp, type Box } from '../../level/geometry.ts';
import { imageOf } from '../images.ts';
import type { Context } from '../surface.ts';
import { paintSlots } from './markers.ts';
import { fill, inCells, type Scene } from './scene.ts';
import { paintFlatTiles, paintTerrain } from './tiles.ts';
import { commonestTile } from '../../level/tiles.ts';
import { paintCached } from './terrainCache.ts';

/** Below this many pixels a cell, texture and chequering would only be noise. */
const DETAIL_ZOOM = 14;
/** More textured cells than this, which is past a 30 × 20 map, cannot be drawn afresh on every frame. */
const MOST_DETAILED_IN_ZOOM = 700;
/** Tiles over a background image let it show through. */
const TILE_ALPHA_OVER_IMAGE = 0.45;

function visibleCells({ camera, viewport, level: { grid } }: Scene): Box {
  const box = visibleBox(camera, viewport);
  return {
    left: clamp(Math.round(box.left), 0, grid.width),
    top: clamp(Math.round(box.top), 0, grid.height),
    right: clamp(Math.round(box.right) + 1, 0, grid.width),
    bottom: clamp(Math.round(box.bottom) + 1, 0, grid.height),
  };
}

function paintChequers(ctx: Context, cells: Box, strength: number): void {
  ctx.fillStyle = `rgb(10 20 30 / ${strength})`;
  for (let y = cells.top; y < cells.bottom; y++) {
    for (let x = cells.left + ((cells.left + y) % 2); x < cells.right; x += 2) ctx.fillRect(x, y, 1, 1);
  }
}

/** The ground, the background image, the tiles and the slots. */
export function paintBoard(scene: Scene, cornerPixels = 10): void {
  paintGround(scene, cornerPixels);
  paintSlots(scene);
}

function paintGround(scene: Scene, cornerPixels: number): void {
  const { ctx, level, camera, theme } = scene;
  const { grid, background } = level;
  const pixel = 1 / camera.zoom;
  const cells = visibleCells(scene);
  const tooMany = scene.zooming && (cells.right - cells.left) * (cells.bottom - cells.top) > MOST_DETAILED_IN_ZOOM;
  const detailed = camera.zoom >= DETAIL_ZOOM && !tooMany;
  const image = background && imageOf(background.image);
  const slab = (drop: number): Path2D => {
    const shape = new Path2D();
    shape.roundRect(0, drop * pixel, grid.width, grid.height, Math.min(0.25, cornerPixels * pixel));
    return shape;
  };

  inCells(scene, () => {
    fill(ctx, slab(5), 'rgb(0 0 0 / 0.22)');
    fill(ctx, slab(0), theme.ground);
    if (image) {
      const width = background.width ?? grid.width;
      ctx.globalAlpha = background.opacity;
      // Pixel art that is enlarged stays sharp.
      ctx.imageSmoothingEnabled = width * camera.zoom < image.naturalWidth * 2;
      ctx.drawImage(image, background.x, background.y, width, background.height ?? grid.height);
      ctx.globalAlpha = TILE_ALPHA_OVER_IMAGE;
    }
    ctx.clip(slab(0));
    if (detailed && !image) {
      const base = commonestTile(level);
      return paintCached(scene, cells, [theme, base], (surface, some) => {
        paintTerrain(surface, level, some, base, theme.ground);
        paintChequers(surface, some, level.tiles ? 0.055 : 0.1);
      });
    }
    paintFlatTiles(scene, Boolean(image) && !scene.isPainting);
    ctx.globalAlpha = 1;
    if (detailed) paintChequers(ctx, cells, 0.055);
  });
}
