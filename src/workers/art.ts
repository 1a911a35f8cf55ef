import type { ImagePart, Stamp, Survey } from '../formats/import/survey.ts';
import type { Background } from '../level/schema.ts';
import { USUAL_TILE_SIZE } from '../formats/import/levelFrom.ts';
import { dataUrlOf } from './dataUrl.ts';

/** Keeps the composed image within what every browser can hold, and a level file can carry. */
const LONGEST_SIDE = 4096;
const LARGEST_PNG = 8 * 2 ** 20;

type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** Decoded images by file name in lower case, since maps made on Windows are careless of it. */
export type Images = ReadonlyMap<string, ImageBitmap>;

export function imageFor(images: Images, name: string): ImageBitmap | undefined {
  return images.get(name.toLowerCase());
}

/** Draws a part of an image into a box centred on the origin. */
export function drawPart(ctx: Context, image: ImageBitmap, part: ImagePart, width: number, height: number): void {
  ctx.drawImage(
    image,
    part.x,
    part.y,
    part.width ?? image.width,
    part.height ?? image.height,
    -width / 2,
    -height / 2,
    width,
    height,
  );
}

function drawStamp(ctx: Context, image: ImageBitmap, stamp: Stamp, cell: number, tileSize: number): void {
  const width = (stamp.width ?? image.width / tileSize) * cell;
  const height = (stamp.height ?? image.height / tileSize) * cell;
  ctx.globalAlpha = stamp.opacity;
  ctx.setTransform(
    stamp.flipX ? -1 : 1,
    0,
    0,
    stamp.flipY ? -1 : 1,
    stamp.left * cell + width / 2,
    stamp.top * cell + height / 2,
  );
  if (stamp.flipDiagonal) ctx.transform(0, 1, 1, 0, 0, 0);
  drawPart(ctx, image, stamp.part, stamp.flipDiagonal ? height : width, stamp.flipDiagonal ? width : height);
}

/** The map's own art as one background image, from whichever of its images came along. */
export async function composeArt({ art, grid }: Survey, images: Images): Promise<Background | undefined> {
  if (!art || !grid || !art.images.some((name) => imageFor(images, name))) return undefined;
  const tileSize = grid.tileSize ?? USUAL_TILE_SIZE;
  const cell = Math.max(1, Math.floor(Math.min(tileSize, LONGEST_SIDE / Math.max(grid.width, grid.height))));
  const canvas = new OffscreenCanvas(grid.width * cell, grid.height * cell);
  const ctx = canvas.getContext('2d')!;
  ctx.imageSmoothingEnabled = cell < tileSize;
  for (const stamp of art.stamps()) {
    const image = imageFor(images, stamp.part.image);
    if (image) drawStamp(ctx, image, stamp, cell, tileSize);
  }
  const png = await dataUrlOf(await canvas.convertToBlob());
  return {
    image:
      png.length <= LARGEST_PNG
        ? png
        : await dataUrlOf(await canvas.convertToBlob({ type: 'image/jpeg', quality: 0.85 })),
    x: 0,
    y: 0,
    width: grid.width,
    height: grid.height,
    opacity: 1,
  };
}
