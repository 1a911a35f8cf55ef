import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { defaultChoices } from '../import/choices.ts';
import { levelFrom } from '../import/levelFrom.ts';
import { surveyFile } from '../import/surveyFile.ts';
import { importLevel, writeLevel } from '../index.ts';
import { arbitraryText } from '../testing/arbitraryLevel.ts';
import { jsonLevel, readClean } from '../testing/levels.ts';
import { apartFrom, arbitraryMapLevel, withoutStarterWave } from './testing/roundTrip.ts';

const said = ({ messages }) => messages.map(({ text }) => text).join('\n');

test.each(['tmx', 'tmj'])(
  'a %s export comes back as the level, apart from the losses that it lists',
  { timeout: 60_000 },
  (format) => {
    const holds = fc.property(arbitraryMapLevel(arbitraryText), (level) => {
      const written = writeLevel(level, format);
      const back = withoutStarterWave(importLevel(written.text).level);
      expect(apartFrom(said(written), back)).toEqual(apartFrom(said(written), level));
    });
    fc.assert(holds, { seed: 12, numRuns: 300 });
  },
);

const LEVEL = readClean(
  jsonLevel(`"tiles": {"types": [{"symbol": "~", "name": "Water", "color": "#0000ff", "walkable": false, "buildable": false},
    {"symbol": "=", "name": "Bridge", "color": "#aa8800", "buildable": false}], "rows": ["~= ~"]},
  "paths": [
    {"id": "north", "name": "North", "waypoints": [{"id": "gate", "x": 0, "y": 0, "links": [{"to": "hole"}]}, {"id": "keep", "x": 5, "y": 0}]},
    {"id": "tunnel", "hidden": true, "locked": true, "waypoints": [{"id": "hole", "x": 1, "y": 3}, {"id": "out", "x": 5, "y": 3}]}]`),
);

function edited(change: (objects, map) => unknown) {
  const map = JSON.parse(writeLevel(LEVEL, 'tmj').text);
  change(map.layers.find(({ name }) => name === 'Paths').objects, map);
  const imported = importLevel(JSON.stringify(map));
  const ids = imported.level.paths.map(({ id, waypoints }) => [id, ...waypoints.map((point) => point.id)].join(' '));
  return { ...imported.level, ids, said: said(imported) };
}

test('ids, the hidden state and empty cells are kept, and no loss is claimed', () => {
  expect(said(writeLevel(LEVEL, 'tmx'))).not.toContain('Left out');
  const { ids, paths, tiles } = edited(() => {});
  expect(ids).toEqual(['north gate keep', 'tunnel hole out']);
  expect(paths[1]).toMatchObject({ name: '', hidden: true, locked: true });
  expect([tiles.types, tiles.rows[0]]).toEqual([LEVEL.tiles.types, '~= ~    ']);
});

test('a line that was copied in Tiled gets new ids, and one that was renamed or shown stays so', () => {
  const { ids, paths } = edited((objects) => {
    objects.push({ ...objects[0], id: 9 });
    Object.assign(objects[1], { name: 'Tunnel', visible: true });
  });
  expect(ids).toEqual(['north gate keep', 'tunnel hole out', 'path1 p1 p2']);
  expect([paths[1].name, paths[1].hidden]).toEqual(['Tunnel', undefined]);
});

test('a line that gained a point keeps its joins, and says that its waypoints have new ids', () => {
  const level = edited(([north]) => north.polyline.push({ x: 160, y: 32 }));
  expect(level.ids).toEqual(['north p1 p2 p3', 'tunnel hole out']);
  expect(level.paths[0].waypoints[0].links).toMatchObject([{ to: 'hole' }]);
  expect(level.said).toContain('The points of "North" no longer match its list of ids');
});

test('a branch whose parent was deleted names the missing object', () => {
  expect(edited((objects) => objects.shift()).said).toContain('the object with the id "1", which does not exist');
});

test('a link to nowhere is named by the export', () => {
  const level = readClean(jsonLevel('"paths": [{"waypoints": [{"x": 0, "y": 0, "links": [{"to": "gaet"}]}]}]'));
  expect(said(writeLevel(level, 'tmx'))).toContain('Links to waypoints that do not exist are left out: "gaet"');
});

test('tiles of another tileset are imported as in any map', () => {
  const { tiles } = edited((_, map) => (map.layers[0].data[2] = 40));
  expect(tiles.types.map(({ name }) => name)).toContain('Tiles 39');
});

test('a tile that the designer calls road becomes walkable', () => {
  const { survey } = surveyFile(writeLevel(LEVEL, 'tmx').text);
  const { level } = levelFrom(survey, { ...defaultChoices(survey), road: [1, 2] });
  expect(level.tiles.types).toEqual([{ ...LEVEL.tiles.types[0], walkable: true }, LEVEL.tiles.types[1]]);
});

test.each(['tmx', 'tmj'])('a %s map that version 0.1 exported imports as it did then', (format) => {
  const fixture = (name: string) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');
  expect(importLevel(fixture(`exported-by-0.1.${format}`)).level).toEqual(readClean(fixture('imported-by-0.1.json')));
});
