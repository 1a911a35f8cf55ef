import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { FORMAT_VERSION } from '../../level/schema.ts';
import { readLevel, writeLevel } from '../index.ts';
import { LEVEL_SHAPE, type Shape } from '../shape.ts';
import { messagesOf, readClean } from '../testing/levels.ts';
import { scalarNode } from './tree.ts';
import { migrate, MIGRATIONS, type Migration } from './version.ts';

const VERSIONS = Array.from({ length: FORMAT_VERSION }, (_, index) => index + 1);
/** Fields that a version gained after its first release have a fixture of their own. */
const FIXTURES = [...VERSIONS.map(String), '2-curves'];

function fixture(version: number | string, ending: string) {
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

test.each([
  [1, '263c66c418cb94bd4a4e5070377228b573ef8c44'],
  [2, 'db74a0171218966916bb30af439cb2694573679e'],
  ['2-curves', 'e71ef420b7a299a10694b6b8b4cd66830a2ceace'],
])('the version %s fixtures are frozen: they stand for files that users have saved', (version, hash) => {
  const both = fixture(version, 'json') + fixture(version, 'xml');
  expect(createHash('sha1').update(both).digest('hex')).toBe(hash);
});

test.each(FIXTURES)('the fixtures of version %s open whole', (version) => {
  const saved = JSON.parse(fixture(version, 'json'));
  const level = readClean(fixture(version, 'json'));
  expect(saved.version).toBe(Number.parseInt(version));
  expect(level).toMatchObject(saved);
  expect(readClean(fixture(version, 'xml'))).toEqual(level);
});

test('the newest fixtures give every field a value other than its default', () => {
  const newest = FIXTURES.filter((name) => Number.parseInt(name) === FORMAT_VERSION);
  expect(
    unusedFields(
      newest.map((name) => JSON.parse(fixture(name, 'json'))),
      LEVEL_SHAPE,
      'level',
    ),
  ).toEqual([]);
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

test.each(FIXTURES.flatMap((version) => ['json', 'xml'].map((ending) => [version, ending])))(
  'version %s is written back as %s byte for byte',
  (version, ending) => {
    expect(writeLevel(readClean(fixture(version, ending)), ending).text).toBe(fixture(version, ending));
  },
);

test('a level whose newer fields all have their defaults is written as version 1', () => {
  const level = readClean(fixture(1, 'json'));
  const spelt = {
    ...level,
    version: 2,
    refund: 0.7,
    markers: [],
    plans: [],
    enemies: [{ ...level.enemies[0], armour: 0, flying: false, slowable: true, children: [], resistances: [] }],
    towerTypes: [{ ...level.towerTypes[0], targeting: 'first', maxTargets: 1, damageType: '', properties: {} }],
  };
  expect(writeLevel(spelt, 'json').text).toBe(fixture(1, 'json'));
  expect(readClean(JSON.stringify(spelt)).version).toBe(1);
});

test('one newer field makes a level version 2', () => {
  const level = readClean(fixture(1, 'json'));
  const armoured = { ...level, enemies: [{ ...level.enemies[0], armour: 1 }] };
  expect(writeLevel(armoured, 'json').text).toContain('"version": 2,');
});

test.each([
  ['0.5', 0.5, 'refund is a field of version 2, which the file does not say it is. It is taken as such.'],
  ['"half"', undefined, 'refund is a field of version 2 but does not have that form, so it is left out.'],
])('a version 1 file with a refund of %s still opens', (written, refund, warning) => {
  const text = fixture(1, 'json').replace('"gold": 120,', `"gold": 120, "refund": ${written},`);
  const { level, messages } = readLevel(text);
  expect(level.refund).toBe(refund);
  expect(messages).toMatchObject([{ severity: 'warning', text: warning }]);
});
