import { encode, type ImageData } from 'fast-png';
import { expect, test } from 'vitest';
import { looksSame } from '../formats/art/pixels.ts';
import { nodeCodec } from './imageCodec.ts';

const palette = [
  [9, 8, 7, 0],
  [1, 2, 3, 255],
];

test.each<[string, Omit<ImageData, 'width' | 'height'>, number[]]>([
  ['a palette', { depth: 1, channels: 1, palette, data: Uint8Array.of(0b0100_0000) }, palette.flat()],
  ['grey and alpha', { channels: 2, data: Uint8Array.of(5, 6, 7, 8) }, [5, 5, 5, 6, 7, 7, 7, 8]],
  ['16 bits', { depth: 16, channels: 1, data: Uint16Array.of(0, 65535) }, [0, 0, 0, 255, 255, 255, 255, 255]],
])('a PNG with %s is read', async (_, image, expected) => {
  expect([...(await nodeCodec.decode(encode({ width: 2, height: 1, ...image }))).data]).toEqual(expected);
});

test('a JPEG looks as it did, roughly', async () => {
  const data = Uint8Array.from({ length: 16 * 16 * 4 }, (_, i) => (i % 4 === 3 ? 255 : (i * 37) % 200));
  const pixels = { width: 16, height: 16, data };
  const url = await nodeCodec.encode(pixels, 'image/jpeg');
  const read = await nodeCodec.decode(Buffer.from(url.split(',')[1]!, 'base64'));
  expect([looksSame(read, pixels, false), looksSame(read, pixels, true)]).toEqual([false, true]);
});

test('a PNG that would unpack to too much is refused by its header', async () => {
  const png = Buffer.from(encode({ width: 1, height: 1, data: new Uint8Array(4) }));
  png.writeUInt32BE(2 ** 30, 16);
  await expect(nodeCodec.decode(png)).rejects.toThrow('past the limit');
});
