import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { FORMAT_VERSION } from '../../level/schema.ts';
import { readLevel } from '../index.ts';
import { LEVEL_SHAPE, type Shape } from '../shape.ts';
import { messagesOf, readClean } from '../testing/levels.ts';
import { scalarNode } from './tree.ts';
import { migrate, MIGRATIONS, type Migration } from './version.ts';

const VERSIONS = Array.from({ length: FORMAT_VERSION }, (_, index) => index + 1);

function fixture(version: number, ending: string) {
  const file = new URL(`../fixtures/version-${version}.${ending}`, import.meta.url);
  return readFileSync(file, 'utf8').replaceAll('\r\n', '\n');
}

function unusedFields(values: unknown[], shape: Shape, path: string): string[] {
  if (values.length === 0) return [path];
  if (shape.kind === 'list') return unusedFields(values.flat(), shape.member, path);
  if (shape.kind !== 'object') return [];
  return shape.fields.flatMap(({ key, shape: inner, defaultValue }) => {
    const given = values.map((value) => value[key]).filter((value) => value !== undefined && value !== defaultValue);
    return unusedFields(given, inner, `${path}.${key}`);
  });
}

test('the version 1 fixtures are frozen: they stand for files that users have saved', () => {
  const both = fixture(1, 'json') + fixture(1, 'xml');
  expect(createHash('sha1').update(both).digest('hex')).toBe('263c66c418cb94bd4a4e5070377228b573ef8c44');
});

test.each(VERSIONS)('the fixtures of version %i open whole', (version) => {
  const saved = JSON.parse(fixture(version, 'json'));
  const level = readClean(fixture(version, 'json'));
  expect(saved.version).toBe(version);
  expect(level).toMatchObject({ ...saved, version: FORMAT_VERSION });
  expect(readClean(fixture(version, 'xml'))).toEqual(level);
});

test('the newest fixture gives every field a value other than its default', () => {
  expect(unusedFields([JSON.parse(fixture(FORMAT_VERSION, 'json'))], LEVEL_SHAPE, 'level')).toEqual([]);
});

test('every older version has a step to the next', () => {
  expect(MIGRATIONS).toHaveLength(FORMAT_VERSION - 1);
});

test.each([
  [1, 'abc'],
  [2, 'bc'],
  [4, ''],
  [0, ''],
  [1.5, ''],
])('a file of version %d goes through the steps "%s" in order', (version, trail) => {
  const steps = ['a', 'b', 'c'].map<Migration>((name) => (root) => ({ ...root, value: `${root.value}${name}` }));
  expect(migrate(scalarNode('', 0, ''), version, steps).value).toBe(trail);
});

test.each(['json', 'xml'])('a newer %s file is refused with one message', (ending) => {
  const next = FORMAT_VERSION + 1;
  const newer = fixture(FORMAT_VERSION, ending)
    .replace(/(?<="version": |marchline" version=")\d+/, String(next))
    .replace('grid', 'board');
  expect(readLevel(newer).level).toBeUndefined();
  expect(messagesOf(newer)).toEqual([
    expect.stringContaining(`error: The file is version ${next}, from a newer Marchline`),
  ]);
});
