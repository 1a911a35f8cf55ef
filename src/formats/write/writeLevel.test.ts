import fc from 'fast-check';
import { expect, test } from 'vitest';
import { levelSchema } from '../../level/schema.ts';
import { writeLevel } from '../index.ts';
import { arbitraryLevel, arbitraryText } from '../testing/arbitraryLevel.ts';
import { jsonLevel, readClean } from '../testing/levels.ts';
import { decodeForbidden, encodeForbidden } from '../xml/escape.ts';

const saved = (text: string) => new TextEncoder().encode(text);

test('JSON to XML to JSON is the identity, and saving again gives the same bytes', () => {
  const property = fc.property(arbitraryLevel, (level) => {
    const json = writeLevel(level, 'json');
    expect(json.messages).toEqual([]);
    expect(levelSchema.parse(JSON.parse(json.text))).toEqual(level);
    const xml = writeLevel(readClean(saved(json.text)), 'xml').text;
    const back = readClean(saved(xml));
    expect(back).toEqual(level);
    expect(writeLevel(back, 'json').text).toBe(json.text);
    expect(writeLevel(back, 'xml').text).toBe(xml);
  });
  fc.assert(property, { seed: 2, numRuns: 150 });
}, 60_000);

test('the codes for characters that XML cannot hold never collide with text', () => {
  fc.assert(
    fc.property(arbitraryText, (text) => decodeForbidden(encodeForbidden(text)) === text),
    { seed: 2, numRuns: 5000 },
  );
  expect(encodeForbidden('tile_x0041_ 🏰')).toBe('tile_x0041_ 🏰');
});

const sample = readClean(
  jsonLevel(`"tiles": {"rows": [" #"]}, "paths": [{"properties": {"__proto__": "<a>"}, "waypoints": [
    {"x": 0.1, "y": 0, "wait": 0}, {"x": 1e21, "y": 2, "wait": 3, "links": [{"to": "p1", "weight": 1}]}]}]`),
);

test('JSON has a waypoint and a row a line, with no empty list or name and no default in a waypoint', () => {
  expect(writeLevel(sample, 'json').text).toMatchInlineSnapshot(`
    "{
      "format": "marchline",
      "version": 1,
      "grid": { "width": 8, "height": 8, "tileSize": 32 },
      "movement": "exact",
      "tickRate": 60,
      "seed": 0,
      "lives": 20,
      "gold": 0,
      "tiles": {
        "rows": [
          " #"
        ]
      },
      "paths": [
        {
          "id": "path1",
          "smooth": false,
          "properties": { "__proto__": "<a>" },
          "waypoints": [
            { "id": "p1", "x": 0.1, "y": 0 },
            { "id": "p2", "x": 1e+21, "y": 2, "wait": 3, "links": [{ "to": "p1" }] }
          ]
        }
      ]
    }
    "
  `);
});

test('XML has the same layout', () => {
  expect(writeLevel(sample, 'xml').text).toMatchInlineSnapshot(`
    "<?xml version="1.0" encoding="UTF-8"?>
    <level format="marchline" version="1" movement="exact" tickRate="60" seed="0" lives="20" gold="0">
      <grid width="8" height="8" tileSize="32"/>
      <tiles>
        <row xml:space="preserve"> #</row>
      </tiles>
      <path id="path1" smooth="false">
        <property name="__proto__" type="string" value="&lt;a&gt;"/>
        <waypoint id="p1" x="0.1" y="0"/>
        <waypoint id="p2" x="1e+21" y="2" wait="3"><link to="p1"/></waypoint>
      </path>
    </level>
    "
  `);
});

test('XML warns when it has to write a code', () => {
  const { text, messages } = writeLevel({ ...sample, name: 'a\x01' }, 'xml');
  expect(text).toContain('name="a_x0001_"');
  expect(messages).toEqual([{ severity: 'warning', text: expect.stringContaining('XML cannot hold "a\\u0001"') }]);
});

test('warns of a level that would not open again', () => {
  expect(writeLevel({ ...sample, gold: NaN }, 'json').messages[0].text).toContain('gold must be a valid number');
  const paths = [...sample.paths, ...sample.paths];
  expect(writeLevel({ ...sample, paths }, 'xml').messages[0].text).toContain('repeats the id "path1"');
});

test('names the formats when asked for an unknown one', () => {
  expect(() => writeLevel(sample, 'yaml')).toThrow('Unknown format "yaml". Use one of json, xml, routes-json');
});
