import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readLevel } from '../formats/index.ts';
import { newLevel } from '../level/create.ts';
import { unzipFiles, zipLevels } from './archive.ts';

test('levels with the same or awkward names all come back', async () => {
  const levels = ['Pass', 'pass', '../../x', '', '.hidden'].map((name) => ({ ...newLevel(), name }));
  const files = unzipFiles(zipLevels(levels));
  expect(await Promise.all(files.map(async (file) => readLevel(await file.text()).level))).toEqual(levels);
});

test('an entry that unpacks past the limit, and a zip cut short, are refused by name', () => {
  expect(() => unzipFiles(zipSync({ 'big.json': new Uint8Array(33 * 2 ** 20) }, { level: 1 }))).toThrow(
    'big.json is past the limit of 32 MB',
  );
  expect(() => unzipFiles(zipLevels([newLevel()]).slice(0, 90))).toThrow(/damaged|cut short/);
});
