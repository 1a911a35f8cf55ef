import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readLevel } from '../formats/index.ts';
import { newLevel } from '../level/create.ts';
import { unzip as job } from '../workers/unzip.ts';
import { zipLevels } from './archive.ts';
import { isZip } from './isZip.ts';

async function unzip(file: File) {
  const { files, failure } = await job(file);
  if (failure) throw new Error(failure);
  return files;
}

const fileOf = (bytes: Uint8Array, name = 'mine.zip') => new File([bytes], name);

test('levels with the same or awkward names all come back', async () => {
  const levels = ['Pass', 'pass', '../../x', '', '.hidden'].map((name) => ({ ...newLevel(), name }));
  const files = await unzip(fileOf(zipLevels(levels)));
  expect(await Promise.all(files.map(async (file) => readLevel(await file.text()).level))).toEqual(levels);
});

test('an entry that unpacks past the limit is refused by name', async () => {
  await expect(unzip(fileOf(zipSync({ 'big.json': new Uint8Array(33 * 2 ** 20) }, { level: 1 })))).rejects.toThrow(
    'big.json is past the limit of 32 MB',
  );
});

test.each([
  ['of levels', zipLevels([newLevel(), newLevel()])],
  ['that holds another', zipSync({ 'a.txt': new Uint8Array(9), 'inner.zip': zipLevels([newLevel()]) }, { level: 0 })],
])('a zip %s is called cut short wherever it is cut', async (_, zip) => {
  expect(await unzip(fileOf(zip))).toHaveLength(2);
  for (let length = 1; length < zip.length; length++) {
    const file = fileOf(zip.slice(0, length));
    expect(await isZip(file)).toBe(true);
    await expect(unzip(file)).rejects.toThrow('The zip is cut short.');
  }
});

test('a zip may end in a comment', async () => {
  const zip = Uint8Array.from([...zipLevels([newLevel()]).slice(0, -2), 3, 0, ...Buffer.from('abc')]);
  expect(await unzip(fileOf(zip))).toHaveLength(1);
});

test('a whole zip that is damaged or empty is not called cut short, and a short text is no zip', async () => {
  await expect(unzip(fileOf(zipLevels([newLevel()]).fill(0xff, 60, 90)))).rejects.toThrow('is damaged');
  await expect(unzip(fileOf(zipSync({})))).rejects.toThrow('The zip is empty.');
  await expect(unzip(fileOf(new Uint8Array()))).rejects.toThrow('The file is empty.');
  expect(await isZip(new File(['P'], 'grid.txt'))).toBe(false);
});

/** Changes a field of a zip's one entry, in both places that state it. */
function patched(zip: Uint8Array, inHeader: number, value: number) {
  const bytes = Buffer.from(zip);
  bytes.writeUInt16LE(value, inHeader);
  bytes.writeUInt16LE(value, bytes.lastIndexOf('PK\x01\x02') + inHeader + 2);
  return fileOf(bytes);
}

test('a changed digit, a password and another compression are each told by their cause', async () => {
  const zip = zipSync({ 'a.json': Buffer.from('{ "gold": 55 }') }, { level: 0 });
  const flipped = Buffer.from(zip);
  flipped[flipped.indexOf('55')] ^= 1;
  await expect(unzip(fileOf(flipped))).rejects.toThrow('a.json in the zip is damaged.');
  await expect(unzip(patched(zip, 6, 1))).rejects.toThrow('a.json in the zip has a password.');
  await expect(unzip(patched(zip, 8, 12))).rejects.toThrow('compressed in a way that Marchline cannot read');
});

test('an entry that is larger than it says is refused', async () => {
  const zip = zipSync({ 'a.json': new Uint8Array(40 * 2 ** 20) }, { level: 1 });
  await expect(unzip(patched(zip, 24, 1))).rejects.toThrow('a.json in the zip is damaged.');
});
