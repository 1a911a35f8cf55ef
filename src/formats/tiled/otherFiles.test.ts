import { expect, test } from 'vitest';
import { companionsAmong } from '../import/companions.ts';
import { surveyOf, tmxMap } from './testing/maps.ts';
import { imported } from './testing/objects.ts';

const template = (object: string) => `<template>${object}</template>`;
const LANE = template('<object name="lane" type="road" rotation="90"><polyline points="0,0 20,0"/></object>');
const placed = (...objects: string[]) => tmxMap(`<objectgroup name="Paths">${objects.join('')}</objectgroup>`, 9, 9);
const instance = (file: string, attributes = '', content = '') =>
  `<object template="${file}" x="5" y="5" ${attributes}>${content}</object>`;

test.each([
  ['', '', '0,0 0,2'],
  ['rotation="0"', '', '0,0 2,0'],
  ['name=""', '<polyline points="0,0 10,0"/>', '0,0 0,1'],
  ['rotation="0"', '<polygon points="0,0 10,0 10,10"/>', '0,0 1,0 1,1'],
])('an instance with %s %s', (attributes, content, path) => {
  const { taken, paths } = surveyOf(placed(instance('a.tx', attributes, content)), { 'a.tx': LANE });
  expect([taken, paths[0].name, paths[0].closed]).toEqual([[path], 'lane', content.includes('polygon')]);
});

test("in JSON too, an instance's shape, class and size win over its template's", () => {
  const files = { 'a.tj': JSON.stringify({ type: 'template', object: { type: 'lane', polyline: [{ x: 0, y: 0 }] } }) };
  const objects = [{ template: 'a.tj', class: 'tree', x: 0, y: 0, width: 30, height: 10, ellipse: true }];
  const map = { width: 9, height: 9, tilewidth: 10, tileheight: 10, layers: [{ type: 'objectgroup', objects }] };
  expect(surveyOf(JSON.stringify(map), files)).toMatchObject({
    paths: [],
    markers: { found: [{ kind: 'tree', x: 1, y: 0 }] },
  });
});

test("an instance's flipped tile stays in its place", () => {
  const files = { 'a.tx': template('<object gid="1" width="10" height="10"/>') };
  const map = placed(
    instance('a.tx', 'name="wp1"'),
    instance('a.tx', `name="wp2" gid="${2 ** 31 + 1}" width="30" height="10"`),
  );
  expect(surveyOf(map, files).taken).toEqual(['0.5,-0.5 1.5,-0.5']);
});

test('a template that is missing is not taken for its namesake, and its objects make no path', () => {
  const map = placed(instance('lane.tx'), instance('south/lane.tx'), instance('south/lane.tx'));
  const { paths, said } = imported(map, { companions: new Map([['lane.tx', Buffer.from(LANE)]]) });
  expect(paths).toEqual(['0,0 0,2']);
  expect(said).toContain('"south/lane.tx" did not come');
});

test.each<[string, string[], string[], (string | undefined)[]]>([
  ['g/maps/a.tmx', ['../sets/t.tx', 't.tx'], ['g/maps/t.tx', 'g/sets/t.tx'], ['g/sets/t.tx', 'g/maps/t.tx']],
  ['g/a.tmx', ['Sets\\É.tx'], ['g/sets/e\u0301.TX'], ['g/sets/e\u0301.TX']],
  ['g/a.tmx', ['winter/t.tx'], ['g/desert/t.tx'], [undefined]],
  ['g/a.tmx', ['../sets/t.tx'], ['g/t.tx'], ['g/t.tx']],
  ['a.tmx', ['../sets/t.tx', 'C:/art/u.tx'], ['t.tx', 'u.tx'], ['t.tx', 'u.tx']],
  ['a.tmx', ['../a/t.tx', '../b/t.tx'], ['t.tx'], [undefined, undefined]],
  ['a.tmx', ['../a/t.tx', '../b/t.tx'], ['art/b/t.tx', 'art/a/t.tx'], ['art/a/t.tx', 'art/b/t.tx']],
  ['a.tmx', ['../a/t.tx'], ['t.tx', 't.tx'], [undefined]],
])('%s finds %j among %j', (mapPath, references, files, wanted) => {
  const map = Buffer.from(placed(...references.map((file) => instance(file))));
  const found = companionsAmong(
    map,
    mapPath,
    files.map((path) => [path, Buffer.from(path)]),
  );
  expect(references.map((file) => found.get(file.replace('\\', '/'))?.toString())).toEqual(wanted);
});

test('a long path is named by its end', () => {
  expect(surveyOf(placed(instance(`${'folder/'.repeat(9)}lane.tx`))).said).toMatch(
    /"…[^"]*folder\/lane.tx" did not come/,
  );
});

test('a file that is not what it is named as is not quoted', () => {
  const map = tmxMap(`<tileset firstgid="1" source="a.tsx"/><objectgroup>${instance('b.tx')}</objectgroup>`);
  const { said } = surveyOf(map, { 'a.tsx': 'hunter2 = {', 'b.tx': '<hunter2></b>' });
  expect(said).toMatch(/not a Tiled tileset[^]*not a Tiled template/);
  expect(said).not.toContain('hunter2');
});

test.each([
  [
    '{"maps":[{"fileName":"a\\/b.tmx","x":0,"y":0},{"fileName":"c.tmx","x":9,"y":0}]}',
    'Open one of its maps: "a/b.tmx", "c.tmx".',
  ],
  ['{"patterns":[{"regexp":"m(\\\\d+).tmx","multiplierX":640}],"type":"world"}', 'This is a Tiled world'],
  [LANE, 'a Tiled template, not a map'],
  [
    'return { version = "1.5", luaversion = "5.1", polyline = { { x = 0, y = 0 }, { x = 9, y = 0 } } }',
    'exported as Lua',
  ],
])('refuses %s', (text, cause) => {
  expect(imported(text)).toMatchObject({ level: undefined, said: expect.stringContaining(cause) });
});
