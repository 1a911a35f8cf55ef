import { describe, expect, test } from 'vitest';
import { example, jsonLevel, readClean } from '../testing/levels.ts';
import { tmj, tmx } from './export.ts';
import { surveyOf } from './testing/maps.ts';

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
