import { decode, encode, hasPngSignature, type DecodedPng } from 'fast-png';
import jpeg from 'jpeg-js';
import { isJpeg, JPEG_QUALITY, MOST_PIXELS, TOO_MANY_PIXELS } from '../formats/art/pixels.ts';
import type { ImageCodec, Pixels } from '../formats/art/pixels.ts';

const PNG_HEADER_BYTES = 24;

/** Gives the nth value of a row, where several may share a byte. */
function samplesOf({ data, depth, width, channels }: DecodedPng): (y: number, n: number) => number {
  if (depth >= 8) return (y, n) => data[y * width * channels + n]!;
  const stride = Math.ceil((width * depth) / 8);
  return (y, n) => (data[y * stride + ((n * depth) >> 3)]! >> (8 - depth - ((n * depth) & 7))) & (2 ** depth - 1);
}

function pixelsOf(png: DecodedPng): Pixels {
  const { width, height, channels, depth, palette, transparency: clear } = png;
  if (channels === 4 && png.data instanceof Uint8Array) return { width, height, data: png.data };
  const sample = samplesOf(png);
  const toByte = 255 / (2 ** depth - 1);
  const colors = channels < 3 ? 1 : 3;
  const data = new Uint8ClampedArray(width * height * 4).fill(255);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at += 4) {
      if (palette && channels === 1) {
        data.set(palette[sample(y, x)] ?? [], at);
        continue;
      }
      let isClear = clear !== undefined;
      for (let c = 0; c < 3; c++) {
        const value = sample(y, x * channels + (c % colors));
        data[at + c] = value * toByte;
        isClear &&= value === clear?.[c % colors];
      }
      if (channels > colors) data[at + 3] = sample(y, x * channels + colors) * toByte;
      else if (isClear) data[at + 3] = 0;
    }
  }
  return { width, height, data };
}

function decoderFor(bytes: Uint8Array): () => Pixels {
  if (isJpeg(bytes))
    return () => jpeg.decode(bytes, { useTArray: true, tolerantDecoding: false, maxMemoryUsageInMB: 1024 });
  if (bytes.length < PNG_HEADER_BYTES || !hasPngSignature(bytes))
    throw new Error('is not a PNG or a JPEG, which are all that the command line can draw');
  const header = new DataView(bytes.buffer, bytes.byteOffset);
  if (header.getUint32(16) * header.getUint32(20) > MOST_PIXELS) throw new Error(TOO_MANY_PIXELS);
  return () => pixelsOf(decode(bytes));
}

export const nodeCodec: ImageCodec = {
  async decode(bytes) {
    const decoder = decoderFor(bytes);
    try {
      return decoder();
    } catch (cause) {
      throw new Error('is damaged', { cause });
    }
  },
  async encode(pixels, type) {
    const bytes = type === 'image/png' ? encode(pixels) : jpeg.encode(pixels, JPEG_QUALITY * 100).data;
    return `data:${type};base64,${Buffer.from(bytes).toString('base64')}`;
  },
};
