import { JPEG_QUALITY, MOST_PIXELS, TOO_MANY_PIXELS, type ImageCodec } from '../formats/art/pixels.ts';
import { dataUrlOf } from './dataUrl.ts';

export const browserCodec: ImageCodec = {
  async decode(bytes) {
    // With no colour profile applied, the pixels are those that the command line reads.
    const options = { colorSpaceConversion: 'none' } as const;
    const bitmap = await createImageBitmap(new Blob([bytes.slice()]), options).catch((cause: unknown) => {
      throw new Error('is damaged', { cause });
    });
    const { width, height } = bitmap;
    try {
      if (width * height > MOST_PIXELS) throw new Error(TOO_MANY_PIXELS);
      const ctx = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
      ctx.drawImage(bitmap, 0, 0);
      return ctx.getImageData(0, 0, width, height);
    } finally {
      bitmap.close();
    }
  },
  async encode({ width, height, data }, type) {
    const canvas = new OffscreenCanvas(width, height);
    canvas.getContext('2d')!.putImageData(new ImageData(new Uint8ClampedArray(data), width, height), 0, 0);
    return dataUrlOf(await canvas.convertToBlob({ type, quality: JPEG_QUALITY }));
  },
};
