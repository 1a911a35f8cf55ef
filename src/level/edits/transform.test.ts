import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createBattle } from '../../battle/index.ts';
import { levelSchema, type Level } from '../schema.ts';
import { tileAt } from '../tiles.ts';
import { ANTICLOCKWISE, CLOCKWISE, MIRROR_LEFT_RIGHT, MIRROR_TOP_BOTTOM, flipLevel } from './transform.ts';

const hundredths = (least: number, most: number) =>
  fc.integer({ min: least * 100, max: most * 100 }).map((value) => value / 100);
/** A place on the line between two cells is in either, and a mirror changes which. */
const coordinate = hundredths(-1, 8).filter((value) => Math.abs(value % 1) !== 0.5);
const place = fc.record({ x: coordinate, y: coordinate }, { noNullPrototype: true });
const few = <T>(item: fc.Arbitrary<T>, minLength = 0) => fc.array(item, { minLength, maxLength: 4 });
const sized = (least: number) =>
  fc.record({ width: hundredths(least, 3), height: hundredths(least, 3) }, { requiredKeys: [] });
const merged = (...parts: fc.Arbitrary<object>[]) => fc.tuple(...parts).map((each) => Object.assign({}, ...each));

const anyLevel: fc.Arbitrary<Level> = fc
  .record({
    grid: fc.record({ width: fc.integer({ min: 1, max: 9 }), height: fc.integer({ min: 1, max: 9 }) }),
    cells: fc.array(fc.constantFrom('.', '.', '#', '🌲', ' '), { minLength: 81, maxLength: 81 }),
    waypoints: few(merged(place, fc.record({ in: place, out: place }, { requiredKeys: [] })), 2),
    towers: few(place),
    markers: few(merged(place, sized(0), fc.record({ kind: fc.constantFrom('slot', 'base') }))),
    builds: few(place),
    frame: merged(place, sized(1)),
  })
  .map(({ grid, cells, waypoints, towers, markers, builds, frame }) =>
    levelSchema.parse({
      format: 'marchline',
      version: 2,
      grid,
      tiles: {
        types: [{ symbol: '.' }, { symbol: '#', buildable: false }, { symbol: '🌲', buildable: false }],
        rows: Array.from({ length: grid.height }, (_, y) => cells.slice(y * 9, y * 9 + grid.width).join('')),
      },
      background: { image: 'data:image/png;base64,', ...frame },
      paths: [{ id: 'road', waypoints: waypoints.map((waypoint, i) => ({ id: `p${i}`, ...waypoint })) }],
      enemies: [{ id: 'grunt', speed: 2.37, health: 60, bounty: 3 }],
      waves: [{ id: 'wave', groups: [{ id: 'group', enemy: 'grunt', path: 'road', count: 5, interval: 0.4 }] }],
      towerTypes: [{ id: 'bow', range: 2.713, damage: 20, rate: 2, cost: 1 }],
      gold: 50,
      towers: towers.map((at, i) => ({ id: `t${i}`, type: 'bow', ...at })),
      markers: markers.map((marker, i) => ({ id: `m${i}`, ...marker })),
      plans: [{ id: 'plan', steps: [...builds.map((at) => ({ do: 'build', type: 'bow', ...at })), { do: 'call' }] }],
    }),
  );
const anyFlips = fc.constantFrom(MIRROR_LEFT_RIGHT, MIRROR_TOP_BOTTOM, CLOCKWISE, ANTICLOCKWISE);

test.each([
  ['mirrored left to right twice', [MIRROR_LEFT_RIGHT, MIRROR_LEFT_RIGHT]],
  ['mirrored top to bottom twice', [MIRROR_TOP_BOTTOM, MIRROR_TOP_BOTTOM]],
  ['rotated four times', [CLOCKWISE, CLOCKWISE, CLOCKWISE, CLOCKWISE]],
  ['rotated and rotated back', [CLOCKWISE, ANTICLOCKWISE]],
  ['rotated twice and mirrored both ways', [CLOCKWISE, CLOCKWISE, MIRROR_LEFT_RIGHT, MIRROR_TOP_BOTTOM]],
])('a level that is %s is the same level', (_, steps) => {
  const property = fc.property(anyLevel, (level) => {
    expect(steps.reduce((now, flips) => flipLevel(now, flips), level)).toEqual(level);
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});

test('every tower stays on its tile', () => {
  const tilesUnderTowers = (level: Level) =>
    level.towers.map(({ x, y }) => tileAt(level, { x: Math.round(x), y: Math.round(y) }));
  const property = fc.property(anyLevel, anyFlips, (level, flips) => {
    expect(tilesUnderTowers(flipLevel(level, flips))).toEqual(tilesUnderTowers(level));
  });
  fc.assert(property, { seed: 1 });
});

test('a battle goes as it did, event for event', () => {
  const storyOf = (level: Level) => {
    const battle = createBattle(level, { plan: 'plan' });
    const story: string[] = [];
    while (battle.time < 20) story.push(...battle.step().map(({ type }) => `${type} at ${battle.tick}`));
    return { story, lives: battle.lives, gold: battle.gold };
  };
  const property = fc.property(anyLevel, anyFlips, (level, flips) => {
    expect(storyOf(flipLevel(level, flips))).toEqual(storyOf(level));
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});
