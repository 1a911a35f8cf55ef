import { expect, test, vi } from 'vitest';
import { newLevel } from '../level/create.ts';
import { checksumOf } from '../formats/checksum.ts';
import { prepareToSave, saveToFile } from './levelFile.ts';

function fileOnDisk(text: string | Buffer) {
  return {
    name: 'level.xml',
    getFile: async () => new Blob([text]),
    createWritable: async () => ({ write: (written: string) => (text = written), close() {} }),
  };
}

const json = (inside = '') => `{ ${inside} "format": "marchline", "version": 1, "grid": { "width": 1, "height": 1 } }`;
const xml = (inside = '') => `<level format="marchline" version="1"><grid width="1" height="1"/>${inside}</level>`;
const failWith = (name: string) => () => Promise.reject(new DOMException('No.', name));

test.each([
  [{ losses: [] }, {}, false],
  [{ losses: ['unread'] }, {}, true],
  [{ losses: ['changes'] }, fileOnDisk('theirs'), false],
  [{ losses: ['changes', 'unread', 'extras'] }, fileOnDisk(json('/* theirs */')), true],
  [{ fault: 'missing' }, { getFile: failWith('NotFoundError') }, false],
  [{ fault: 'failed' }, { getFile: failWith('NotReadableError') }, false],
  [{ fault: 'forbidden' }, { requestPermission: async () => 'denied' }, false],
  [{ fault: 'forbidden' }, { requestPermission: failWith('SecurityError') }, false],
])('saving over a linked file can meet %j', async (found, disk, lossy) => {
  const handle = { ...fileOnDisk('ours'), ...disk };
  expect(await prepareToSave({ handle, format: 'json', diskChecksum: checksumOf('ours'), lossy })).toMatchObject(found);
});

test.each([
  ['json', `${json()} // why`, true],
  ['json', json('/* why */'), true],
  ['json', json('"$schema": "level.schema.json",'), true],
  ['json', Buffer.from(`\uFEFF${json()} // why`, 'utf16le'), true],
  ['json', json('"name": "data://b \\" /* c */ <!-- d -->",'), false],
  ['xml', `<!-- why -->${xml()}`, true],
  ['xml', xml('<name><![CDATA[a]]></name><!-- why -->'), true],
  ['xml', Buffer.from(`\uFEFF${xml('<!-- why -->')}`, 'utf16le'), true],
  ['xml', xml('<name><![CDATA[<!-- a -->]]></name>'), false],
])('extras are told from text that looks like one: %s %#', async (format, text, hasExtras) => {
  const { losses } = await prepareToSave({ handle: fileOnDisk(text), format });
  expect(losses.includes('extras')).toBe(hasExtras);
});

test('a file is not replaced with one that would not open', async () => {
  const [saver, handle] = [{ level: { ...newLevel(), name: '&'.repeat(7e6) } }, fileOnDisk('old')];
  expect(await saveToFile(saver, { handle, format: 'xml' })).toBe('pastLimit');
  expect(await (await handle.getFile()).text()).toBe('old');
});

test.each(['json', 'xml'])('a %s file that was saved to is linked, and can be saved over unasked', async (format) => {
  const level = { ...newLevel(), name: '<!-- a --> // b' };
  const [saver, handle] = [{ level, linkTo: vi.fn() }, fileOnDisk('old')];
  expect(await saveToFile(saver, { handle, format })).toBeUndefined();
  expect(await (await handle.getFile()).text()).toMatch(format === 'xml' ? /^<\?xml/ : /^\{/);
  expect(await prepareToSave(saver.linkTo.mock.lastCall[0])).toMatchObject({ losses: [] });
});

test('a file that could not be written is not linked', async () => {
  const saver = { level: newLevel(), linkTo: vi.fn() };
  const handle = { createWritable: failWith('NotAllowedError') };
  expect(await saveToFile(saver, { handle, format: 'json' })).toBe('forbidden');
  expect(saver.linkTo).not.toHaveBeenCalled();
});
