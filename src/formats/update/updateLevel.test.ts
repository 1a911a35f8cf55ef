import { describe, expect, test } from 'vitest';
import { newWaypoint } from '../../level/create.ts';
import { reversePaths } from '../../level/edits/reverse.ts';
import { addTileType, paintCells, patchTileType } from '../../level/edits/tiles.ts';
import { addPath, newPath } from '../../level/kinds/path.ts';
import { networkOf } from '../../level/network.ts';
import type { Level } from '../../level/schema.ts';
import { traceRoad } from '../../level/trace/index.ts';
import { defaultChoices } from '../import/choices.ts';
import { levelFrom } from '../import/levelFrom.ts';
import { surveyFile } from '../import/surveyFile.ts';
import { example, readClean } from '../testing/levels.ts';
import { writeLevel } from '../write/writeLevel.ts';
import { imported, shapes, tmx, updated, withTowers, withWaypoint } from './testing/maps.ts';

const NORTH = '0,1 5,1 5,4 11,4';
const SOUTH = '0,8 6,8 6,6 11,6';
const north = withWaypoint(imported({ paths: { North: NORTH } }), 'p2', { wait: 2, speedFactor: 0.5 });
const both = imported({ paths: { North: NORTH, South: SOUTH } });
const drawn = (level: Level) =>
  addPath(level, newPath(level, [newWaypoint('a', { x: 0, y: 1 }), newWaypoint('b', { x: 11, y: 4 })]));

describe('paths', () => {
  test.each([
    ['moved', '0,1 7,0 5,4 11,4', 'p1@0,1 p2@7,0 p3@5,4 p4@11,4'],
    ['inserted', '0,1 2,0 5,1 5,4 11,4', 'p1@0,1 p5@2,0 p2@5,1 p3@5,4 p4@11,4'],
    ['removed', '0,1 5,1 11,4', 'p1@0,1 p2@5,1 p4@11,4'],
    ['removed and inserted', '0,1 2,0 5,1 11,4', 'p1@0,1 p5@2,0 p2@5,1 p4@11,4'],
    ['all moved', '0,4 5,4 5,7 11,7', 'p1@0,4 p2@5,4 p3@5,7 p4@11,7'],
  ])('points that were %s leave the others their ids and waits', (_, points, shape) => {
    const { level, losses } = updated(withWaypoint(north, 'p3', { speedFactor: 0.5 }), { paths: { North: points } });
    expect([shapes(level), losses]).toEqual([[shape], []]);
    expect(level.paths[0]!.waypoints.find(({ id }) => id === 'p2')).toMatchObject({ wait: 2, speedFactor: 0.5 });
    expect(level.waves).toBe(north.waves);
  });

  test('both halves of a slow leg are slow', () => {
    const { level } = updated(north, { paths: { North: '0,1 5,1 6,2 5,4 11,4' } });
    expect(level.paths[0]!.waypoints.map(({ speedFactor }) => speedFactor)).toEqual([1, 0.5, 0.5, 1, 1]);
  });

  test('a wait whose waypoint is gone is named', () => {
    expect(updated(north, { paths: { North: '0,1 5,4 11,4' } })).toMatchObject({
      changes: ['The path North has 1 waypoint removed.'],
      losses: ['The waypoint of North at (5, 1) is gone, and with it its wait of 2 s and its speed factor of 0.5.'],
    });
  });

  test('a waypoint that was put on a leg for a wait stays', () => {
    const level = withWaypoint(imported({ paths: { North: '0,1 3,1 5,1 5,4 11,4' } }), 'p2', { wait: 1 });
    expect(updated(level, { paths: { North: NORTH } }).level).toBe(level);
  });

  test('a path that was renamed and moved is still itself', () => {
    const { level, notes } = updated(both, { paths: { Upper: '0,1 4,1 4,4 11,4', South: SOUTH } });
    expect(level.paths.map(({ id, name }) => `${id} ${name}`)).toEqual(['path1 North', 'path2 South']);
    expect(shapes(level)[0]).toBe('p1@0,1 p2@4,1 p3@4,4 p4@11,4');
    expect(notes).toEqual(['The path North keeps its name. The map calls it "Upper".']);
  });

  test('a reversed path and a closed one stay so, when they grow at an end', () => {
    const reversed = reversePaths(north, ['path1']).level;
    expect(shapes(updated(reversed, { paths: { North: `${NORTH} 11,9` } }).level)).toEqual([
      'p5@11,9 p4@11,4 p3@5,4 p2@5,1 p1@0,1',
    ]);
    const closed = withWaypoint(north, 'p4', { links: [{ to: 'p1', weight: 1 }] });
    const { waypoints } = updated(closed, { paths: { North: `${NORTH} 11,9` } }).level.paths[0]!;
    expect(waypoints.map(({ links }) => links.map(({ to }) => to).join())).toEqual(['', '', '', '', 'p1']);
  });

  test('a new path is added, unless it was there before or is not wanted', () => {
    const map = { paths: { North: NORTH, South: SOUTH } };
    expect(updated(north, map)).toMatchObject({ changes: ['Adds the path South.'], level: { waves: north.waves } });
    const picked = imported(map, { pick: ['South'] });
    expect(updated(picked, map).level).toBe(picked);
    expect(updated(picked, map, { paths: new Map([['North', true]]) }).level.paths).toHaveLength(2);
    const skipped = updated(north, map, { paths: new Map([['South', false]]) }).level;
    expect(updated(skipped, map).level).toBe(skipped);
  });

  test('a deleted path goes, and the groups that walked it are named', () => {
    expect(updated(both, { paths: { South: SOUTH } })).toMatchObject({
      level: { paths: [both.paths[1]] },
      losses: ['1 group has no path, as North is gone: Grunt in Wave 1.'],
    });
    expect(updated(drawn(north), { paths: { North: NORTH } }, { prune: true }).level.paths).toEqual(north.paths);
  });

  test('a path that was drawn here stays, and is not taken for a new one with the same ends', () => {
    const { level, notes } = updated(drawn(north), { paths: { North: NORTH, Low: '0,1 0,9 11,9 11,4' } });
    expect(shapes(level).slice(1)).toEqual(['a@0,1 b@11,4', 'p5@0,1 p6@0,9 p7@11,9 p8@11,4']);
    expect(notes).toEqual([
      'The map does not have the path "Path 1". It stays, as it may have been drawn in Marchline.',
    ]);
  });

  test('a level that was exported and edited keeps its weights, ids and towers', () => {
    const level = readClean(example('two-ways-round.json'));
    const [main] = level.paths;
    const { x, y } = main!.waypoints[0]!;
    const waypoints = main!.waypoints.toSpliced(1, 0, newWaypoint('new', { x: x + 1, y: y + 1 }));
    const text = writeLevel({ ...level, paths: level.paths.with(0, { ...main!, waypoints }) }, 'tmx').text;
    const update = updated(level, text.replace('&quot;new&quot;,', ''));
    expect(update.changes).toEqual(['The path Main road has 1 waypoint added.']);
    const [now, ...others] = update.level.paths;
    expect({ ...update.level, paths: [{ ...now!, waypoints: now!.waypoints.toSpliced(1, 1) }, ...others] }).toEqual(
      level,
    );
  });
});

