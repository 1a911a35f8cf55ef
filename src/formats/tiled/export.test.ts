import { describe, expect, test } from 'vitest';
import { defaultChoices } from '../import/choices.ts';
import { importLevel } from '../import/importLevel.ts';
import { levelFrom } from '../import/levelFrom.ts';
import { surveyFile } from '../import/surveyFile.ts';
import { example, jsonLevel, readClean } from '../testing/levels.ts';
import { tmj, tmx } from './export.ts';
import { surveyOf } from './testing/maps.ts';

/** Every leg of a level, by path name and place. */
function legsOf({ paths }) {
  const all = paths.flatMap(({ name, waypoints }) =>
    waypoints.map((point, i) => ({ ...point, name, next: waypoints[i + 1] })),
  );
  const label = (id) =>
    all
      .filter((point) => point.id === id)
      .map(({ name, x, y }) => `${name} ${x},${y}`)
      .join();
  return all
    .flatMap(({ id, next, links }) =>
      [...(next ? [next.id] : []), ...links.map(({ to }) => to)].map((to) => `${label(id)} > ${label(to)}`),
    )
    .toSorted();
}

// A shortcut, a branch off a branch, a branch of one point, a second spawn that shares a cell, and a lasso.
const TANGLE = readClean(
  jsonLevel(`"paths": [
  {"name": "Main", "waypoints": [{"x": 0, "y": 0, "links": [{"to": "c"}]}, {"x": 2.125, "y": 0, "links": [{"to": "d"}]}, {"id": "c", "x": 6, "y": 0}]},
  {"name": "Side", "waypoints": [{"id": "d", "x": 2, "y": 3, "links": [{"to": "f"}]}, {"x": 6, "y": 3, "links": [{"to": "c"}, {"to": "h"}]}]},
  {"name": "Dot", "waypoints": [{"id": "f", "x": 0.3, "y": 5, "links": [{"to": "c"}]}]},
  {"name": "Lasso", "waypoints": [{"x": 6, "y": 0}, {"id": "h", "x": 7, "y": 4}, {"x": 7, "y": 7}, {"x": 5, "y": 7, "links": [{"to": "h"}]}]}
]`),
);

describe.each([tmx, tmj])('$id', ({ write }) => {
  test('gives back points, names, colours and properties', () => {
    const name = '<b> & "data": [] \n';
    const properties = { text: name, whole: 3, part: 0.25, yes: true };
    const waypoints = [
      { id: 'a', x: 0.1, y: -3.7 },
      { x: 1000.35, y: 2 },
      { x: 4, y: 5, links: [{ to: 'a' }] },
    ];
    const fields = { name, properties, paths: [{ name: 'A & B', color: '#1238', properties, waypoints }] };
    const { text, messages } = write!(readClean(jsonLevel(JSON.stringify(fields).slice(1, -1))));
    expect(messages).toEqual([]);
    expect(surveyOf(text)).toMatchObject({
      name,
      properties,
      taken: ['0.1,-3.7 1000.35,2 4,5'],
      paths: [{ name: 'A & B', color: '#11223388', properties, closed: true }],
      said: '',
    });
  });

  test('draws a branch from its fork to its merge, and says what is lost', () => {
    const { text, messages } = write!(readClean(example('two-ways-round.json')));
    expect(surveyOf(text).taken).toEqual(['0,3 3,3 8,3 11,3', '3,3 3,6 8,6 8,3']);
    expect(messages.map((message) => message.text).join()).toMatch(/enemies, waves.*no forks or merges/);
  });

  test('forks, merges and other links are joined again, with a group at each spawn', () => {
    const { level, messages } = importLevel(write!(TANGLE).text);
    expect(messages).toEqual([]);
    expect(legsOf(level)).toEqual(legsOf(TANGLE));
    expect(level.paths.map(({ properties }) => properties)).toEqual(Array(4).fill(undefined));
    expect(level.waves[0].groups.map(({ path }) => path)).toEqual(['path1', 'path4']);
  });

  test('a branch taken alone keeps its ends, and reversed paths keep their joins', () => {
    const { text } = write!(readClean(example('two-ways-round.json')));
    expect(importLevel(text, { pick: ['Detour'] }).level.paths[0].waypoints).toHaveLength(4);

    const { survey } = surveyFile(write!(TANGLE).text);
    const choices = defaultChoices(survey);
    const { level } = levelFrom(survey, {
      ...choices,
      paths: choices.paths.map((path) => ({ ...path, reversed: true })),
    });
    expect(legsOf(level)).toEqual(
      legsOf(TANGLE)
        .map((leg) => leg.split(' > ').toReversed().join(' > '))
        .toSorted(),
    );
  });

  test('keeps the tiles of the largest grid', () => {
    const types = [
      { symbol: '.', name: 'Grass', color: '#5d9552' },
      { symbol: '#', name: 'Dirt', buildable: false },
    ];
    const level = readClean(jsonLevel(`"tiles": ${JSON.stringify({ types, rows: ['.# .'] })}`));
    const { layers, said } = surveyOf(write!({ ...level, grid: { width: 1024, height: 1024, tileSize: 32 } }).text);
    expect([...layers[0]!.cells.subarray(0, 5)]).toEqual([1, 2, 0, 1, 0]);
    expect(layers[0]!.tiles).toMatchObject([
      { name: 'Grass', color: '#5d9552', likelyRoad: false },
      { name: 'Dirt', likelyRoad: true },
    ]);
    expect(said).toBe('');
  });
});

test('a branch that was moved off its fork in Tiled stays as drawn, with a warning', () => {
  const map = JSON.parse(tmj.write!(readClean(example('two-ways-round.json'))).text);
  map.layers.find(({ name }) => name === 'Paths').objects[1].polyline[0].x += 8;
  const { level, messages } = importLevel(JSON.stringify(map));
  expect(messages).toMatchObject([{ text: expect.stringContaining('The start of "Detour" is no longer on a point') }]);
  expect(level.paths[1].waypoints.map(({ links }) => links.length)).toEqual([0, 0, 1]);
});

test('a fork survives the rounding of a save in Tiled', () => {
  const map = JSON.parse(tmj.write!(TANGLE).text);
  map.layers.find(({ name }) => name === 'Paths').objects[1].polyline[0].x -= 0.001;
  const { level, messages } = importLevel(JSON.stringify(map));
  expect(messages).toEqual([]);
  expect(legsOf(level)).toEqual(legsOf(TANGLE));
});
