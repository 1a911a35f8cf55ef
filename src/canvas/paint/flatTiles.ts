import type { Level, TileType } from '../../level/schema.ts';
import { tileIndexes } from '../../level/tiles.ts';
import { rgbOf } from '../color.ts';
import { newSurface } from '../surface.ts';
import type { Scene } from './scene.ts';
import { colorOf } from './terrain.ts';

/** A type's red, green, blue and alpha, from 0 to 255. */
type Dye = (type: TileType) => readonly number[];

const ownColor: Dye = (type) => [...rgbOf(colorOf(type)), 255];

function tileBitmap(level: Level, types: TileType[], dye: Dye): HTMLCanvasElement {
  const { width, height } = level.grid;
  const [ctx, image, indexes] = [newSurface(width, height), new ImageData(width, height), tileIndexes(level)];
  const colors = new Uint32Array(Uint8Array.from(types.flatMap(dye)).buffer);
  const pixels = new Uint32Array(image.data.buffer);
  for (let i = 0; i < indexes.length; i++) if (indexes[i]! >= 0) pixels[i] = colors[indexes[i]!]!;
  ctx.putImageData(image, 0, 0);
  return ctx.canvas;
}

/** Tiles as flat squares, in one scaled bitmap. The context is in cells. */
export function paintFlatTiles({ ctx, level, cache }: Scene, dye = ownColor): void {
  const { tiles, grid } = level;
  if (!tiles) return;
  const bitmap = cache.get(tileBitmap, [tiles, grid, dye], () => tileBitmap(level, tiles.types, dye));
  ctx.imageSmoothingEnabled = false;
  ctx.drawImage(bitmap, 0, 0);
}
