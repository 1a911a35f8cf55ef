import { describe, expect, test } from 'vitest';
import { newGroup, newLevel } from '../../level/create.ts';
import { patchItems } from '../../level/edits/items.ts';
import { sendDownPaths } from '../../level/edits/severalSpawns.ts';
import { suitPaths } from '../../level/edits/suitPaths.ts';
import { enemiesFor } from '../../level/flights.ts';
import { findProblems } from '../../level/problems/index.ts';
import { levelSchema } from '../../level/schema.ts';
import { TestEditor } from '../testing/TestEditor.ts';
import { isEnabled } from './command.ts';
import { commandById, runCommand } from './index.ts';

/** A path as `x,y x,y …`, whose waypoints have the ids `a0`, `a1` and so on. */
function path(id: string, points: string, last = {}) {
  const waypoints = points.split(' ').map((point, i) => {
    const [x, y] = point.split(',').map(Number);
    return { id: id + i, x, y };
  });
  return { id, name: id.toUpperCase(), waypoints: waypoints.with(-1, { ...waypoints.at(-1)!, ...last }) };
}

function editorOf(paths, ...groups: [enemy: string, path: string, more?: object][]) {
  return new TestEditor(
    levelSchema.parse({
      ...newLevel(),
      paths,
      enemies: [
        { id: 'grunt', speed: 1 },
        { id: 'bat', speed: 1, flying: true },
      ],
      waves: [
        { id: 'w1', groups: groups.map(([enemy, id, more], i) => ({ id: `g${i + 1}`, enemy, path: id, ...more })) },
      ],
    }),
  );
}

function fly(editor, kind, ...ids) {
  editor.select(kind, ids);
  runCommand(editor, 'flightPath');
  return editor.chrome.getState().notice?.text;
}

const BEND = path('a', '0,0 8,0 8,8');
const pathsTaken = ({ level }) => level.waves[0].groups.map((group) => group.path);

describe('a straight flight path', () => {
  test('takes every group of the flyer from its spawn to its exit, in one step', () => {
    const editor = editorOf([BEND], ['grunt', 'a'], ['bat', 'a'], ['bat', 'a']);
    const before = editor.level;
    expect(fly(editor, 'enemy', 'bat')).toBe('2 groups now take Flight.');
    expect([editor.sketch[1], pathsTaken(editor)]).toEqual(['0,0 8,8', ['a', 'path1', 'path1']]);
    expect(isEnabled(commandById('flightPath'), editor)).toBe(false);
    editor.undo();
    expect(editor.level).toBe(before);
  });

  test('is used again by a later group, and is not offered to walkers', () => {
    const editor = editorOf([BEND], ['grunt', 'a'], ['bat', 'a'], ['bat', 'a']);
    expect(fly(editor, 'group', 'g1')).toBeUndefined();
    fly(editor, 'group', 'g2');
    expect(pathsTaken(editor)).toEqual(['a', 'path1', 'a']);
    fly(editor, 'group', 'g3');
    expect([editor.sketch.length, pathsTaken(editor)]).toEqual([2, ['a', 'path1', 'path1']]);
  });

  test('sends a flyer that no wave had', () => {
    const editor = editorOf([BEND], ['grunt', 'a']);
    expect(fly(editor, 'enemy', 'bat')).toBe('Added 10 × bat to Wave 1. 1 group now takes Flight.');
  });

  test('follows links to the exit that most enemies take', () => {
    const fork = path('a', '0,0 4,0', {
      links: [
        { to: 'b0', weight: 1 },
        { to: 'c0', weight: 3 },
      ],
    });
    const editor = editorOf([fork, path('b', '5,0 9,0'), path('c', '4,4 9,9')], ['bat', 'a']);
    expect(fly(editor, 'group', 'g1')).toContain('A has several exits, and they fly to the busiest.');
    expect(editor.sketch[3]).toBe('0,0 9,9');
  });

  test.each([
    [
      [path('a', '0,0 8,0 8,8', { links: [{ to: 'a0' }] })],
      'A leads to no exit away from its spawn, so there is nowhere to fly to.',
    ],
    [[path('a', '0,0 8,0')], 'A is straight already.'],
    [[path('b', '0,0 8,0 8,8')], '1 group has no path to take a spawn and an exit from.'],
    [[], 'Draw a path first. A flight goes from its spawn to its exit.'],
  ])('says why it cannot be made (%#)', (paths, reason) => {
    const editor = editorOf(paths, ['grunt', 'a'], ['bat', 'a']);
    const before = editor.level;
    expect(fly(editor, 'group', 'g2')).toBe(reason);
    expect(editor.level).toBe(before);
  });

  test('is no near miss for a path that ends under it, until somebody walks it', () => {
    const editor = editorOf([BEND, path('b', '0,4 4,4')], ['grunt', 'a'], ['grunt', 'b'], ['bat', 'a']);
    fly(editor, 'enemy', 'bat');
    expect(findProblems(editor.level)).toEqual([]);
    const walked = { ...editor.level, enemies: editor.level.enemies.map((enemy) => ({ ...enemy, flying: false })) };
    expect(findProblems(walked).map(({ code }) => code)).toEqual(['near-miss']);
  });
});

