import { expect, test } from 'vitest';
import { importLevel } from '../import/importLevel.ts';
import { surveyFile } from '../import/surveyFile.ts';
import { CAVES, entities, entity, intGrid, level, MEADOW, points, project, TWO_LEVELS } from './testing/projects.ts';

const routes = (text: string, options = {}) =>
  importLevel(text, options).level?.paths.map(({ waypoints }) => waypoints.map(({ x, y }) => `${x},${y}`).join(' '));
const said = (text: string) =>
  importLevel(text)
    .messages.map((message) => message.text)
    .join('\n');
const one = (...layers: object[]) => project([level('One', layers)]);

test('a point array starts from its entity, and what is left out is said', () => {
  expect(routes(TWO_LEVELS)).toEqual(['0,1 3,1', '0,0 3,0']);
  expect(importLevel(TWO_LEVELS).level?.paths.map(({ name }) => name)).toEqual(['Mob route', 'Mob route 2']);
  expect(said(TWO_LEVELS)).toMatch(/entities with no points: "Chest"[^]*the level "Caves"/);
});

test('a warning about the whole file claims no line', () => {
  expect(surveyFile(TWO_LEVELS).messages).toEqual([
    { severity: 'warning', text: 'Left out entities with no points: "Chest".' },
  ]);
});

test('an IntGrid gives the tiles', () => {
  const { grid, tiles } = importLevel(TWO_LEVELS).level!;
  expect(grid).toEqual({ width: 4, height: 3, tileSize: 16 });
  expect(tiles?.rows).toEqual(['####', '####', '.aa.']);
  expect(tiles?.types[0]).toEqual({ symbol: '#', name: 'Road', color: '#AA8855', walkable: true, buildable: false });
});

test('the sparse IntGrid of old versions counts from 0', () => {
  const old = one(intGrid([], { intGridCsv: undefined, intGrid: [{ coordId: 5, v: 1 }] }));
  expect(importLevel(old).level?.tiles).toMatchObject({ rows: ['    ', ' .  ', '    '], types: [{ name: 'Water' }] });
});

test('a road with no point array is traced from its spawn to its goal', () => {
  const marks = entities([entity('Spawn', [2, 2]), entity('Goal', [0, 0])]);
  expect(routes(one(marks, intGrid(['1110', '0010', '0010'])))).toEqual(['2,2 2,0 0,0']);
});

test('a loop is closed, a star is only offered, and an unplaced point is skipped', () => {
  const loop = entity('A', [0, 0], points([[1, 0], null, [1, 1]], { defUid: 7 }));
  const { survey } = surveyFile(one(entities([loop, entity('B', [0, 0], points([[2, 2]], { defUid: 8 }))])));
  expect(survey?.paths).toMatchObject([{ closed: true, likely: true, points: { length: 3 } }, { likely: false }]);
});

test("each layer's own grid size and offset count", () => {
  const mob = [entity('Mob', [0, 0], points([[1, 0]]))];
  expect(routes(one(entities(mob), entities(mob, { __gridSize: 32, __pxTotalOffsetX: 4 })))).toEqual([
    '0,0 1,0',
    '0.75,0.5 2.75,0.5',
  ]);
});

test("an entity's fields become its path's properties", () => {
  const mob = entity('Mob', [0, 0], points([[1, 0]]), { __identifier: 'life', __type: 'Int', __value: 3 });
  expect(importLevel(one(entities([mob]))).level?.paths[0]?.properties).toEqual({ life: 3 });
});

test('the default level is the first with a path, and any can be picked', () => {
  expect(importLevel(project([level('Menu', []), CAVES])).level?.name).toBe('Caves');
  expect(routes(TWO_LEVELS, { pick: ['caves'] })).toEqual(['1,0 1,2']);
  const worlds = ['Day', 'Night'].map((identifier) => ({ identifier, levels: [MEADOW, CAVES] }));
  expect(routes(project([], { worlds }), { pick: ['Night/Caves'] })).toEqual(['1,0 1,2']);
});

test('a separate level is read from a companion or alone, and named when it is missing', () => {
  const text = project([level('Caves', null, { externalRelPath: 'world/Caves.ldtkl' })]);
  const companions = new Map([['Caves.ldtkl', new TextEncoder().encode(JSON.stringify(CAVES))]]);
  expect(routes(text, { companions })).toEqual(['1,0 1,2']);
  expect(routes(JSON.stringify(CAVES))).toEqual(['1,0 1,2']);
  expect(said(text)).toContain('file of its own, "world/Caves.ldtkl"');
});

test.each([
  [project([]), 'has no levels'],
  [project([level('Wide', [], { pxWid: 1e6 })]), 'limit of 1024'],
  [one(intGrid(['11'])), '4 by 3 cells, but has 2 values'],
  ['```json\n' + TWO_LEVELS, 'Not valid JSON'],
  [TWO_LEVELS.slice(0, 500), 'cut short'],
])('refusal %#', (text, cause) => {
  expect(importLevel(text)).toMatchObject({ level: undefined, messages: [{ text: expect.stringContaining(cause) }] });
});

test('a wrong value is refused at its line', () => {
  const text = TWO_LEVELS.replace('"pxHei": 48', '"pxHei": "tall"');
  const line = text.split('\n').findIndex((row) => row.includes('tall')) + 1;
  expect(importLevel(text).messages).toMatchObject([{ line, text: expect.stringContaining('levels[0].pxHei') }]);
});
