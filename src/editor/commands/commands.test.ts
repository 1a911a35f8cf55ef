import { expect, test } from 'vitest';
import { createSimulation } from '../../core/index.ts';
import { changeIds, patchItems } from '../../level/edits/items.ts';
import { findProblems } from '../../level/problems/index.ts';
import { TestEditor } from '../testing/TestEditor.ts';
import { COMMANDS, commandById } from './index.ts';
import { scaleWaves } from '../../level/edits/scaleWaves.ts';
import { resizeMap } from '../view.ts';
import { setBackground } from './map.ts';

const withDetour = (clipboard?) =>
  new TestEditor(undefined, clipboard).draw([0, 0], [3, 0], [7, 0], [9, 0]).draw([3, 0], [3, 3], [7, 3], [7, 0]);

test('command ids are unique', () => {
  expect(new Set(COMMANDS.map(({ id }) => id)).size).toBe(COMMANDS.length);
});

test('undo names its step', () => {
  expect(commandById('undo').labelNow(withDetour().drag([9, 0], [9, 2]))).toBe('Undo move waypoint');
});

test('reversing a road turns its detour too, keeps each leg’s speed, and twice changes nothing', () => {
  const editor = withDetour();
  editor.edit('Tune', (level) => patchItems(level, 'waypoint', ['p2'], { weight: 3 }));
  editor.edit('Tune', (level) => patchItems(level, 'waypoint', ['p1'], { speedFactor: 0.5 }));
  const before = editor.level;
  editor.click([1, 0]).run('reverse');
  expect(editor.sketch).toEqual(['9,0 7,0>7,3 3,0 0,0', '7,3 3,3>3,0']);
  expect(createSimulation(editor.level).end).toBeCloseTo(createSimulation(before).end);
  expect(editor.run('reverse').level).toEqual(before);
});

test('splitting changes no walk, and joining undoes it', () => {
  const editor = withDetour();
  const before = editor.level;
  editor.click([7, 0]).run('split');
  expect(editor.sketch).toEqual(['0,0 3,0>7,0>3,3', '7,0 9,0', '3,3 7,3>7,0']);
  expect(createSimulation(editor.level).end).toBe(createSimulation(before).end);
  editor.select(
    'path',
    editor.level.paths.slice(0, 2).map(({ id }) => id),
  );
  expect(editor.run('join').level).toEqual(before);
});

test('joining turns a path that faces the wrong way and fuses ends on one spot', () => {
  const editor = new TestEditor().draw([0, 0], [4, 0]).press('P').click([4, 5]);
  editor
    .holding({ alt: true }, () => editor.click([4, 0]))
    .press('Enter', 'V', 'Mod+A')
    .run('join');
  expect(editor.sketch).toEqual(['0,0 4,0 4,5']);
});

test('mirroring and turning stay on the grid', () => {
  const editor = new TestEditor().draw([0, 0], [5, 0], [5, 2]).press('Mod+A');
  expect(editor.run('rotate').sketch).toEqual(['3,-1 3,4 1,4']);
  expect(editor.run('rotate', 'rotate', 'rotate').sketch).toEqual(['0,0 5,0 5,2']);
  expect(editor.run('rotate', 'rotateBack', 'mirrorX').sketch).toEqual(['5,0 0,0 0,2']);
  expect(editor.run('mirrorMapY').sketch).toEqual(['5,11 0,11 0,9']);
});

test('simplifying keeps corners and junctions', () => {
  const editor = withDetour().doubleClick([5, 0]).doubleClick([5, 3]).press('Mod+A').run('simplify');
  expect(editor.sketch).toEqual(['0,0 3,0>3,3 7,0 9,0', '3,3 7,3>7,0']);
});

test('deleting a junction keeps its branch attached, and says so', () => {
  const editor = withDetour().click([3, 0]).press('Delete');
  expect(editor.sketch).toEqual(['0,0>3,3 7,0 9,0', '3,3 7,3>7,0']);
  expect(editor.chrome.getState().notice.text).toBe('Deleted waypoint. 1 link moved to the nearest waypoint.');
});

test('deleting an enemy that a wave uses says so, and leaves a problem', () => {
  const editor = withDetour();
  editor.select('enemy', [editor.level.enemies[0].id]);
  expect(editor.press('Delete').chrome.getState().notice.text).toBe('Deleted enemy. 1 group has no enemy now.');
  expect(findProblems(editor.level).map(({ subject }) => subject.kind)).toContain('group');
});

