import { describe, expect, test } from 'vitest';
import { legPoints } from '../core/internal.ts';
import { versionOf } from '../formats/write/outline.ts';
import { distance, type Point } from '../level/geometry.ts';
import { nearestOnLeg, networkOf } from '../level/network.ts';
import { findProblems } from '../level/problems/index.ts';
import { roadOf } from '../level/problems/checks/onRoad.ts';
import { levelSchema, type Level } from '../level/schema.ts';
import { TestEditor } from './testing/TestEditor.ts';
import { curveHandlesOf } from './tools/curveHandles.ts';

const xy = (x: number, y: number) => ({ x, y });

function editing(waypoints: object[], more = {}) {
  const paths = [{ id: 'road', ...more, waypoints: waypoints.map((each, i) => ({ id: 'abcdef'[i], ...each })) }];
  const waves = [{ id: 'w', groups: [{ id: 'g', enemy: 'e', path: 'road' }] }];
  const level = { grid: { width: 20, height: 20 }, paths, enemies: [{ id: 'e', speed: 1 }], waves };
  return new TestEditor(levelSchema.parse({ format: 'marchline', version: 2, ...level }));
}

const ELBOW = [xy(0, 0), xy(6, 0), xy(6, 6)];
const WAVE = [
  { ...xy(0, 4), out: xy(2.0625, -3.14159) },
  { ...xy(6, 4), in: xy(-2, 0), out: xy(3, 0) },
  { ...xy(12, 9), in: xy(0, -2) },
];
const RING = [{ ...WAVE[0], in: xy(-1, 3) }, WAVE[1], { ...WAVE[2], out: xy(0, 4), links: [{ to: 'a' }] }];

const waypoint = (editor: TestEditor, order: number) => editor.level.paths[0].waypoints[order];
const samples = (level: Level) => networkOf(level).legs.flatMap(legPoints);

/** The furthest that either level's line gets from the other's. */
function gap(before: Level, after: Level, back = (point: Point) => point, on = back) {
  const away = (point: Point, level: Level) =>
    Math.min(...networkOf(level).legs.map((leg) => nearestOnLeg(leg, point).distance));
  return Math.max(
    ...samples(before).map((point) => away(on(point), after)),
    ...samples(after).map((point) => away(back(point), before)),
  );
}

describe.each<[string, object[], object]>([
  ['handles', WAVE, {}],
  ['a loop with handles', RING, {}],
  ['a rounded path', [xy(0, 4), xy(6, 4), xy(6, 9), xy(12, 9)], { cornerRadius: 2 }],
])('%s', (_, waypoints, more) => {
  test.each([
    ['reverse', 'b'],
    ['split', 'b'],
    ['split', 'c'],
    ['insert', 'a'],
    ['insert', 'c'],
    ['simplify', 'a'],
  ])('keeps its shape through %s at %s', (command, id) => {
    const editor = editing(waypoints, more);
    const before = editor.level;
    const isExit = networkOf(before).nodeById.get(id).out.length === 0;
    editor.select('waypoint', [isExit && command === 'insert' ? 'b' : id]);
    expect(gap(before, editor.run(command).level)).toBeLessThan(0.004);
    expect(findProblems(editor.level).map(({ code }) => code)).not.toContain('zero-length-leg');
  });

  test('is whole again after a split and a join, or an insertion and a deletion', () => {
    const editor = editing(waypoints, more);
    const before = editor.level;
    editor.select('waypoint', ['a']);
    expect(gap(before, editor.run('insert', 'delete').level)).toBeLessThan(0.004);
    editor.select('waypoint', ['b']);
    editor.run('split').select(
      'path',
      editor.level.paths.map(({ id }) => id),
    );
    expect(editor.run('join').level.paths).toHaveLength(1);
    expect(gap(before, editor.level)).toBeLessThan(0.004);
  });

  test('is mirrored, turned and pasted with its curves', () => {
    const editor = editing(waypoints, more);
    const before = editor.level;
    editor.select('path', ['road']);
    expect(gap(before, editor.run('mirrorX').level, ({ x, y }) => xy(12 - x, y))).toBeLessThan(1e-9);
    expect(editor.run('mirrorX', 'rotate', 'rotate', 'rotate', 'rotate').level).toEqual(before);
    const copy = { ...before, paths: editor.run('duplicate').level.paths.slice(1) };
    expect(samples(copy).map(({ x }) => x - 1)).toEqual(samples(before).map(({ x }) => expect.closeTo(x)));
  });

  test('keeps its shape where a double-click inserts a waypoint, even on an arc', () => {
    const editor = editing(waypoints, more);
    const before = editor.level;
    const { x, y } = legPoints(networkOf(before).legs[0]).findLast((point) => distance(point, xy(6, 4)) > 1);
    expect(editor.doubleClick([x, y]).level.paths[0].waypoints).toHaveLength(waypoints.length + 1);
    expect(gap(before, editor.level)).toBeLessThan(0.006);
  });
});

