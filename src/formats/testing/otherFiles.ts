import { encode } from 'fast-png';
import fc from 'fast-check';
import { gzipSync, strToU8, zipSync } from 'fflate';
import { example } from './levels.ts';

export function randomBytes(length: number, seed: number) {
  return fc.sample(fc.noBias(fc.uint8Array({ minLength: length, maxLength: length })), { seed, numRuns: 1 })[0];
}

const startingWith = (mark: string) => Buffer.concat([Buffer.from(mark, 'latin1'), randomBytes(600, 1)]);
const level = strToU8(example('first-path.json'));
const sheet = zipSync({ mimetype: [strToU8('application/vnd.oasis.opendocument.spreadsheet'), { level: 0 }] });

/** Files that are no level or plain text: the name, the bytes and what each is to be called. */
export const OTHER_FILES: [string, Uint8Array, string][] = [
  // All printable, and with brackets that read as points.
  ['manual.pdf', strToU8('%PDF-1.4\n1 0 obj\n(2, 0) Tj (2, 5) Tj\nendobj\n%%EOF\n'), 'a PDF document'],
  ['level.rtf', strToU8(String.raw`{\rtf1\ansi \{"format": "marchline"\}}`), 'a Rich Text document'],
  ['title.ttf', startingWith('\0\x01\0\0\0\x12'), 'a font'],
  ['title.woff2', startingWith('wOF2\0\x01\0\0'), 'a font'],
  ['picture.json', encode({ width: 1, height: 1, data: new Uint8Array(4) }), 'a PNG image'],
  ['photo.jpg', startingWith('\xFF\xD8\xFF\xE0'), 'a JPEG image'],
  ['map.bmp', startingWith('BM6\0\0\0'), 'an image'],
  ['levels.zip', zipSync({ 'a.json': [level, { level: 0 }] }), 'a zip archive'],
  ['level.json.gz', gzipSync(level), 'an archive'],
  ['points.ods', sheet, 'an OpenDocument spreadsheet'],
  ['points.xls', startingWith('\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1'), 'an Excel 97–2003 spreadsheet'],
  ['game.exe', startingWith('MZ\x90\0'), 'a program'],
  ['game', startingWith('\x7FELF\x02\x01'), 'a program'],
  ['clip.mp4', startingWith('\0\0\0\x18ftypmp42'), 'a video'],
  ['save.dat', startingWith('{'), 'binary data of no known kind'],
  ['crashed.json', new Uint8Array(900), 'a file filled with zeros'],
];
