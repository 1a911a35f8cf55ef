import { encode } from 'fast-png';
import { toBase64 } from '../../bytes.ts';

/** Bounds the work that each tile type costs. */
export const LARGEST_SWATCH = 512;

/** A square PNG of one colour, given as #AARRGGBB, in base64. */
export function swatchPng(color: string, side: number): string {
  const [alpha = 255, ...rgb] = [1, 3, 5, 7].map((at) => parseInt(color.slice(at, at + 2), 16));
  // Given an alpha of 255, fast-png writes an empty transparency chunk, which is not valid.
  const palette = [alpha === 255 ? rgb : [...rgb, alpha]];
  const data = new Uint8Array(side * Math.ceil(side / 8));
  return toBase64(encode({ width: side, height: side, depth: 1, channels: 1, palette, data }));
}
