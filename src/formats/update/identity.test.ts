import { describe, expect, test } from 'vitest';
import type { Level } from '../../level/schema.ts';
import { writeLevel } from '../write/writeLevel.ts';
import { imported, tmx, updated, withTowers, type Sketch } from './testing/maps.ts';

const [NORTH, SOUTH] = ['0,1 15,1', '0,9 15,9'];
const ROAD = '2'.repeat(16);
const rows = (...roads: number[]) => Array.from({ length: 11 }, (_, y) => (roads.includes(y) ? ROAD : '1'.repeat(16)));
const BOTH: Sketch = { rows: rows(1, 9), paths: { North: NORTH, South: SOUTH } };
const FIRST = { 3: '3,3', 4: '6,4', 5: '9,4', 6: '8,8' };

/** A map with nameless slots, by their ids in Tiled. They are points, or else a cell in size. */
function map(slots: Record<number, string>, { isPoint = false, sketch = BOTH } = {}): string {
  const objects = Object.entries(slots).map(([id, cell]) => {
    const [x, y] = cell.split(',').map((n) => Number(n) * 4 + (isPoint ? 2 : 0));
    return `<object id="${id}" type="slot" x="${x}" y="${y}"${isPoint ? '><point/>' : ' width="4" height="4">'}</object>`;
  });
  const next = Math.max(6, ...Object.keys(slots).map(Number)) + 1;
  return tmx(sketch)
    .replace('<map ', `<map nextobjectid="${next}" `)
    .replace('name="Slots">', `$&${objects.join('')}`);
}

const slotsIn = ({ markers = [] }: Level) => markers.map(({ id, x, y }) => `${id}@${x},${y}`).join(' ');
const towersIn = ({ towers, plans }: Level) => [...towers, ...plans![0]!.steps].map(({ x, y }) => `${x},${y}`);
const designed = withTowers(imported(map(FIRST)), [6, 4], [3, 3], [9, 4]);
/** Has been updated once, from a map with one other tile. */
const recorded = (level: Level, text: string) => updated(level, text.replace('"csv">1', '"csv">3')).level;

describe.each([
  ['only imported', designed],
  ['updated before', recorded(designed, map(FIRST))],
])('in a level that was %s', (_, level) => {
  test('a deleted slot is not taken for a new one, however near', () => {
    for (const cell of ['1,7', '6,5']) {
      const update = updated(level, map({ 3: '3,3', 5: '9,4', 6: '8,8', 7: cell }));
      expect(slotsIn(update.level)).toBe(`m1@3,3 m3@9,4 m4@8,8 map-m1@${cell}`);
      expect([update.losses, update.notes]).toEqual([['The Archer tower at (6, 4) has lost its slot.'], []]);
    }
  });

  test.each([
    ['one into the place of another', ['6,3', '9,4', '12,3', '8,8']],
    ['all alike', ['6,3', '9,4', '12,4', '11,8']],
    ['all far', ['14,7', '1,6', '2,3', '13,3']],
  ])('slots that move, %s, take their own towers', (_how, [a, b, c, d]) => {
    const update = updated(level, map({ 3: a!, 4: b!, 5: c!, 6: d! }));
    expect(slotsIn(update.level)).toBe(`m1@${a} m2@${b} m3@${c} m4@${d}`);
    expect([towersIn(update.level), update.losses, update.notes]).toEqual([[b, a, c], [], []]);
  });

  test('the last slot goes when it is deleted', () => {
    expect(slotsIn(updated(level, map({ 3: '3,3', 4: '6,4', 5: '9,4' })).level)).toBe('m1@3,3 m2@6,4 m3@9,4');
  });

  test.each([[[1]], [[1, 9]]])('the last path goes when it is deleted, with roads in the rows %j', (roads) => {
    const update = updated(level, map(FIRST, { sketch: { rows: rows(...roads), paths: { North: NORTH } } }));
    expect(update.level.paths.map(({ name }) => name)).toEqual(['North']);
    expect(update.losses).toEqual(['1 group has no path, as South is gone: Grunt in Wave 1.']);
  });

  test('what a smaller map leaves outside is named', () => {
    const sketch = {
      ...BOTH,
      rows: rows(1)
        .slice(0, 8)
        .map((row) => row.slice(0, 11)),
    };
    expect(updated(level, map(FIRST, { sketch })).losses).toEqual([
      'On the path North, the exit at (15, 1) is now off the map.',
      'On the path South, the spawn at (0, 9) and the exit at (15, 9) are now off the map.',
      'The slot at (8, 8) is now off the map.',
    ]);
  });
});

