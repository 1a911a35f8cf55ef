import { fromBase64 } from '../bytes.ts';

/** Four bytes a pixel, row by row: red, green, blue and alpha. */
export interface Pixels {
  width: number;
  height: number;
  data: Uint8Array | Uint8ClampedArray;
}

/** A browser has its own decoders and encoders, and Node has libraries. */
export interface ImageCodec {
  /** Rejects with a reason that can follow the image's name, such as `is damaged`. */
  decode: (bytes: Uint8Array) => Promise<Pixels>;
  /** Gives a data URL. */
  encode: (pixels: Pixels, type: 'image/png' | 'image/jpeg') => Promise<string>;
}

/** In all the images of one map. A few kilobytes of file can unpack to far more. */
export const MOST_PIXELS = 128_000_000;
export const TOO_MANY_PIXELS = `is past the limit of ${MOST_PIXELS / 1e6} million pixels`;
export const JPEG_QUALITY = 0.85;
const LARGEST_PNG = 8 * 2 ** 20;

export function bytesOfDataUrl(dataUrl: string): Uint8Array {
  return fromBase64(dataUrl.slice(dataUrl.indexOf(',') + 1));
}

/** As a PNG, or as a JPEG where that would be too large for a level to carry. */
export async function encodeArt(pixels: Pixels, codec: ImageCodec): Promise<string> {
  const png = await codec.encode(pixels, 'image/png');
  return png.length > LARGEST_PNG ? codec.encode(pixels, 'image/jpeg') : png;
}

export function isJpeg(bytes: Uint8Array): boolean {
  return bytes[0] === 0xff && bytes[1] === 0xd8;
}

/** Of 255. A canvas rounds a colour that is partly clear. */
const ROUNDING = 3;
const ROUGH = { block: 8, tolerance: 10 };

/** `roughly` compares small squares by their means, as a JPEG or a scaled image differs with what decoded it. */
export function looksSame(a: Pixels, b: Pixels, roughly: boolean): boolean {
  const { width, height } = a;
  if (width !== b.width || height !== b.height) return false;
  const { block, tolerance } = roughly ? ROUGH : { block: 1, tolerance: ROUNDING };
  const sums = new Float32Array(Math.ceil(width / block) * 3);
  const most = tolerance * block * block * 255;
  for (let y = 0; y < height; y++) {
    for (let x = 0, at = y * width * 4; x < width; x++, at += 4) {
      const [alphaA, alphaB] = [a.data[at + 3]!, b.data[at + 3]!];
      if (!roughly && Math.abs(alphaA - alphaB) > tolerance) return false;
      const square = Math.floor(x / block) * 3;
      for (let c = 0; c < 3; c++) sums[square + c]! += a.data[at + c]! * alphaA - b.data[at + c]! * alphaB;
    }
    if ((y + 1) % block !== 0 && y + 1 < height) continue;
    if (sums.some((sum) => Math.abs(sum) > most)) return false;
    sums.fill(0);
  }
  return true;
}
