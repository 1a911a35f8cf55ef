import { expect, test } from 'vitest';
import { planLevel } from '../testing/planLevel.ts';
import { paintRoad, repaintRoad } from './road.ts';

const across = (id: string, y: number) => ({ id, waypoints: [0, 15].map((x) => ({ x, y })) });
const level = planLevel([], {
  paths: [across('road', 4), across('sky', 8)],
  enemies: [
    { id: 'grunt', speed: 1 },
    { id: 'bat', speed: 1, flying: true },
  ],
  waves: [
    {
      groups: [
        { enemy: 'grunt', path: 'road' },
        { enemy: 'bat', path: 'sky' },
      ],
    },
  ],
});
const pavedRows = ({ tiles: { rows } }) => rows.flatMap((row, y) => (row === rows[0] ? [] : y));

test('a flight gets no road unless it alone is asked for, and repainting clears that again', () => {
  const painted = paintRoad(level, ['road', 'sky']);
  const forced = paintRoad(painted, ['sky']);
  expect([painted, paintRoad(painted, ['road', 'sky']), forced, repaintRoad(forced)].map(pavedRows)).toEqual([
    [4],
    [4],
    [4, 8],
    [4],
  ]);
});