describe('markers and towers', () => {
  const sketch = { paths: { North: NORTH }, slots: ['a@2,3', 'b@8,2', 'c@9,7'] };
  const level = withTowers(imported(sketch), [2, 3], [8, 2]);

  test('towers and steps follow a slot that moved', () => {
    const update = updated(level, { ...sketch, slots: ['a@1,8', 'b@9,2', 'c@9,7'] });
    expect(update.level).toMatchObject({ towers: [{ x: 1, y: 8 }], plans: [{ steps: [{ x: 9, y: 2 }] }] });
    expect(update.level.markers!.map(({ id }) => id)).toEqual(['m1', 'm2', 'm3']);
    expect(update.losses).toEqual([]);
  });

  test('a step without its slot is named', () => {
    expect(updated(level, { ...sketch, slots: ['a@2,3', 'c@9,7'] })).toMatchObject({
      changes: ['Removes the slot "b" at (8, 2).'],
      losses: ['Step 1 of Rush at (8, 2) has lost its slot.'],
    });
  });

  test('a tower that the road now crosses is named, and stays', () => {
    const update = updated(withTowers(north, [7, 3]), { paths: { North: '0,1 7,1 7,4 11,4' } });
    expect(update.losses).toEqual(['The Archer tower at (7, 3) is now on the road.']);
    expect(update.level.towers).toMatchObject([{ x: 7, y: 3 }]);
  });

  test('a slot that was drawn here stays where it is', () => {
    const own = { id: 'm4', kind: 'slot', name: '', x: 0, y: 5, width: 0, height: 0 };
    const update = updated(
      { ...level, markers: [...level.markers!, own] },
      { ...sketch, slots: [...sketch.slots, '11,9'] },
    );
    expect(update.level.markers!.slice(3)).toMatchObject([own, { x: 11, y: 9 }]);
  });

  test('markers can be left alone', () => {
    expect(updated(north, sketch, { markers: false }).level).toBe(north);
  });

  test('on a map that grew at its top left, everything moves along', () => {
    const map = { width: 15, height: 11, paths: { North: '3,2 8,2 8,5 14,5' }, slots: ['a@5,4', 'b@11,3', 'c@12,8'] };
    const update = updated(drawn(level), map);
    expect(update.changes).toEqual([
      'The map goes from 12 × 10 to 15 × 11 cells. Everything on it moves 3 cells right and 1 cell down.',
    ]);
    expect([shapes(update.level)[1], update.level.towers[0]]).toMatchObject(['a@3,2 b@14,5', { x: 5, y: 4 }]);
  });
});