test('paths paste into another level with their links, and beside themselves in their own', () => {
  const clipboard = { text: '' };
  const source = withDetour(clipboard).press('Mod+A').run('copy');
  expect(new TestEditor(undefined, clipboard).run('paste').sketch).toEqual(source.sketch);
  expect(source.run('paste').sketch.slice(2)).toEqual(['1,1 4,1>4,4 8,1 10,1', '4,4 8,4>8,1']);
});

test('a wave pasted into another level brings its enemy', () => {
  const clipboard = { text: '' };
  const source = withDetour(clipboard);
  source.edit('Rename', (level) => patchItems(level, 'enemy', [level.enemies[0].id], { name: 'Ogre' }));
  source.select('wave', [source.level.waves[0].id]);
  source.run('copy');
  const { enemies, waves } = new TestEditor(undefined, clipboard).run('paste').level;
  expect(enemies.map(({ name }) => name)).toEqual(['Grunt', 'Ogre']);
  expect(waves[1].groups[0].enemy).toBe(enemies[1].id);
});

test('a new wave starts as the one before it, and scaling makes all its groups harder', () => {
  const editor = withDetour().run('addGroup', 'addWave');
  const { waves } = scaleWaves(scaleWaves(editor.level, ['w2'], 'count', 1.1).level, ['w2'], 'healthFactor', 1.1).level;
  expect(waves.map(({ groups }) => groups.map(({ count, healthFactor }) => `${count} ×${healthFactor}`))).toEqual([
    ['10 ×1', '10 ×1'],
    ['11 ×1.1', '11 ×1.1'],
  ]);
});

test.each([
  [[2, 1, 20], 1.1, [3, 1, 22], true],
  [[2, 1, 20], 1 / 1.1, [1, 1, 18], true],
  [[1], 1.1, [2], false],
  [[1], 1 / 1.1, [1], true],
])('groups of %j scaled by %d become %j', (counts, factor, expected, tells) => {
  const { level } = new TestEditor();
  const groups = counts.map((count, i) => ({ ...level.waves[0].groups[0], id: `g${i}`, count }));
  const scaled = scaleWaves({ ...level, waves: [{ ...level.waves[0], groups }] }, ['w1'], 'count', factor);
  expect([scaled.level.waves[0].groups.map(({ count }) => count), scaled.effects.length > 0]).toEqual([
    expected,
    tells,
  ]);
});

const noticeOf = (editor: TestEditor) => editor.chrome.getState().notice?.text;
const joining = (editor: TestEditor) => editor.press('Mod+A').run('join');

test.each([
  ['a detour', withDetour(), 'Branch 1 already merges into Path 1.'],
  ['a second spawn', new TestEditor().draw([0, 0], [9, 0]).draw([0, 2], [5, 0]), 'Path 2 already merges into Path 1.'],
  [
    'a spawn beside the exit',
    new TestEditor().draw([0, 0], [9, 0]).draw([9, 2], [2, 0]),
    'Path 2 already merges into Path 1.',
  ],
  [
    'a branch',
    new TestEditor().draw([0, 0], [9, 0]).draw([5, 0], [5, 3], [9, 1]),
    'Branch 1 already branches off Path 1.',
  ],
])('a path is not joined with %s that is linked to it', (_, editor, reason) => {
  const { level } = editor;
  expect(noticeOf(joining(editor))).toBe(`Not joined: ${reason}`);
  expect(editor.level).toBe(level);
});

test('a join that moves a spawn says so', () => {
  const editor = joining(new TestEditor().draw([5, 0], [9, 0]).draw([4, 0], [0, 0]));
  expect([editor.sketch, noticeOf(editor)]).toEqual([
    ['0,0 4,0 5,0 9,0'],
    'Path 2 was reversed to fit. 1 group starts at (0, 0) now.',
  ]);
});

test('reversing says what turned round too', () => {
  expect(noticeOf(withDetour().click([1, 0]).run('reverse'))).toBe('Branch 1 turned round too.');
});

