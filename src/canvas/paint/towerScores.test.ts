import { expect, test } from 'vitest';
import { platesOf } from './towerScores.ts';

const ctx = { measureText: (text) => ({ width: text.length * 5 }) };
const tower = (x, y, damage = 1400) => ({ x, y, score: { damage, kills: 12 } });

function shown(zoom, towers, labels = []) {
  const scene = { ctx, theme: {}, camera: { x: 0, y: 0, zoom }, viewport: { width: 800, height: 800 } };
  return platesOf(scene, towers, labels).map(({ lines }) => lines.flat().map(({ text }) => text));
}

test('a plate that would cover a tower, a label or another plate is left out until there is room', () => {
  const column = [tower(2, 2), tower(2, 3, 900)];
  expect(shown(26, column)).toEqual([['900', '12']]);
  expect(shown(60, column)).toHaveLength(2);
  expect(shown(26, [tower(2, 2), tower(3, 2, 2500)])).toEqual([['2.5k', '12']]);
  expect(shown(26, [tower(2, 2)], [{ text: '50%', at: { x: 60, y: 70 } }])).toEqual([]);
});

test('a tower that harms nobody is marked however little room there is', () => {
  expect(shown(10, [tower(2, 2, 0), tower(2, 3)])).toEqual([['0 dmg']]);
});
