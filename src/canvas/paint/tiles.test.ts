import { expect, test } from 'vitest';
import { imported } from '../../formats/update/testing/maps.ts';
import { hiddenOverArt } from './tiles.ts';

test('ground does not tint art, unless it marks out a part of the map', () => {
  const level = imported({ rows: ['1111', '2222'], paths: { North: '0,1 3,1' } });
  expect(hiddenOverArt(level).map(({ name }) => name)).toEqual(['grass']);
  expect(hiddenOverArt({ ...level, tiles: { ...level.tiles!, rows: ['..  ', '####'] } })).toEqual([]);
});
