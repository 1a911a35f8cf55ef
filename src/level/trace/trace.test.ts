import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LIMITS } from '../limits.ts';
import { levelSchema } from '../schema.ts';
import { traceRoad } from './index.ts';
import { blankLevel, outline, traceRows } from './testing/roads.ts';

const winding = levelSchema.parse(
  JSON.parse(readFileSync(new URL('../../../public/examples/winding-road.json', import.meta.url), 'utf8')),
);

test('the winding road gives its own 11 waypoints, and other paths are left alone', () => {
  const [{ waypoints, ...road }] = winding.paths;
  const aside = { ...winding, paths: [{ ...road, waypoints: waypoints.map((point) => ({ ...point, x: -9 })) }] };
  const { level, pathIds } = traceRoad(aside);
  expect(outline(level).slice(1)).toEqual(outline(winding));
  expect(level.paths[0]).toBe(aside.paths[0]);
  expect(level.paths[1]).toMatchObject({ id: pathIds[0], name: 'Road 2' });
  expect(new Set(level.paths.flatMap((path) => path.waypoints.map(({ id }) => id))).size).toBe(22);
  expect(level.waves).toBe(winding.waves);
});

test.each([
  ['a fork that rejoins', '.#####. ##...## .#...#. .#####.', ['0,1 1,1>1,3 1,0 5,0 5,1 6,1', '1,3 5,3>5,1']],
  ['two spawns', '###.... ..##### ###....', ['0,0 2,0 2,1 6,1', '0,2 2,2>2,1']],
  ['two exits', '....### #####.. ....###', ['0,1 4,1>4,2 4,0 6,0', '4,2 6,2']],
  ['crossroads', '..#.. ..#.. ##### ..#.. ..#..', ['2,0 2,2>2,4 4,2', '0,2>2,2', '2,4']],
  ['a ring', '#### #..# ####', ['0,0 3,0 3,2 0,2>0,0']],
  ['a ring with a tail', '...### ####.# ...###', ['0,1 3,1 3,2 5,2 5,0 3,0>3,1']],
  ['separate roads, the longest first', '###.. ..... #####', ['0,2 4,2', '0,0 2,0']],
  ['a road two wide', '#####. #####. ...##. ...##.', ['0,0.5 3.5,0.5 3.5,3']],
  ['a road three wide', '######. ######. ######. ...###. ...###.', ['0,1 4,1 4,4']],
  ['a wide ring', '###### ###### ##..## ###### ######', ['0.5,0.5 4.5,0.5 4.5,3.5 0.5,3.5>0.5,0.5']],
  ['a wide road with a bump', '........ ...#.... ######## ######## ........', ['0,2.5 7,2.5']],
  ['a plaza', '....... ..###.. ..###.. ####### ..###.. ..###.. .......', ['0,3 6,3']],
  ['a blob', '..... .###. .###. .###. .....', ['1,2 3,2']],
  ['diagonal cells', '#.... .#... ..###', ['0,0 2,2 4,2']],
  ['a diagonal ring', '.#. #.# .#.', ['1,0 2,1 1,2 0,1>1,0']],
  ['marks against the usual way', 'E###S', ['4,0 0,0']],
  ['marks across a wide road', 'S####E S####E', ['0,0.5 5,0.5']],
  ['a start on a ring', '#### #..# ##S#', ['2,2 3,2 3,0 0,0 0,2>2,2']],
])('traces %s', (_, drawing, expected) => {
  expect(outline(traceRows(drawing.split(' ')).level)).toEqual(expected);
});

test('says what it guessed and left out', () => {
  expect(traceRows(['#######', '...#...', '.....#.', '.......']).notes).toEqual([
    'Guessed that enemies start at (0, 0).',
    'Guessed that enemies leave at (6, 0).',
    'Left out dead ends and road that is on no way to an exit, at (3, 1).',
    'Left out road too short to walk, at (5, 2).',
  ]);
  expect(traceRows(['S##E']).notes).toEqual([]);
  expect(traceRoad({ ...winding, paths: [] }, { starts: [{ x: 7, y: 0 }] }).notes[0]).toMatch(
    /Ignored a start.*\(7, 0\)/,
  );
});

test('a picked start turns the road round', () => {
  const { level } = traceRoad({ ...winding, paths: [] }, { starts: [{ x: 7, y: 7 }] });
  expect(outline(level)).toEqual([outline(winding)[0]!.split(' ').toReversed().join(' ')]);
});

test('a group with no path takes the main road', () => {
  const { level, pathIds } = traceRows(['..#..', '..###', '###..']);
  expect(level.waves[0]!.groups[0]!.path).toBe(pathIds[0]);
  expect(outline(level)[0]).toMatch(/^0,2 /);
});

test('walkable grass is not road', () => {
  const types = winding.tiles!.types.map((type) => ({ ...type, walkable: true }));
  const { level } = traceRoad({ ...winding, paths: [], tiles: { ...winding.tiles!, types } });
  expect(outline(level)).toEqual(outline(winding));
});

test.each([
  ['no road', undefined, /no road/],
  ['a single cell', (x: number, y: number) => x === 1 && y === 1, /too short/],
])('%s changes nothing', (_, isRoad, note) => {
  const level = blankLevel(3, 3);
  const trace = traceRoad(level, isRoad && { isRoad });
  expect(trace.level).toBe(level);
  expect(trace).toMatchObject({ pathIds: [], notes: [expect.stringMatching(note)] });
});

test('traces a road that snakes over the largest map', () => {
  const isRoad = (x: number, y: number) => y % 2 === 0 || x === (y % 4 === 1 ? 1023 : 0);
  const { level } = traceRoad(blankLevel(1024, 1023), { isRoad });
  expect(level.paths.map((path) => path.waypoints.length)).toEqual([1024]);
}, 60_000);

test('refuses a maze that takes the level past the limit of waypoints', () => {
  const [road] = winding.paths;
  const waypoints = Array.from({ length: LIMITS.waypoints - 50 }, (_, i) => ({ ...road.waypoints[0], id: `old${i}` }));
  const level = { ...blankLevel(30, 30), paths: [{ ...road, waypoints }] };
  const trace = traceRoad(level, { isRoad: (x, y) => x % 3 === 1 || y % 3 === 1 });
  expect(trace.level).toBe(level);
  expect(trace.notes).toEqual([expect.stringContaining('past the limit of 100000')]);
});
