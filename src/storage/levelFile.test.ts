import { expect, test, vi } from 'vitest';
import { newLevel } from '../level/create.ts';
import { checksumOf } from './checksum.ts';
import { prepareToSave, saveToFile } from './levelFile.ts';

function fileOnDisk(text: string | Buffer) {
  return {
    name: 'level.xml',
    getFile: async () => new Blob([text]),
    createWritable: async () => ({ write: (written: string) => (text = written), close() {} }),
  };
}

const failWith = (name: string) => () => Promise.reject(new DOMException('No.', name));

test.each([
  [{ losses: [] }, {}, false],
  [{ losses: ['unread'] }, {}, true],
  [{ losses: ['changes'] }, fileOnDisk('theirs'), false],
  [{ losses: ['changes', 'unread', 'comments'] }, fileOnDisk('// theirs'), true],
  [{ fault: 'missing' }, { getFile: failWith('NotFoundError') }, false],
  [{ fault: 'failed' }, { getFile: failWith('NotReadableError') }, false],
  [{ fault: 'forbidden' }, { requestPermission: async () => 'denied' }, false],
  [{ fault: 'forbidden' }, { requestPermission: failWith('SecurityError') }, false],
])('saving over a linked file can meet %j', async (found, disk, lossy) => {
  const handle = { ...fileOnDisk('ours'), ...disk };
  expect(await prepareToSave({ handle, format: 'json', diskChecksum: checksumOf('ours'), lossy })).toMatchObject(found);
});

test.each([
  ['json', '{ "a": 1 } // why', true],
  ['json', '{ /* why */ "a": 1 }', true],
  ['json', Buffer.from('\uFEFF{ "a": 1 } // why', 'utf16le'), true],
  ['json', '{ "a": "data://b \\" /* c */ <!-- d -->" }\r\n', false],
  ['xml', '<!-- why --><level/>', true],
  ['xml', '<level><![CDATA[a]]><!-- why --></level>', true],
  ['xml', Buffer.from('\uFEFF<level><!-- why --></level>', 'utf16le'), true],
  ['xml', '<level name="&lt;!-- // "><![CDATA[<!-- a -->]]></level>', false],
])('comments are told from text that looks like one: %s %#', async (format, text, isCommented) => {
  const { losses } = await prepareToSave({ handle: fileOnDisk(text), format });
  expect(losses.includes('comments')).toBe(isCommented);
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
