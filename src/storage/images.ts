import { LIMITS } from '../level/limits.ts';
import { dataUrlOf } from '../workers/dataUrl.ts';
import { checkReadable } from './files.ts';

const SIGNATURES = { png: /^\x89PNG/, jpeg: /^\xff\xd8\xff/, gif: /^GIF8/, webp: /^RIFF.{4}WEBP/s };
/** As text an image grows by a third, and the rest of the level needs room too. */
const LARGEST_IMAGE = LIMITS.fileBytes / 2;

/** The kind of image that a file holds, whatever its name says. */
export async function imageTypeOf(file: Blob): Promise<string | undefined> {
  const start = String.fromCharCode(...new Uint8Array(await file.slice(0, 12).arrayBuffer()));
  const kind = Object.entries(SIGNATURES).find(([, signature]) => signature.test(start))?.[0];
  return kind && `image/${kind}`;
}

/** An image as a level stores it. Throws an error whose message is fit to show. */
export async function readImage(file: File): Promise<{ dataUrl: string; width: number; height: number }> {
  await checkReadable(file);
  const type = await imageTypeOf(file);
  if (!type) throw new Error(`${file.name} is not a PNG, JPEG, WebP or GIF image.`);
  if (file.size > LARGEST_IMAGE)
    throw new Error(`${file.name} is past the limit of ${LARGEST_IMAGE / 2 ** 20} MB for an image.`);
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new Error(`${file.name} is damaged and cannot be shown.`);
  });
  const { width, height } = bitmap;
  bitmap.close();
  return { width, height, dataUrl: await dataUrlOf(file.slice(0, file.size, type)) };
}
