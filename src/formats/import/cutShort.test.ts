import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { importLevel, readLevel, writeLevel } from '../index.ts';
import { CAVES, level, project, TWO_LEVELS } from '../ldtk/testing/projects.ts';
import { LIMITS } from '../../level/limits.ts';
import { jsonLevel, readClean } from '../testing/levels.ts';

const JSON_LEVEL = jsonLevel(String.raw`/* é */ "name": "Café 🏰 道 \"\\ \u00e9 <&>", // note
  "gold": -1.5e+2, "background": null, "tiles": {"types": [{"symbol": "é", "walkable": false}], "rows": ["é"]},
  "paths": [{"smooth": true, "waypoints": [{"x": 0, "y": 1}, {"x": 2.5, "y": 1}]}]`);
const written = (format: string) => writeLevel(readClean(JSON_LEVEL), format).text.trimEnd();
const fixture = (name: string) => readFileSync(new URL(`../tiled/fixtures/${name}`, import.meta.url), 'utf8').trimEnd();

const FILES = {
  'a JSON level': JSON_LEVEL,
  'an XML level': written('xml').replace('<row>é', '<!-- é --><row><![CDATA[é]]>&#x20;&#32;'),
  'a TMX map': fixture('lines.tmx'),
  'a TMJ map': written('tmj'),
  'an LDtk project': JSON.stringify(JSON.parse(TWO_LEVELS)),
  'a routes export': written('routes-json'),
  'points in JSON': '[[2, 0], [2, 1.5], [-3, 1.5]]',
  'points in XML': '<!DOCTYPE höhe [<!ENTITY a "b">]><höhe><p x="2" y="0"/><p x="2" y="1"/></höhe>',
};
const ENCODINGS = {
  'UTF-8': (text: string) => Buffer.from(text),
  'UTF-16': (text: string) => Buffer.from(`\uFEFF${text}`, 'utf16le'),
  'big-endian UTF-16 with no mark': (text: string) => Buffer.from(text, 'utf16le').swap16(),
};

/** Every cut that leaves a first character, with what is said of it. */
function cuts(bytes: Uint8Array, first: number, read = importLevel) {
  return Array.from({ length: bytes.length - first }, (_, i) => {
    const { level: made, messages } = read(bytes.subarray(0, first + i));
    return { length: first + i, made, said: messages.map(({ severity, text }) => `${severity}: ${text}`).join('\n') };
  });
}
const notCalledCut = ({ said }: { said: string }) => !/^error: The file is cut short.*$/.test(said);

describe.each(Object.entries(ENCODINGS))('in %s', { timeout: 60_000 }, (encoding, encode) => {
  // All files are decoded alike, so one of each syntax stands for the others in the wide encodings.
  const files = Object.entries(FILES).filter(([name]) => encoding === 'UTF-8' || name.endsWith('level'));
  test.each(files)('%s that is cut at any byte is called cut short, and nothing else', (name, text) => {
    expect(importLevel(encode(text)).level).toBeDefined();
    const first = encode(text[0]).length;
    expect(cuts(encode(text), first).filter(notCalledCut).slice(0, 3)).toEqual([]);
    if (name.endsWith('level')) expect(cuts(encode(text), first, readLevel).filter(notCalledCut)).toEqual([]);
  });
});

test.each([
  'var path = new List<Vector2> {\n  new Vector2(2, 0) * 32, // é\n  new Vector2(2, 15) * 32,\n  new Vector2(7, 15) * 32\n}',
  'const path = [\n  { x: 2, y: 0 },\n  { x: 2, y: 15 },\n  { x: 7, y: 15 },\n]',
  'path = [(2, 0), (2, 15), (7, 15)]',
  'int[,] map = {\n {1,1,0,0},\n {0,1,0,0},\n {0,1,1,1}\n}',
])('code that is cut at any byte after its first bracket is called cut short: %j', (code) => {
  const first = /=[^[{]*./.exec(code)!;
  const all = cuts(Buffer.from(code), first.index + first[0].length);
  expect(all.filter(({ said }) => !said.includes('cut short'))).toEqual([]);
  expect(importLevel(code).messages.filter(({ text }) => text.includes('cut short'))).toEqual([]);
});

test('code that is cut between brackets keeps its whole statements, with a warning', () => {
  const whole = 'path.Add(new Vector2(2, 0));\npath.Add(new Vector2(2, 5));\n';
  const { level: made, messages } = importLevel(`${whole}path.Ad`);
  expect(made.paths[0].waypoints).toHaveLength(2);
  expect(messages[0]).toMatchObject({ severity: 'warning', line: 3, text: expect.stringContaining('cut short') });
});

test.each([
  ['a stray word after the end', `${jsonLevel('"name": ""')} t`, 'expected the end'],
  ['a wrong last bracket', '{"path": [1}', 'expected a comma'],
  ['a bad escape in the last text', '{"path": "C:\\maps"', 'lone backslash'],
  ['a quote that is missing further up', '{"name": "a,\n"path": []}', 'no closing quote'],
  ['a bracket that is missing further up', '{\n  "a": {"b": 1,\n  "c": 2\n}\n', 'missing further up'],
  ['a stray ampersand', '<a><b>this & that</b></a>', '"&amp;"'],
])('%s is given its own cause', (_, text, cause) => {
  expect(importLevel(text).messages).toMatchObject([{ text: expect.stringContaining(cause) }]);
});

test('a cut file that came along is named', () => {
  const cut = (text: string) => Buffer.from(text.slice(0, -40));
  const world = project([level('Caves', null, { externalRelPath: 'world/Caves.ldtkl' })]);
  const levels = new Map([['Caves.ldtkl', cut(JSON.stringify(CAVES))]]);
  expect(importLevel(world, { companions: levels }).messages[0].text).toMatch(/"world\/Caves.ldtkl".*cut short/);

  const map =
    '<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8"><tileset source="a.tsx"/></map>';
  const tilesets = new Map([['a.tsx', cut(fixture('terrain.tsx.xml'))]]);
  expect(importLevel(map, { companions: tilesets }).messages[0].text).toMatch(/"a.tsx".*cut short/);
});

test.each([
  ['LDtk project', '{"layerInstances": [{"intGridCsv": ['],
  ['TMJ map', '{"compressionlevel": -1, "infinite": false, "layers": [{"data": ['],
])('a large %s that is cut is not blamed on its size', { timeout: 60_000 }, (_, start) => {
  const { messages } = importLevel(start + '0,'.repeat(LIMITS.items + 1));
  expect(messages).toMatchObject([{ text: expect.stringContaining('cut short') }]);
});
