import { expect, test } from 'vitest';
import { importLevel, readLevel } from '../index.ts';
import { jsonLevel } from '../testing/levels.ts';
import { OTHER_FILES, randomBytes } from '../testing/otherFiles.ts';

const said = (input: Uint8Array | string, fileName?: string) =>
  importLevel(input, { fileName })
    .messages.map(({ text }) => text)
    .join('\n');

test.each(OTHER_FILES)('%s is called what it is, and nothing else', (fileName, bytes, kind) => {
  for (const read of [readLevel, importLevel]) {
    expect(read(bytes, { fileName })).toMatchObject({
      level: undefined,
      messages: [
        { severity: 'error', text: expect.stringContaining(`This is ${kind}, not a level or any other plain`) },
      ],
    });
  }
});

test('random bytes are no text, whatever they start with', () => {
  const starts = ['', '{', '[', '<', '"', '(1,', 'G', 'a\0', '\0a', '\xFF\xFE', '\xEF\xBB\xBF', '\0\0\0a'];
  for (const start of starts) {
    for (let seed = 0; seed < 20; seed++) {
      const bytes = Buffer.concat([Buffer.from(start, 'latin1'), randomBytes(500 + 301 * seed, seed)]);
      expect(said(bytes), `${start} ${seed}`).toMatch(/^This is .*, not a level or any other plain text\.$/);
    }
  }
});

test('a file that was read as a string is known too', () => {
  expect(said('%PDF-1.4\n(2, 0) (2, 5)')).toContain('a PDF document');
  expect(said(Buffer.from(randomBytes(500, 3)).toString())).toContain('binary data');
});

test('an ending alone names nothing', () => {
  expect(said(randomBytes(500, 3), 'manual.pdf')).toContain('no known kind');
  expect(importLevel('x,y\n0,0\n1,1', { fileName: 'points.xlsx' }).level).toBeDefined();
});

test.each(['BM', 'MZ', 'OTTO', 'ID3', 'Gate', 'The free way'])('a table under the title %j is text', (title) => {
  expect(importLevel(Buffer.from(`${title}\nx,y\n0,0\n1,1`)).level.paths).toHaveLength(1);
});

test('text with a fault keeps its own message', () => {
  expect(said(jsonLevel(`\n${'\0'.repeat(50)} "name": ""`))).toContain('Not valid JSON');
  expect(said(Buffer.from('{"a": "\uD800 and more"}', 'utf16le'))).toContain('not valid UTF-16LE');
  expect(said(Buffer.from('{\0\0\0}\0\0\0 \0\0\0'))).toContain('UTF-32');
});

test.each([
  [jsonLevel('\n<<<<<<< HEAD\n"gold": 1\n=======\n"gold": 2\n>>>>>>> theirs\n'), 'A merge conflict starts here'],
  ['<level>\n<<<<<<< HEAD\n<a/>\n=======\n>>>>>>> theirs\n</level>', 'A merge conflict starts here'],
  ['version https://git-lfs.github.com/spec/v1\noid sha256:4d7a\nsize 12345\n', 'only a Git LFS pointer'],
  ['<!DOCTYPE html>\n<html lang=en><body><br></body></html>', 'This is a web page'],
])('what a repository gives in place of a file is named: %#', (text, cause) => {
  expect(said(text, 'level.json')).toContain(cause);
});

test('a merge conflict is placed at its first marker, in a level and in a map', () => {
  const conflict = '\n\n<<<<<<< HEAD\n=======\n>>>>>>> theirs\n';
  for (const { messages } of [readLevel(jsonLevel(conflict)), importLevel(`<map>${conflict}</map>`)])
    expect(messages).toMatchObject([{ line: 3, column: 1 }]);
});

test('a decrement is no comment, so whole code is not called cut short', () => {
  const code = 'var path = [[0, 0], [4, 0]];\nfor (var i = 9; i > 0; i--) {\n  step(i);\n}\n';
  expect(said(code)).not.toContain('cut short');
  expect(importLevel(code).level.paths).toHaveLength(1);
});