describe('tiles', () => {
  const rows = ['111111', '222211', '111211', '131222'];
  const map = { rows, paths: { North: '0,1 3,1 3,3 5,3' } };

  test("new tiles come in as the designer's own types, around cells that were painted here", () => {
    let level = patchTileType(imported(map), 'a', { name: 'Pond', buildable: false });
    level = addTileType(level, { symbol: 'm', name: 'Mud', walkable: true, buildable: true });
    level = paintCells(level, [{ x: 5, y: 0 }], 'm');
    const update = updated(level, { ...map, rows: rows.with(2, '431211') });
    expect(update.level.tiles).toEqual({
      rows: ['.....m', '####..', 'ba.#..', '.a.###'],
      types: [...level.tiles!.types, expect.objectContaining({ symbol: 'b', name: 'land 3', buildable: true })],
    });
  });

  test('under art only the road has tiles, and a new piece of it counts as road', () => {
    const survey = surveyFile(tmx(map)).survey!;
    const level = levelFrom(survey, { ...defaultChoices(survey), keepGround: false }).level!;
    expect(updated(level, map).level).toBe(level);
    const now = updated(level, { ...map, rows: ['311111', '222411', '111211', '131222'] }).level;
    expect(now.tiles!.rows).toEqual(['      ', '###a  ', '   #  ', '   ###']);
  });

  test('a traced road is traced again, the same way round and with its ids', () => {
    const level = withWaypoint(reversePaths(traceRoad(imported({ rows })).level, ['path1']).level, 'p2', { wait: 3 });
    expect(updated(level, { rows }).level).toBe(level);
    const update = updated(level, { rows: ['111111', '222111', '112111', '132222'] });
    expect(shapes(update.level)).toEqual(['p4@5,3 p3@2,3 p2@2,1 p1@0,1']);
    expect(update.level.paths[0]!.waypoints[2]!.wait).toBe(3);
  });

  test('a traced road that grows at its start, on a map that grows, keeps its waypoints', () => {
    const level = traceRoad(imported({ rows })).level;
    const update = updated(level, { rows: ['11111111', ...rows.map((row) => row[0]!.repeat(2) + row)] });
    expect(shapes(update.level)).toEqual(['p1@0,2 p2@5,2 p3@5,4 p4@7,4']);
  });

  test('a shortcut that is painted out takes its link along', () => {
    const ladder = ['111111111', '222222222', '121121121', '121121121', '122222221'];
    const level = traceRoad(imported({ rows: ladder })).level;
    const now = updated(level, { rows: ladder.with(2, '121111121').with(3, '121111121') }).level;
    const crossing = networkOf(now).legs.filter(({ from, to }) => from.y !== to.y);
    expect(crossing.map(({ from, to }) => [from.x, to.x])).toEqual([
      [1, 1],
      [7, 7],
    ]);
  });

  test('a piece that closes a gap in a traced road is road', () => {
    const level = traceRoad(imported({ rows })).level;
    const update = updated(level, { rows: ['111111', '224111', '112111', '134222'] });
    expect(shapes(update.level)).toEqual(['p1@0,1 p2@2,1 p3@2,3 p4@5,3']);
  });

  test('a traced road gains and loses a branch', () => {
    const plain = ['1111111', '2222222', '1111111', '1111111'];
    const forked = ['1111111', '2222222', '1211121', '1222221'];
    const level = traceRoad(imported({ rows: plain })).level;
    const grown = updated(level, { rows: forked }).level;
    expect(shapes(grown)).toEqual(['p1@0,1 p3@1,1 p4@5,1 p2@6,1', 'p5@1,3 p6@5,3']);
    expect(grown.paths.flatMap(({ waypoints }) => waypoints.flatMap(({ links }) => links))).toMatchObject([
      { to: 'p5' },
      { to: 'p4' },
    ]);
    expect(updated(grown, { rows: plain }).level.paths).toHaveLength(1);
  });
});

test('an unrelated map is noticed, and a map that changed much is not taken for one', () => {
  expect(updated(north, { width: 30, height: 20, paths: { Lane: '20,0 20,15 3,15 3,19' } }).isUnrelated).toBe(true);
  expect(updated(north, { paths: { North: '0,1 3,1 3,6 8,6 8,4 11,4' } }).isUnrelated).toBe(false);
});
