import type { Background } from '../../level/schema.ts';
import { mayBe } from '../import/companionKinds.ts';
import { USUAL_TILE_SIZE, type Survey } from '../import/survey.ts';
import { listing, pathEnd, quote } from '../message.ts';
import { drawStamp } from './drawStamp.ts';
import {
  bytesOfDataUrl,
  encodeArt,
  isJpeg,
  looksSame,
  MOST_PIXELS,
  TOO_MANY_PIXELS,
  type ImageCodec,
  type Pixels,
} from './pixels.ts';

/** Keeps the composed image within what every browser can hold, and a level file can carry. */
const LONGEST_SIDE = 4096;
/** A small map can stack any number of large pictures. */
const MOST_DRAWN_PIXELS = 500_000_000;

export interface ComposedArt {
  /** Made of whichever images could be had. */
  background: Background | undefined;
  /** The images that could not be had. */
  missing: string[];
  /** The images of a kind that cannot be drawn, which it would not help to bring. */
  undrawable: string[];
  /** Why the art is not whole, in sentences. */
  faults: string[];
}

async function decodeImages(
  names: string[],
  files: ReadonlyMap<string, Uint8Array>,
  codec: ImageCodec,
): Promise<{ images: Map<string, Pixels>; faults: string[]; hasJpeg: boolean }> {
  const [images, faults, absent] = [new Map<string, Pixels>(), new Array<string>(), new Array<string>()];
  let [room, hasJpeg] = [MOST_PIXELS, false];
  for (const name of names) {
    const bytes = files.get(name);
    if (!bytes) absent.push(name);
    if (!bytes || room < 0) continue;
    hasJpeg ||= isJpeg(bytes);
    const image = await codec.decode(bytes).catch((error: Error) => error);
    if (image instanceof Error) faults.push(`The image ${quote(pathEnd(name))} ${image.message}.`);
    else if ((room -= image.width * image.height) >= 0) images.set(name, image);
    else faults.push(`With the image ${quote(pathEnd(name))}, the art ${TOO_MANY_PIXELS}.`);
  }
  if (absent.length > 0)
    faults.push(`The image${absent.length > 1 ? 's' : ''} ${listing(absent.map(pathEnd))} did not come with the map.`);
  return { images, faults, hasJpeg };
}

export function cannotDraw(images: string[]): string {
  return `Marchline cannot draw ${listing(images.map(pathEnd))}. Have the map use PNG images instead.`;
}

function fill(data: Uint8ClampedArray, color: string): void {
  const pixel = Uint8Array.from(`${color}ff`.match(/\w\w/g)!, (channel) => parseInt(channel, 16));
  new Uint32Array(data.buffer).fill(new Uint32Array(pixel.buffer)[0]!);
}

async function shows({ image }: Background, canvas: Pixels, codec: ImageCodec, isRough: boolean): Promise<boolean> {
  try {
    const bytes = bytesOfDataUrl(image);
    return looksSame(await codec.decode(bytes), canvas, isRough || isJpeg(bytes));
  } catch {
    return false;
  }
}

/** The map's own art as one background. Where `present` shows just that, its image is kept, whatever encoded it. */
export async function composeArt(
  { art, grid, missingFiles = [] }: Survey,
  files: ReadonlyMap<string, Uint8Array>,
  codec: ImageCodec,
  present?: Background,
): Promise<ComposedArt> {
  const drawable = art?.images.filter((name) => mayBe('image', name)) ?? [];
  const undrawable = art?.images.filter((name) => !mayBe('image', name)) ?? [];
  const { images, faults, hasJpeg } = await decodeImages(drawable, files, codec);
  if (undrawable.length > 0) faults.push(cannotDraw(undrawable));
  if (missingFiles.length > 0)
    faults.unshift(`The art needs ${listing(missingFiles.map(pathEnd))}, which could not be read.`);
  const missing = drawable.filter((name) => !images.has(name));
  if (!art || !grid || images.size === 0) return { background: undefined, missing, undrawable, faults };

  const tileSize = grid.tileSize ?? USUAL_TILE_SIZE;
  const cell = Math.max(1, Math.floor(Math.min(tileSize, LONGEST_SIDE / Math.max(grid.width, grid.height))));
  const [width, height] = [grid.width * cell, grid.height * cell];
  const canvas = { width, height, data: new Uint8ClampedArray(width * height * 4) };
  if (art.color) fill(canvas.data, art.color);
  let drawn = 0;
  for (const stamp of art.stamps()) {
    const image = images.get(stamp.part.image);
    if (image) drawn += drawStamp(canvas, image, stamp, cell, tileSize);
    if (drawn <= MOST_DRAWN_PIXELS) continue;
    faults.push(`The art's layers are past the limit of ${MOST_DRAWN_PIXELS / 1e6} million pixels to draw.`);
    return { background: undefined, missing, undrawable, faults };
  }

  const isKept = present && (await shows(present, canvas, codec, hasJpeg || cell < tileSize));
  const image = isKept ? present.image : await encodeArt(canvas, codec);
  return {
    background: { image, x: 0, y: 0, width: grid.width, height: grid.height, opacity: 1 },
    missing,
    undrawable,
    faults,
  };
}
