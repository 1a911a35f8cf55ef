import { requestRedraw } from './redraws.ts';

/** Room for the largest level's images, and a few thumbnails besides. */
const KEPT_CHARACTERS = 48 * 2 ** 20;
const images = new Map<string, HTMLImageElement>();

function elementFor(dataUrl: string): HTMLImageElement {
  let image = images.get(dataUrl);
  if (!image) {
    let kept = dataUrl.length;
    for (const other of [...images.keys()].toReversed())
      if ((kept += other.length) > KEPT_CHARACTERS) images.delete(other);
    image = new Image();
    image.addEventListener('load', requestRedraw);
    image.src = dataUrl;
    images.set(dataUrl, image);
  }
  return image;
}

/** The decoded image, or nothing while it loads or if it is broken. */
export function imageOf(dataUrl: string): HTMLImageElement | undefined {
  const image = elementFor(dataUrl);
  return image.complete && image.naturalWidth > 0 ? image : undefined;
}

export async function imagesLoaded(dataUrls: readonly string[]): Promise<void> {
  await Promise.allSettled(dataUrls.map((dataUrl) => elementFor(dataUrl).decode()));
}
