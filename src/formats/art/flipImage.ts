import type { Flips } from '../../level/edits/transform.ts';
import { drawStamp } from './drawStamp.ts';
import { bytesOfDataUrl, encodeArt, isJpeg, type ImageCodec } from './pixels.ts';

/** A level's image, mirrored or rotated. A photograph stays a JPEG, which as a PNG would be many times its size. */
export async function flipImage(dataUrl: string, flips: Flips, codec: ImageCodec): Promise<string> {
  const bytes = bytesOfDataUrl(dataUrl);
  const image = await codec.decode(bytes).catch((cause: Error) => {
    throw new Error(`The image ${cause.message}.`, { cause });
  });
  const [width, height] = flips.flipDiagonal ? [image.height, image.width] : [image.width, image.height];
  const canvas = { width, height, data: new Uint8ClampedArray(width * height * 4) };
  const part = { image: dataUrl, x: 0, y: 0 };
  drawStamp(canvas, image, { part, left: 0, top: 0, width, height, opacity: 1, ...flips }, 1, 1);
  return isJpeg(bytes) ? codec.encode(canvas, 'image/jpeg') : encodeArt(canvas, codec);
}
