import type { Pixels } from './pixels.ts';
import type { Stamp } from './stamp.ts';

/** A side of a pixel that stands for many is sampled at no more places than this. */
const MOST_SAMPLES = 4;

interface Axis {
  first: number;
  count: number;
  samples: number;
  /** For each sample of each pixel, its place along the image's own axis, or -1 off the image. */
  places: Int32Array;
}

function axisOf(
  target: { start: number; length: number; size: number },
  source: { start: number; length: number; size: number },
  isFlipped = false,
): Axis {
  const first = Math.max(0, Math.round(target.start));
  const count = Math.max(0, Math.min(target.size, Math.round(target.start + target.length)) - first) || 0;
  const samples = Math.max(1, Math.min(MOST_SAMPLES, Math.ceil(source.length / target.length - 1e-6))) || 1;
  const places = new Int32Array(count * samples).map((_, i) => {
    const along = (first + (i + 0.5) / samples - target.start) / target.length;
    const within = Math.min(source.length - 1e-6, Math.max(0, (isFlipped ? 1 - along : along) * source.length));
    const place = Math.floor(source.start + within);
    return place >= 0 && place < source.size ? place : -1;
  });
  return { first, count, samples, places };
}

/** Draws over what the canvas has, at `cell` pixels a cell. Enlarged pixels stay sharp. Gives how many it covered. */
export function drawStamp(canvas: Pixels, image: Pixels, stamp: Stamp, cell: number, tileSize: number): number {
  const { part, flipDiagonal, opacity } = stamp;
  const alongX = { start: part.x, length: part.width ?? image.width, size: image.width };
  const alongY = { start: part.y, length: part.height ?? image.height, size: image.height };
  const across = axisOf(
    { start: stamp.left * cell, length: (stamp.width ?? image.width / tileSize) * cell, size: canvas.width },
    flipDiagonal ? alongY : alongX,
    stamp.flipX,
  );
  const down = axisOf(
    { start: stamp.top * cell, length: (stamp.height ?? image.height / tileSize) * cell, size: canvas.height },
    flipDiagonal ? alongX : alongY,
    stamp.flipY,
  );
  const [stepAcross, stepDown] = flipDiagonal ? [image.width * 4, 4] : [4, image.width * 4];
  const [from, to] = [image.data, canvas.data];
  const scale = opacity / (255 * across.samples * down.samples);

  for (let y = 0; y < down.count; y++) {
    let at = ((down.first + y) * canvas.width + across.first) * 4;
    for (let x = 0; x < across.count; x++, at += 4) {
      let red = 0;
      let green = 0;
      let blue = 0;
      let alpha = 0;
      for (let v = y * down.samples; v < (y + 1) * down.samples; v++) {
        for (let u = x * across.samples; u < (x + 1) * across.samples; u++) {
          if (down.places[v]! < 0 || across.places[u]! < 0) continue;
          const source = down.places[v]! * stepDown + across.places[u]! * stepAcross;
          const weight = from[source + 3]! * scale;
          red += from[source]! * weight;
          green += from[source + 1]! * weight;
          blue += from[source + 2]! * weight;
          alpha += weight;
        }
      }
      if (alpha === 0) continue;
      const under = (to[at + 3]! / 255) * (1 - alpha);
      const total = alpha + under;
      to[at] = (red + to[at]! * under) / total;
      to[at + 1] = (green + to[at + 1]! * under) / total;
      to[at + 2] = (blue + to[at + 2]! * under) / total;
      to[at + 3] = total * 255;
    }
  }
  return across.count * down.count;
}
