import { createReadStream, linkSync, mkdirSync, openSync, readFileSync, symlinkSync } from 'node:fs';
import { relative } from 'node:path';
import { expect, test } from 'vitest';
import { readLevel, writeLevel } from '../formats/index.ts';
import { TWO_LEVELS } from '../formats/ldtk/testing/projects.ts';
import { example, jsonLevel, readClean, xmlLevel } from '../formats/testing/levels.ts';
import { run } from './run.ts';
import { fakeTerminal, marchline, scratch } from './testing/harness.ts';

const LEVEL = example('two-ways-round.json');
const MAP = writeLevel(readClean(LEVEL), 'tmx').text;
const REFUSED = 'error: The output is a file that was read';

async function ontoItself(content: string | Uint8Array, ...flags: string[]) {
  const file = scratch({ a: content })('a');
  const { code, stderr } = await marchline(['convert', file, file, ...flags]);
  const after = readFileSync(file);
  return { code, stderr: stderr.replaceAll(file, 'a'), after, isKept: after.equals(Buffer.from(content)) };
}

test.each(['routes-json', 'routes-xml', 'tmj', 'tmx'])('a level is not replaced by its %s export', async (format) => {
  expect(await ontoItself(LEVEL, '--to', format)).toMatchObject({
    code: 1,
    isKept: true,
    stderr: expect.stringMatching(new RegExp(`a: ${REFUSED}.*A ${format} export does not hold the whole level`)),
  });
});

test.skipIf(process.platform === 'win32')('every other name of the input is the input', async () => {
  const at = scratch({ 'level.json': LEVEL });
  mkdirSync(at('sub'));
  symlinkSync(at('level.json'), at('soft.json'));
  symlinkSync(at(), at('sub/up'));
  linkSync(at('level.json'), at('hard.json'));
  const others = [
    relative('.', at('level.json')),
    `${at('sub')}/../level.json`,
    at('soft.json'),
    at('sub/up/level.json'),
    at('hard.json'),
  ];
  for (const other of others) {
    for (const names of [
      [at('level.json'), other],
      [other, at('level.json')],
    ]) {
      const { code, stderr } = await marchline(['convert', ...names, '--to', 'tmj']);
      expect([code, stderr, readFileSync(other, 'utf8')]).toEqual([1, expect.stringContaining(REFUSED), LEVEL]);
    }
  }
});

test('a file that comes through standard input is the input', async () => {
  const file = scratch({ a: LEVEL })('a');
  const fd = openSync(file, 'r');
  const stdin = createReadStream('', { fd, autoClose: false });
  const terminal = {
    ...fakeTerminal().terminal,
    stdin: { fd, [Symbol.asyncIterator]: () => stdin.iterator({ destroyOnReturn: false }) },
  };
  expect(await run(['convert', '-', file, '--to', 'tmj'], terminal)).toBe(1);
  stdin.close();
  expect(readFileSync(file, 'utf8')).toBe(LEVEL);
});

test.each([
  ['a Tiled map', MAP, 'json'],
  ['a Tiled map', MAP.replace('<map ', '<map backgroundcolor="#102030" '), 'tmx'],
  ['an LDtk project', TWO_LEVELS, 'json'],
  ['a table', 'x,y\n0,0\n3,0', 'json'],
  ['a routes export', writeLevel(readClean(LEVEL), 'routes-json').text, 'json'],
])('%s is not replaced by its import', async (_, text, format) => {
  const stderr = expect.stringContaining('An import keeps only what a level can hold');
  expect(await ontoItself(text, '--to', format)).toMatchObject({ code: 1, isKept: true, stderr });
});

test("a map's tileset is not replaced", async () => {
  const at = scratch({
    'a.tmx': MAP.replace('</map>', '<tileset firstgid="99" source="a.tsx"/></map>'),
    'a.tsx': '<tileset/>',
  });
  const { code, stderr } = await marchline(['convert', at('a.tmx'), at('a.tsx'), '--to', 'xml']);
  expect([code, stderr, readFileSync(at('a.tsx'), 'utf8')]).toEqual([
    1,
    expect.stringContaining(REFUSED),
    '<tileset/>',
  ]);
});

test.each<[string | Uint8Array, string]>([
  [jsonLevel('\n// Tuned by hand\n"gold": 5'), 'A comment'],
  [`${jsonLevel('"gold": 5')}\n/* The end */`, 'A comment'],
  [jsonLevel('\n"music": "a.ogg"'), 'Unknown field "music"'],
  [jsonLevel('\n"$schema": "level.schema.json"'), '"$schema"'],
  [jsonLevel('"gold": 1,\n"gold": 2'), 'more than once'],
  [jsonLevel('"properties": {"a": 1,\n"a": 2}'), 'more than once'],
  [jsonLevel('"properties": {"a":\n9007199254740993}'), 'is read as'],
  [Buffer.from(jsonLevel('\n"name": "\xC3\xA9 \xE9"'), 'latin1'), 'not UTF-8'],
  [xmlLevel('\n<!-- Tuned by hand -->'), 'A comment'],
  [`\n<!DOCTYPE level>${xmlLevel('')}`, 'A DOCTYPE'],
  [`\n<?xml-model href="level.xsd"?>${xmlLevel('')}`, 'An instruction'],
  [xmlLevel('', '\n xsi:noNamespaceSchemaLocation="level.xsd"'), 'A link to a schema'],
  [xmlLevel('\n<path>to do</path>'), 'The text "to do"'],
])('a level file is not rewritten without part of it: %#', async (content, cause) => {
  const { code, isKept, stderr } = await ontoItself(content, '--to', 'json');
  const last = stderr.trimEnd().split('\n').at(-1);
  expect([code, isKept, last]).toEqual([1, true, expect.stringMatching(new RegExp(`^a:2:\\d+: ${REFUSED}`))]);
  expect(last).toContain(cause);
});

test.each<[string | Uint8Array]>([
  [LEVEL],
  [example('winding-road.xml')],
  [jsonLevel('"Name": "// no comment \uFFFD", "lives": null,')],
  [Buffer.from(jsonLevel('"name": "Café"'), 'latin1')],
  [Buffer.from(`\uFEFF${LEVEL}`, 'utf16le')],
  [xmlLevel('<name><![CDATA[<!-- no comment -->]]></name>')],
])('a level file that loses nothing is rewritten in place: %#', async (content) => {
  for (const format of ['json', 'xml']) {
    const { code, after } = await ontoItself(content, '--to', format);
    expect([code, after.toString()]).toEqual([0, writeLevel(readLevel(content).level, format).text]);
  }
});

test('a change that was asked for is made in place', async () => {
  const { after } = await ontoItself(LEVEL, '--to', 'json', '--tile-size', '64');
  expect(readClean(after).grid.tileSize).toBe(64);
});

test('an export replaces an earlier one, and a file that comes out the same is no loss', async () => {
  const at = scratch({ 'level.json': LEVEL, 'map.tmx': 'old' });
  expect((await marchline(['convert', at('level.json'), at('map.tmx')])).code).toBe(0);
  expect(readFileSync(at('map.tmx'), 'utf8')).toBe(MAP);
  expect(await ontoItself(MAP, '--to', 'tmx')).toMatchObject({ code: 0, isKept: true });
});
