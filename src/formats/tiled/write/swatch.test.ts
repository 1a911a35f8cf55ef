import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import { swatchPng } from './swatch.ts';

test.each([
  ['#ff5d9552', 1, [0x5d, 0x95, 0x52]],
  ['#805d9552', 20, [0x5d, 0x95, 0x52, 0x80]],
  ['#00000000', 512, [0, 0, 0, 0]],
])('a swatch of %s at %i pixels is a small picture of that one colour', (color, side, channels) => {
  const bytes = Buffer.from(swatchPng(color, side), 'base64');
  const picture = decode(bytes, { checkCrc: true });
  expect(picture).toMatchObject({ width: side, height: side, palette: [channels] });
  expect(new Set(picture.data)).toEqual(new Set([0]));
  expect(bytes.length).toBeLessThan(300);
});