test.each<[string, (editor: TestEditor) => unknown]>([
  [
    'Smooth in the inspector',
    (editor) => editor.edit('Smooth', (level) => patchItems(level, 'path', ['path2'], { smooth: true })),
  ],
  ['reversing the road that it leaves', (editor) => editor.click([1, 0]).run('reverse')],
  ['deleting the waypoint that it links to', (editor) => editor.click([7, 0]).run('delete')],
  ['its key', (editor) => editor.press('S')],
  ['deleting it', (editor) => editor.run('delete')],
  ['a fix', (editor) => editor.edit('Fix', findProblems(editor.level)[0].fix.apply)],
])('a locked path is not changed by %s', (_, act) => {
  const editor = withDetour();
  editor.edit('Stop', (level) => patchItems(level, 'waypoint', ['p5'], { speedFactor: 0 }));
  const { level } = editor.click([5, 3]).run('locked');
  act(editor);
  expect(editor.level).toBe(level);
  expect(noticeOf(editor)).toBe('Not done: it would change Branch 1, which is locked. Unlock it first.');
});

test('a locked path takes another id, and moves with the whole map', () => {
  const editor = withDetour().click([5, 3]).run('locked');
  editor.edit('Change id', (level) => changeIds(level, 'path', new Map([['path2', 'detour']])));
  resizeMap(editor, { width: 21, height: 12, anchor: { x: 1, y: 0 } });
  expect([editor.level.paths[1].id, editor.sketch[1]]).toEqual(['detour', '4,3 8,3>8,0']);
});

test('a new background of the same shape takes the place of the old one', () => {
  const editor = new TestEditor();
  const picture = (name: string, width: number) => ({ dataUrl: `data:image/png,${name}`, width, height: 100 });
  setBackground(editor, picture('first', 200));
  editor.drag([5, 5], [7, 5]);
  setBackground(editor, picture('second', 200));
  expect(editor.level.background).toMatchObject({ image: 'data:image/png,second', x: 2, width: 20, height: 10 });
  setBackground(editor, picture('square', 100));
  expect(editor.level.background).toMatchObject({ x: 0, width: 12, height: 12 });
});

test.each([
  [
    ['path2'],
    'Its links with Path 1 turned round, which changes the routes there. Groups on Path 2 now start in the middle of a route.',
  ],
  [['path1'], 'Enemies that join it from Path 2 now walk it the other way.'],
  [['path1', 'path2'], 'Groups on Path 2 now start in the middle of a route.'],
])('reversing %j of two roads that merge says what becomes of the other', (ids, text) => {
  const editor = new TestEditor().draw([0, 0], [9, 0]).draw([0, 4], [5, 4], [5, 0]).run('addGroup');
  editor.edit('Send', (level) => patchItems(level, 'group', ['g2'], { path: 'path2' }));
  editor.select('path', ids);
  expect(noticeOf(editor.run('reverse'))).toBe(text);
});

test('deleting what is not on the map says so', () => {
  const editor = new TestEditor();
  editor.select('wave', ['w1']);
  expect(noticeOf(editor.press('Backspace'))).toBe('Deleted wave.');
});

test('a new fork starts even where an uneven one was deleted', () => {
  const editor = withDetour();
  editor.edit('Tune', (level) => patchItems(level, 'waypoint', ['p2'], { weight: 3 }));
  editor.click([5, 3]).run('delete').draw([3, 0], [3, 5]);
  expect(editor.level.paths[0].waypoints[1]).toMatchObject({ weight: 1, links: [{ weight: 1 }] });
});

test('reversing tells of a side road and of a loop that gains or loses its way out', () => {
  const forked = new TestEditor().draw([0, 0], [9, 0]).draw([4, 0], [4, 4]).click([1, 0]).run('reverse');
  expect(noticeOf(forked)).toContain('come to the turn for Branch 1 from the other side');
  const patrol = new TestEditor().draw([0, 0], [3, 0], [6, 0], [6, 3], [3, 0]).click([1, 0]);
  expect(noticeOf(patrol.run('reverse'))).toBe('The loop of Path 1 now has a way out, at its old spawn.');
  expect(noticeOf(patrol.run('reverse'))).toBe('The loop of Path 1 no longer has a way out.');
});

test('deleting a detour’s only waypoint says that the detour is gone', () => {
  const editor = new TestEditor()
    .draw([0, 0], [3, 0], [7, 0], [9, 0])
    .draw([3, 0], [5, 3], [7, 0])
    .click([5, 3])
    .run('delete');
  expect([editor.sketch, noticeOf(editor)]).toEqual([
    ['0,0 3,0 7,0 9,0'],
    'Deleted waypoint. Branch 1 had no other, and is gone. 1 link went with it.',
  ]);
});
