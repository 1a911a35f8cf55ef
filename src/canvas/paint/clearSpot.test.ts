import { expect, test } from 'vitest';
import { planLevel } from '../../level/testing/planLevel.ts';
import { clearSpot } from './clearSpot.ts';

test('a label takes the first spot where it covers no slot or tower', () => {
  const level = planLevel([], { markers: [{ kind: 'slot', x: 2, y: 2 }], towers: [{ type: 'archer', x: 3, y: 3 }] });
  const scene = { level, camera: { x: 0, y: 0, zoom: 40 } };
  const spots = [80, 120, 160].map((y) => ({ x: 120, y }));
  expect(clearSpot(scene, spots, { width: 30, height: 18 })).toBe(spots[0]);
  expect(clearSpot(scene, spots, { width: 80, height: 18 })).toBe(spots[2]);
  expect(clearSpot(scene, spots, { width: 80, height: 80 })).toBeUndefined();
});

test('and one off the path, if there is any', () => {
  const scene = { level: planLevel(), camera: { x: 0, y: 0, zoom: 40 } };
  const spots = [160, 200].map((y) => ({ x: 120, y }));
  expect(clearSpot(scene, spots, { width: 80, height: 18 })).toBe(spots[1]);
});