describe('a path that suits the enemy', () => {
  const SKY = path('sky', '0,0 8,8');
  const FAR = path('far', '4,9 8,8');
  const turn = ({ level }, id, enemy) => suitPaths(level, patchItems(level, 'group', [id], { enemy }));

  test.each([
    ['bat', 'sky', ['grunt', 'a'], ['bat', 'sky']],
    ['bat', 'sky', ['grunt', 'a']],
    ['grunt', 'a', ['bat', 'sky']],
    ['bat', 'a', ['bat', 'a']],
  ])('is taken by a new wave or group of %s: %s (%#)', (enemy, taken, ...groups) => {
    const editor = editorOf([BEND, SKY], ...groups);
    editor.select('enemy', [enemy]);
    runCommand(editor, 'addWave');
    expect(editor.level.waves[1].groups).toMatchObject([{ enemy, path: taken }]);
    editor.undo();
    editor.select('enemy', [enemy]);
    runCommand(editor, 'addGroup');
    expect(editor.level.waves[0].groups[groups.length]).toMatchObject({ enemy, path: taken });
  });

  test('is taken by a new group, wherever the flight is listed', () => {
    const { level } = editorOf([SKY, BEND], ['bat', 'sky']);
    expect(newGroup(level)).toMatchObject({ enemy: 'grunt', path: 'a' });
    expect(newGroup(level, 'sky')).toMatchObject({ enemy: 'bat', path: 'sky' });
  });

  test('follows a change of enemy there and back, though the flight was left empty', () => {
    const walking = turn(editorOf([BEND, SKY], ['grunt', 'a'], ['bat', 'sky']), 'g2', 'grunt');
    expect([pathsTaken(walking), walking.effects]).toEqual([['a', 'a'], ['1 group now takes A.']]);
    expect(pathsTaken(turn(walking, 'g2', 'bat'))).toEqual(['a', 'sky']);
  });

  test('is the only kind on which its time is listed, unless it is sent elsewhere', () => {
    const listed = ({ level }) =>
      level.paths.map(({ id }) =>
        enemiesFor(level, id)
          .map((enemy) => enemy.id)
          .join(),
      );
    expect(listed(editorOf([BEND, SKY], ['grunt', 'a'], ['bat', 'sky']))).toEqual(['grunt', 'bat']);
    expect(listed(editorOf([BEND, SKY], ['grunt', 'a'], ['bat', 'a'], ['bat', 'sky']))).toEqual(['grunt,bat', 'bat']);
    expect(listed(editorOf([BEND], ['grunt', 'a']))).toEqual(['grunt,bat']);
  });

  test('follows an enemy that stops flying', () => {
    const { level } = editorOf([BEND, SKY], ['bat', 'sky'], ['bat', 'sky']);
    const grounded = patchItems(level, 'enemy', ['bat'], { flying: undefined });
    expect(suitPaths(level, grounded).effects).toEqual(['2 groups now take A.']);
  });

  // prettier-ignore
  test.each([
    ['far', 'bat', ['grunt', 'a'], ['bat', 'far']],
    ['a', 'bat', ['grunt', 'a'], ['bat', 'far'], ['bat', 'a']],
    ['a', 'grunt', ['bat', 'far'], ['bat', 'far']],
    ['far', 'grunt', ['bat', 'far'], ['grunt', 'a']],
  ])('is at another spawn only where that is plain: %s for %s', (taken, enemy, ...groups) => {
    expect(pathsTaken(turn(editorOf([BEND, FAR], ...groups), 'g1', enemy))[0]).toBe(taken);
  });
});

describe('several spawns', () => {
  const paths = [BEND, path('b', '0,4 4,4'), path('c', '0,6 4,6')];
  const sent = (group, sharing) => {
    const { level } = editorOf(paths, ['grunt', 'b', group], ['bat', 'a']);
    return sendDownPaths(level, ['g1'], ['a', 'b', 'c'], sharing).level.waves[0].groups;
  };

  test('each get a copy, straight after the group', () => {
    expect(
      sent({ count: 10, delay: 2 }, false).map((group) => [group.id, group.path, group.count, group.delay]),
    ).toEqual([
      ['g1', 'b', 10, 2],
      ['g3', 'a', 10, 2],
      ['g4', 'c', 10, 2],
      ['g2', 'a', 1, 0],
    ]);
  });

  test.each([
    [{ count: 10 }, [4, 3, 3]],
    [{ count: 2 }, [1, 1]],
    [{ count: 1, endless: true }, [1, 1, 1]],
  ])('share %j as %j', (group, counts) => {
    expect(
      sent(group, true)
        .slice(0, -1)
        .map(({ count }) => count),
    ).toEqual(counts);
  });
});

test.each([
  [100, 10],
  [2000, 1],
])('a new wave of a new enemy with %i health sends %i of it, at its plain health', (health, count) => {
  const editor = editorOf([path('a', '0,0 5,0')], ['grunt', 'a', { count: 21, healthFactor: 2 }]);
  editor.edit('Set health', (level) => patchItems(level, 'enemy', ['bat'], { health }));
  editor.select('enemy', ['bat']);
  runCommand(editor, 'addWave');
  expect(editor.level.waves[1].groups).toMatchObject([{ enemy: 'bat', count, healthFactor: 1 }]);
});

test('a flight is another spawn for flyers, but not for walkers', () => {
  const editor = editorOf([path('a', '0,0 5,0 5,5'), path('sky', '0,0 5,5')], ['grunt', 'a'], ['bat', 'sky']);
  const offers = ['g1', 'g2'].map((id) => {
    editor.select('group', [id]);
    return isEnabled(commandById('severalSpawns'), editor);
  });
  expect(offers).toEqual([false, true]);
});
