import { expect, test } from 'vitest';
import { ANTICLOCKWISE, CLOCKWISE, MIRROR_LEFT_RIGHT, MIRROR_TOP_BOTTOM } from '../../level/edits/transform.ts';
import { flipImage } from './flipImage.ts';
import type { ImageCodec } from './pixels.ts';

/** Every image is three pixels by two, with the reds 1 to 6. It is encoded as its width and its reds. */
const codec: ImageCodec = {
  decode: () =>
    Promise.resolve({
      width: 3,
      height: 2,
      data: Uint8Array.from([1, 2, 3, 4, 5, 6].flatMap((red) => [red, 0, 0, 255])),
    }),
  encode: ({ width, data }) => Promise.resolve(`${width} wide: ${data.filter((_, i) => i % 4 === 0).join('')}`),
};

test.each([
  [MIRROR_LEFT_RIGHT, '3 wide: 321654'],
  [MIRROR_TOP_BOTTOM, '3 wide: 456123'],
  [CLOCKWISE, '2 wide: 415263'],
  [ANTICLOCKWISE, '2 wide: 362514'],
])('an image flipped by %o is %s', async (flips, expected) => {
  expect(await flipImage('data:image/png;base64,', flips, codec)).toBe(expected);
});
