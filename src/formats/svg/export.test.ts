import { expect, test } from 'vitest';
import { writeLevel } from '../index.ts';
import { example, readClean } from '../testing/levels.ts';

test('art lies over the tiles and takes the place of the grid’s lines', () => {
  const level = readClean(example('winding-road.json'));
  const tiles = { types: [{ symbol: '#', name: 'Road', walkable: true, buildable: false }], rows: ['#'] };
  const background = { image: 'data:image/png;base64,', x: 0, y: 0, opacity: 1 };
  const layersOf = (parts: object) =>
    writeLevel({ ...level, tiles, ...parts }, 'svg').text.match(/(?<=<g id=")(ground|tiles|art|grid)/g);
  expect(layersOf({})).toEqual(['ground', 'tiles', 'grid']);
  expect(layersOf({ background })).toEqual(['ground', 'tiles', 'art']);
});
