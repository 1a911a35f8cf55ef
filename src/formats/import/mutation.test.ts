import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readLevel, writeLevel } from '../index.ts';
import { TWO_LEVELS } from '../ldtk/testing/projects.ts';
import { importLevel } from './importLevel.ts';
import { IMPORTERS, surveyFile } from './surveyFile.ts';

const MAP = { type: 'map', orientation: 'orthogonal', width: 2, height: 2, tilewidth: 16, tileheight: 16 };
const line = {
  id: 1,
  name: 'A',
  x: 8,
  y: 8,
  polyline: [
    { x: 0, y: 0 },
    { x: 16, y: 0 },
  ],
};
const layers = [
  { type: 'tilelayer', name: 'Road', width: 2, height: 2, data: [1, 1, 0, 2] },
  { type: 'objectgroup', name: 'Paths', objects: [line] },
];

const scene = (name: string) => readFileSync(new URL(`../scene/fixtures/${name}`, import.meta.url), 'utf8');

const SAMPLES = Object.entries({
  godot: scene('godot4-two-lanes.tscn'),
  unity: scene('unity-2d-scene.unity'),
  svg: scene('svg-road.svg'),
  ldtk: JSON.stringify(JSON.parse(TWO_LEVELS)),
  tmj: JSON.stringify({ ...MAP, tiledversion: '1.10.2', tilesets: [{ firstgid: 1, source: 'a.tsx' }], layers }),
  tmx: `<map version="1.10" orientation="orthogonal" width="2" height="2" tilewidth="16" tileheight="16">
    <layer name="Road" width="2" height="2"><data encoding="csv">1,1,0,2</data></layer>
    <objectgroup name="Paths" color="#ff0000" offsetx="4"><object id="1" x="8" y="8" rotation="90">
    <properties><property name="speed" type="float" value="2"/></properties>
    <polygon points="0,0 16,0 16,16"/></object></objectgroup></map>`,
  json: '{"name": "A", "path": [{"x": 0, "y": 1, "wait": 2}, {"x": 4, "y": 1}], "other": [[0, 0], [2, 3]]}',
  xml: '<path><point x="0" y="1"/><point x="4" y="1"/><point x="4" y="6"/></path>',
  csv: 'x,y\n0,1\n4,1\n4,6\n',
  grid: 'S1100\n00100\n0011E\n',
  code: 'path.Add(new Vector2(2, 0));\npath.Add(new Vector2(2, 5.5f));\n',
});
const SCRAPS = [
  '',
  '0',
  '-1',
  '1e999',
  '99999999999',
  '0.5',
  'null',
  '[]',
  '{}',
  '""',
  '"',
  '<',
  ',',
  '\n',
  'NaN',
  '__proto__',
];

test('the samples reach every importer', () => {
  const reached = new Set(SAMPLES.map(([, text]) => surveyFile(text).survey?.format));
  expect(reached).toEqual(new Set(IMPORTERS.map(({ id }) => id)));
});

test.each(SAMPLES)('a damaged %s file gives a level that opens again, or an error', (_, sample) => {
  const edits = fc.array(fc.tuple(fc.noBias(fc.nat()), fc.constantFrom(...SCRAPS)), { minLength: 1, maxLength: 3 });
  const holds = fc.property(edits, (changes) => {
    const tokens = sample.match(/[\w.]+|[^]/g)!;
    for (const [at, scrap] of changes) tokens[at % tokens.length] = scrap;
    const { level, messages } = importLevel(tokens.join(''));
    const errors = messages.filter(({ severity }) => severity === 'error');
    expect(errors.length > 0).toBe(level === undefined);
    expect(errors.filter(({ text }) => text.includes('could not be read'))).toEqual([]);
    const reopened = level && readLevel(writeLevel(level, 'json').text);
    expect(reopened?.level?.paths.length).toBe(level?.paths.length);
  });
  fc.assert(holds, { seed: 6, numRuns: 200 });
});
