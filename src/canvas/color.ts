import { newSurface, type Context } from './surface.ts';

type Rgb = readonly [number, number, number];

let probe: Context | undefined;
const parsed = new Map<string, Rgb>();

/** Any CSS colour as numbers, by letting the browser paint it. One it does not know comes out grey. */
export function rgbOf(color: string): Rgb {
  let rgb = parsed.get(color);
  if (!rgb) {
    probe ??= newSurface(1, 1, { willReadFrequently: true });
    probe.clearRect(0, 0, 1, 1);
    probe.fillStyle = '#888';
    probe.fillStyle = color;
    probe.fillRect(0, 0, 1, 1);
    const [r = 0, g = 0, b = 0] = probe.getImageData(0, 0, 1, 1).data;
    rgb = [r, g, b];
    parsed.set(color, rgb);
  }
  return rgb;
}

function mix(color: string, other: string, amount: number): string {
  const to = rgbOf(other);
  return `rgb(${rgbOf(color)
    .map((from, i) => Math.round(from + (to[i]! - from) * amount))
    .join(' ')})`;
}

/** Lighter for a positive amount, darker for a negative one. */
export function shade(color: string, amount: number): string {
  return mix(color, amount > 0 ? '#fffbe8' : '#0c1420', Math.abs(amount));
}

export function faded(color: string, alpha: number): string {
  return `rgb(${rgbOf(color).join(' ')} / ${alpha})`;
}
