/** At one bit a pixel, a square of this side still fits one uncompressed deflate block. */
export const LARGEST_SWATCH = 512;
const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];

/** A square PNG of one colour, given as #AARRGGBB, in base64. */
export function swatchPng(color: string, side: number): string {
  const [alpha = 255, ...rgb] = bytesOf(parseInt(color.slice(1), 16));
  // Each row is a filter byte and then palette indexes, all zero.
  const size = side * (1 + Math.ceil(side / 8));
  const storedBlock = [1, size & 255, size >> 8, ~size & 255, (~size >> 8) & 255, ...new Uint8Array(size)];
  const adlerOfZeros = bytesOf(size * 0x10000 + 1);
  const bytes = [
    ...SIGNATURE,
    ...chunk('IHDR', [...bytesOf(side), ...bytesOf(side), 1, 3, 0, 0, 0]),
    ...chunk('PLTE', rgb),
    ...chunk('tRNS', [alpha]),
    ...chunk('IDAT', [0x78, 0x01, ...storedBlock, ...adlerOfZeros]),
    ...chunk('IEND', []),
  ];
  return btoa(bytes.map((byte) => String.fromCharCode(byte)).join(''));
}

function bytesOf(word: number): number[] {
  return [24, 16, 8, 0].map((shift) => (word >>> shift) & 255);
}

function chunk(name: string, data: number[]): number[] {
  const body = [...new TextEncoder().encode(name), ...data];
  let crc = -1;
  for (const byte of body) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return [...bytesOf(data.length), ...body, ...bytesOf(~crc)];
}
