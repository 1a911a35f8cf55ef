import { expect, test, vi } from 'vitest';
import { newLevel } from '../level/create.ts';
import { checksumOf } from './checksum.ts';
import { obstacleToSaving, saveToFile } from './levelFile.ts';

function fileOnDisk(text: string) {
  return {
    name: 'level.xml',
    getFile: async () => new Blob([text]),
    createWritable: async () => ({ write: (written: string) => (text = written), close() {} }),
  };
}

const refuse = () => Promise.reject(new Error('No.'));

test.each([
  [undefined, {}, false],
  ['lossy', {}, true],
  ['changed', fileOnDisk('theirs'), true],
  ['missing', { getFile: refuse }, false],
  ['forbidden', { requestPermission: async () => 'denied' }, false],
])('the obstacle to saving over a linked file can be %s', async (obstacle, disk, lossy) => {
  const handle = { ...fileOnDisk('ours'), ...disk };
  expect(await obstacleToSaving({ handle, diskChecksum: checksumOf('ours'), lossy })).toBe(obstacle);
});

test('a file that was saved to is linked, and can be saved over unasked', async () => {
  const [saver, handle] = [{ level: newLevel(), linkTo: vi.fn() }, fileOnDisk('old')];
  expect(await saveToFile(saver, { handle, format: 'xml' })).toBe(true);
  expect(await (await handle.getFile()).text()).toMatch(/^<\?xml/);
  expect(await obstacleToSaving(saver.linkTo.mock.lastCall[0])).toBeUndefined();
});

test('a file that could not be written is not linked', async () => {
  const saver = { level: newLevel(), linkTo: vi.fn() };
  expect(await saveToFile(saver, { handle: { createWritable: refuse }, format: 'json' })).toBe(false);
  expect(saver.linkTo).not.toHaveBeenCalled();
});
