import type { BattleFrame } from '../../balance/BattleView.ts';
import { newSurface } from '../surface.ts';
import type { Outfits } from './enemySprite.ts';
import type { Scene } from './scene.ts';

// Thousands of drawImage calls miss the frame. A crowd is stamped pixel by pixel into one image instead.
// It gives up smooth edges, health bars, marks, shadows and pixel ratios above 1, none of which shows among so many.

const HEADINGS = 32;
const SEEN_ALPHA = 128;
/** Enemies whose middles share a square this fraction of their size are all but hidden by the top one. */
const HIDING_SHARE = 1 / 6;

/** A sprite's opaque pixels, as offsets from its middle in an image of one width. */
interface Stamp {
  offsets: Int32Array;
  colors: Uint32Array;
}

function cutStamp(sprite: HTMLCanvasElement, side: number, heading: number, alpha: number, sheetWidth: number): Stamp {
  const radius = Math.ceil(side * 0.71);
  const ctx = newSurface(2 * radius + 1, 2 * radius + 1, { willReadFrequently: true });
  ctx.translate(radius + 0.5, radius + 0.5);
  ctx.rotate((heading / HEADINGS) * 2 * Math.PI);
  ctx.drawImage(sprite, -side / 2, -side / 2, side, side);
  const { data, width } = ctx.getImageData(0, 0, ctx.canvas.width, ctx.canvas.height);
  const offsets: number[] = [];
  const channels: number[] = [];
  for (let i = 0; i < data.length / 4; i++) {
    if (data[4 * i + 3]! < SEEN_ALPHA) continue;
    offsets.push((Math.floor(i / width) - radius) * sheetWidth + (i % width) - radius);
    channels.push(data[4 * i]!, data[4 * i + 1]!, data[4 * i + 2]!, alpha * 255);
  }
  return { offsets: Int32Array.from(offsets), colors: new Uint32Array(Uint8Array.from(channels).buffer) };
}

export function paintCrowd(
  { ctx, camera, viewport, pixelRatio, cache }: Scene,
  frame: BattleFrame,
  { sprites, alphas }: Outfits,
): void {
  const { count, x, y, heading, group, type, health } = frame;
  const sides = Uint16Array.from(sprites, (each) => Math.min(512, Math.ceil(each?.side ?? 0)));
  // With this margin all round, no stamp needs clipping.
  const reach = Math.ceil(sides.reduce((a, b) => Math.max(a, b), 0) * 0.71) + 1;
  const margin = 32 * Math.ceil(reach / 16);
  const [width, height] = [viewport.width + 2 * margin, viewport.height + 2 * margin];
  const { surface, image, covers, shown } = cache.get(paintCrowd, [width, height], () => ({
    surface: newSurface(width, height),
    image: new ImageData(width, height),
    covers: new Uint16Array(width * height),
    shown: new Int32Array(width * height),
  }));
  const pixels = new Uint32Array(image.data.buffer);
  const [originX, originY, zoom] = [camera.x + margin, camera.y + margin, camera.zoom];
  const squares = Float64Array.from(sides, (side) => 1 / Math.max(1, side * HIDING_SHARE));

  // From the top down, to find those that show.
  covers.fill(0);
  let visible = 0;
  for (let i = count - 1; i >= 0 && visible < shown.length; i--) {
    const px = originX + x[i]! * zoom;
    const py = originY + y[i]! * zoom;
    if (!(px >= reach && py >= reach && px < width - reach && py < height - reach)) continue;
    const side = sides[type[i]!]!;
    const scale = squares[type[i]!]!;
    const square = ((((py * scale) | 0) / scale) | 0) * width + ((((px * scale) | 0) / scale) | 0);
    if (covers[square]! >= side) continue;
    covers[square] = side;
    shown[visible++] = i;
  }

  const stamps = cache.get(cutStamp, [width, zoom], () => new WeakMap<HTMLCanvasElement, Map<number, Stamp>>());
  pixels.fill(0);
  while (visible-- > 0) {
    const i = shown[visible]!;
    const alpha = alphas[group[i]!]!;
    const sprite = sprites[type[i]!]!.at(health?.[i] ?? 1);
    const turn = Math.round((heading[i]! / (2 * Math.PI)) * HEADINGS) & (HEADINGS - 1);
    const key = alpha < 1 ? turn + HEADINGS : turn;
    const cut = stamps.get(sprite) ?? stamps.set(sprite, new Map()).get(sprite)!;
    const { offsets, colors } =
      cut.get(key) ?? cut.set(key, cutStamp(sprite, sides[type[i]!]!, turn, alpha, width)).get(key)!;
    const middle = ((originY + y[i]! * zoom) | 0) * width + ((originX + x[i]! * zoom) | 0);
    for (let k = 0; k < offsets.length; k++) pixels[middle + offsets[k]!] = colors[k]!;
  }
  if (pixelRatio === 1) return ctx.putImageData(image, -margin, -margin);
  surface.putImageData(image, 0, 0);
  ctx.drawImage(surface.canvas, -margin, -margin);
}
