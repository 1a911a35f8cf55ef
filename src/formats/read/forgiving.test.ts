import { describe, expect, test } from 'vitest';
import { readLevel } from '../index.ts';
import { example, jsonLevel, messagesOf, readClean, xmlLevel } from '../testing/levels.ts';

const json = example('winding-road.json');
const xml = example('winding-road.xml');
const level = readClean(json);
const utf16 = (text: string) => Buffer.from(text, 'utf16le');
const capital = (word: string) => word[0].toUpperCase() + word.slice(1);

describe.each([
  ['JSON', json],
  ['XML', xml],
])('%s gives the same level', (_, text) => {
  test.each<[string, Uint8Array | string]>([
    ['as it is', text],
    ['with a byte-order mark', Buffer.from(`\uFEFF${text}`)],
    ['with CRLF', text.replaceAll('\n', '\r\n')],
    ['in UTF-16', utf16(`\uFEFF${text}`)],
    ['in big-endian UTF-16', utf16(`\uFEFF${text}`).swap16()],
    ['in UTF-16 with no mark', utf16(text)],
    ['with space before it and zeros after', `\n  ${text}\0\0`],
    ['with values in capitals', text.replace(/snap|marchline|true|false/g, capital)],
    ['with an exponent', text.replace('0.9375', '9.375E-1')],
    ['with a decimal comma', text.replace(/"?0\.9375"?/, '"0,9375"')],
  ])('%s', (_name, variant) => {
    expect(readClean(variant)).toEqual(level);
  });
});

test.each<[string, Uint8Array | string]>([
  ['comments and trailing commas', `// top\n${json.replace(/ }/g, ', /* c */ }')}`],
  ['a $schema key', json.replace('{', '{"$schema": "level.schema.json",')],
  ['keys in capitals or snake case', json.replace('tickRate', 'tick_rate').replace(/\w+(?=":)/g, capital)],
  ['numbers in quotes', json.replace(/: ([\d.]+)/g, ': "$1"')],
  ['null for what is not set', json.replace('{', '{"background": null, "towers": null,')],
  ['UTF-8 that claims to be UTF-16', Buffer.from(xml.replace('UTF-8', 'utf-16'))],
  ['namespaces', xml.replace(/<(\/?)(?=\w)/g, '<$1m:').replace('<m:level', '<m:level xmlns:m="urn:m" xsi:type="L"')],
  ['comments and CDATA', xml.replace(/<row>(.*)</g, '<!-- c --><row><![CDATA[$1]]><')],
  ['a DOCTYPE with declarations', xml.replace('<level', `<!-- c --><!DOCTYPE level [<!ENTITY a "]"><!-- it's -->]>$&`)],
  ['a faulty declaration and DTD', xml.replace('UTF-8', '').replace('<level', "<!DOCTYPE level [ it's ]>$&")],
  ['character references', xml.replaceAll('.#', '&#46;&#x23;')],
  ['elements in capitals', xml.replace(/(?<=<\/?)\w+/g, capital)],
  ['a wrapped list', xml.replace(/<enemy.*/, '<enemies>$&</enemies>')],
  ['a value as an element', xml.replace(' tileSize="32"/>', '><tileSize>32</tileSize></grid>')],
])('the same level comes from %s', (_, variant) => {
  expect(readClean(variant)).toEqual(level);
});

test("reads the kind slot in any letter case, and keeps the game's kinds as written", () => {
  const markers = ['Slot', ' SLOT ', 'Base', 'Slots'].map((kind) => ({ kind, x: 0, y: 0 }));
  const read = readClean(JSON.stringify({ ...level, version: 2, markers }));
  expect(read.markers?.map(({ kind }) => kind)).toEqual(['slot', 'slot', 'Base', 'Slots']);
});

test('content decides the format, not the ending', () => {
  expect(readLevel(xml, { fileName: 'a.json' })).toMatchObject({ format: 'xml', level });
});

test('reads XML 1.1 by the rules of 1.0, where U+0085 is no line break', () => {
  expect(readClean(`<?xml version="1.1"?>${xmlLevel('', 'name="a\x85b"')}`).name).toBe('a\x85b');
});

test('follows a declared encoding', () => {
  const file = `<?xml version="1.0" encoding="windows-1252"?>${xmlLevel('', 'name="\xE9\x80"')}`;
  expect(readClean(Buffer.from(file, 'latin1')).name).toBe('é€');
});

test('says when it had to guess the encoding', () => {
  const file = Buffer.from(jsonLevel('\n"name": "Café"'), 'latin1');
  expect(readLevel(file).level?.name).toBe('Café');
  expect(messagesOf(file)).toEqual([expect.stringMatching(/^2:13 warning: .*Windows-1252/)]);
});

test('fills in missing ids in file order, skipping those in use', () => {
  const paths =
    '<path><waypoint x="0" y="0"/></path><path><waypoint id="p1" x="0" y="0"/><waypoint x="0" y="0"/></path>';
  const read = readClean(xmlLevel(`${paths}<wave><group/></wave><wave id="w1"><group/></wave>`));
  expect(read.paths.flatMap(({ id, waypoints }) => [id, ...waypoints.map((w) => w.id)]).join(' ')).toBe(
    'path1 p2 path2 p1 p3',
  );
  expect(read.waves.flatMap(({ id, groups }) => [id, groups[0].id]).join(' ')).toBe('w2 g1 w1 g2');
});

test('a property called __proto__ is just a property', () => {
  const { properties } = readClean(xmlLevel('<property name="__proto__" type="number" value="1"/>'));
  expect(Object.entries(properties!)).toEqual([['__proto__', 1]]);
});
