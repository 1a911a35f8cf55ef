import { describe, expect, test } from 'vitest';
import { importLevel, type ImportOptions } from '../../index.ts';

const CELLS = [
  [2, 0],
  [2, 5],
  [7, 5],
];
const codeOf = (form: string) =>
  CELLS.map(([x, y]) => `path.Add(${form.replace('X', `${x}`).replace('Y', `${y}`)});`).join('\n');

function imported(form: string, options: ImportOptions = {}) {
  const { level, messages } = importLevel(codeOf(form), options);
  const points = level.paths.flatMap(({ waypoints }) => waypoints.map(({ x, y }) => [x, y]));
  return { points, tileSize: level.grid.tileSize, said: messages.map(({ text }) => text).join('\n') };
}

const BY_48 = [
  'new Vector2(X, Y) * 48',
  'new Vector2(X, Y) * 48f',
  '48 * new Vector2(X, Y)',
  'new Vector2(X, Y)\n  * 48',
  '48. * Vec2::new(X, Y)',
  '48 * pygame.math.Vector2(X, Y)',
  'new Vector2(X * 48, Y * 48)',
  'new Vector2(X, Y) * (48)',
  'new Vector2(X, Y) * (float)48',
  'new Vector2(X, Y) * new Vector2(48, 48)',
  'new PVector(X, Y).mult(48)',
  'new Phaser.Math.Vector2(X, Y).scale(48)',
  'vector(X, Y):scale(48)',
  'new Vector2(float(X), Y) * 48',
  'new Vector3(X, 0, Y) * 48',
];
const BY_NAME = [
  'new Vector2(X, Y) * TILE',
  'new Vector2(X, Y) * (float)level.TileSize',
  'new Vector2(X, Y) * map.tileSize()',
  'level.TileSize * new Vector2(X, Y)',
  'new Vector2(X * TILE, Y * TILE)',
  'Vector2(X, Y) * sizes[0]',
  'Vector2(X, Y).scl(TILE)',
  'Vector2(X, Y) * TILE * zoom',
  'Vector2(X, Y) * 48 * zoom',
];

describe.each([...BY_48, ...BY_NAME])('%s', (form) => {
  test('is in cells unless told otherwise', () => {
    const tileSize = BY_48.includes(form) ? 48 : 32;
    expect(imported(form)).toEqual({ points: CELLS, tileSize, said: expect.stringContaining('the numbers as cells') });
    expect(imported(form).said).not.toContain('left out');
  });

  test('keeps its factor in pixels', () => {
    const corners = imported(form, { units: 'pixels', origin: 'top-left' });
    expect(corners.points).toEqual(CELLS);
    expect(corners.said).not.toContain('as cells');
    expect(imported(form, { units: 'pixels' }).points).toEqual(CELLS.map(([x, y]) => [x - 0.5, y - 0.5]));
  });

  test('on smaller tiles covers more cells, unless its factor is the tile size by name', () => {
    const times = BY_48.includes(form) ? 3 : 1;
    const { points } = imported(form, { units: 'pixels', origin: 'top-left', tileSize: 16 });
    expect(points).toEqual(CELLS.map(([x, y]) => [x * times, y * times]));
  });
});

test.each(['new Vector2(X, Y) * 32 * 2', '2 * 32 * new Vector2(X, Y)', '2 * new Vector2(X * 32, Y * 32)'])(
  'every factor of %s counts',
  (form) => {
    expect(imported(form, { units: 'pixels', origin: 'top-left', tileSize: 64 }).points).toEqual(CELLS);
  },
);

test.each([
  'new Vector2(X, Y) * 32 + new Vector2(16, 16)',
  'new Vector2(X, Y) * new Vector2(64, 32)',
  'new Vector2(X, Y) * (a + b)',
  'new Vector2(X, Y) / 2',
  '(a + b) * new Vector2(X, Y)',
])('what is not understood of %s is said, and adds no point', (form) => {
  expect(imported(form)).toMatchObject({
    points: CELLS,
    said: expect.stringContaining('arithmetic on a point was left out'),
  });
});

test('dashes between bare pairs only part them', () => {
  expect(importLevel('(2, 0) - (2, 5) - (7, 5)').level.paths[0].waypoints).toHaveLength(3);
});