describe('corners', () => {
  test('are rounded, smooth or sharp by key, and a sharp path is version 1 again', () => {
    const editor = editing(ELBOW);
    const [sharp] = editor.level.paths;
    editor.select('path', ['road']);
    expect(editor.press('Shift+S').level.paths).toEqual([{ ...sharp, cornerRadius: 1 }]);
    expect(editor.press('S').level.paths).toEqual([{ ...sharp, smooth: true }]);
    expect(editor.press('Shift+S', 'Shift+S').level.paths).toEqual([sharp]);
    expect(versionOf(editor.level)).toBe(1);
  });

  test('that an arc cuts off are no road', () => {
    const road = roadOf(editing(ELBOW, { cornerRadius: 4 }).level);
    expect([xy(6, 0), xy(5, 1)].map((cell) => road.isOnRoad(cell))).toEqual([false, true]);
  });

  test('pass to a branch, and stay as they are on a locked path', () => {
    const editor = editing(ELBOW, { cornerRadius: 2 }).draw([6, 0], [9, 0]);
    expect(editor.level.paths[1].cornerRadius).toBe(2);
    editor.select('path', ['road']);
    expect(editor.run('locked', 'round').level.paths[0].cornerRadius).toBe(2);
  });
});

describe('handles', () => {
  test('come and go with C, without changing a smooth path', () => {
    const editor = editing([...ELBOW, xy(9, 7)], { smooth: true });
    const before = editor.level;
    expect(gap(before, editor.click([6, 0]).press('C').level)).toBeLessThan(0.03);
    expect(waypoint(editor, 1)).toMatchObject({ in: xy(-1.414, -1.414), out: xy(1.414, 1.414) });
    expect(editor.press('C').level).toStrictEqual(before);
  });

  test('are pulled out of a waypoint with Alt, on the sides that have a leg', () => {
    const editor = editing(ELBOW);
    editor.holding({ alt: true }, () => editor.drag([6, 0], [7, 0], [8, 1.5]).drag([6, 6], [7, 5]));
    expect(waypoint(editor, 1)).toMatchObject({ x: 6, y: 0, in: xy(-2, -1.5), out: xy(2, 1.5) });
    expect([waypoint(editor, 2).in, waypoint(editor, 2).out]).toEqual([xy(1, -1), undefined]);
    expect(editor.state.past).toHaveLength(2);
  });

  test('show for the selected waypoint and its neighbours’ facing sides, but not on a locked path', () => {
    const shown = (editor: TestEditor) => {
      editor.select('waypoint', ['a']);
      return curveHandlesOf(editor.state).map(({ node, side }) => `${node.id} ${side}`);
    };
    expect(shown(editing(WAVE))).toEqual(['a out', 'b in']);
    expect(shown(editing(RING))).toEqual(['c out', 'a in', 'a out', 'b in']);
    expect(shown(editing(WAVE, { locked: true }))).toEqual([]);
  });

  test('turn together while in line, until Alt parts them', () => {
    const editor = editing(WAVE).click([6, 4]).drag([9, 4], [6, 5]);
    expect(waypoint(editor, 1)).toMatchObject({ in: xy(0, -2), out: xy(0, 1) });
    editor.holding({ alt: true }, () => editor.drag([6, 5], [8, 4])).drag([8, 4], [8, 3]);
    expect(waypoint(editor, 1)).toMatchObject({ in: xy(0, -2), out: xy(2, -1) });
  });

  test('keep to steps of 15° with Shift', () => {
    const editor = editing(WAVE).click([6, 4]);
    editor.holding({ shift: true }, () => editor.drag([9, 4], [8, 6.2]));
    expect(waypoint(editor, 1).out.x).toBe(waypoint(editor, 1).out.y);
    expect(editor.state.selection.ids).toEqual(['b']);
  });

  test('go back on Esc, and go on a double-click', () => {
    const editor = editing(WAVE).click([6, 4]);
    const before = editor.level;
    expect(editor.down([9, 4]).move([9, 7]).press('Escape').up([9, 7]).level).toBe(before);
    expect(waypoint(editor.doubleClick([9, 4]), 1)).not.toHaveProperty('out');
  });

  test('move with their waypoint, which a short one does not hide', () => {
    const editor = editing([xy(0, 0), { ...xy(6, 0), out: xy(0.1, 0) }, xy(6, 6)]);
    expect(waypoint(editor.click([6, 0]).drag([6, 0], [7, 2]), 1)).toMatchObject({ x: 7, y: 2, out: xy(0.1, 0) });
  });
});