describe('the last nameless point, moved far', () => {
  const first = map(FIRST, { isPoint: true });
  const moved = map({ ...FIRST, 6: '14,5' }, { isPoint: true });
  const built = withTowers(imported(first), [8, 8]);

  test('is moved on a guess, which is said', () => {
    const { level, notes } = updated(imported(first), moved);
    expect(slotsIn(level)).toBe('m1@3,3 m2@6,4 m3@9,4 m4@14,5');
    expect(notes).toEqual(['It is a guess that the slot at (8, 8) is the one now at (14, 5).']);
  });

  test('does not carry a tower on a guess', () => {
    const { level, notes } = updated(built, moved);
    expect([slotsIn(level), towersIn(level)]).toEqual(['m1@3,3 m2@6,4 m3@9,4 m4@8,8 map-m1@14,5', ['8,8']]);
    expect(notes[0]).toContain('The slot at (8, 8) may be the one now at (14, 5).');
  });

  test('carries it once an update has recorded which object it is', () => {
    const { level, notes } = updated(recorded(built, first), moved);
    expect([towersIn(level), notes]).toEqual([['14,5'], []]);
  });

  test("is not taken for a slot that was drawn here and has a deleted one's id", () => {
    const level = recorded(built, first);
    const markers = level.markers!.map((marker) => (marker.id === 'm4' ? { ...marker, x: 1, y: 5 } : marker));
    const update = updated(withTowers({ ...level, markers }, [1, 5]), first);
    expect([slotsIn(update.level), towersIn(update.level)]).toEqual([expect.stringContaining('m4@1,5'), ['1,5']]);
  });
});

test('a path that may have been drawn here stays, and its groups are named when its road goes', () => {
  const level = { ...designed, paths: designed.paths.with(1, { ...designed.paths[1]!, name: 'Path 2' }) };
  expect(updated(level, map(FIRST, { sketch: { rows: rows(1), paths: { North: NORTH } } }))).toMatchObject({
    level: { paths: level.paths, waves: level.waves },
    losses: ['The road under the path Path 2 is gone. 1 group walks it: Grunt in Wave 1.'],
    doubted: ['the path Path 2'],
  });
});

test("a slot that was drawn like the map's stays, though the map lost some objects long ago", () => {
  const level = { ...designed, markers: [...designed.markers!, { ...designed.markers![0]!, id: 'm5', x: 1 }] };
  expect(updated(level, map(FIRST).replace('nextobjectid="7"', 'nextobjectid="20"')).level).toBe(level);
});

test('the record is in no export', () => {
  const level = recorded(designed, map(FIRST));
  const has = (format: string) => writeLevel(level, format).text.includes('marchline:fromMap');
  expect(['json', 'tmx', 'tmj', 'routes-json', 'routes-xml'].filter(has)).toEqual(['json']);
});

test.each(['tmx', 'svg', 'csharp'])("the %s export does not count an update's notes as lost properties", (format) => {
  const { properties, ...level } = recorded(designed, map(FIRST));
  const noted = { ...level, properties: { ...properties, 'marchline:leftOut': '["South"]' } };
  expect(properties).toHaveProperty(['marchline:fromMap']);
  expect(writeLevel(noted, format).messages).toEqual(writeLevel(level, format).messages);
});
