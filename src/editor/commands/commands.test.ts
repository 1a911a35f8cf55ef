import { expect, test } from 'vitest';
import { createSimulation } from '../../core/index.ts';
import { patchItems } from '../../level/edits/items.ts';
import { findProblems } from '../../level/problems/index.ts';
import { TestEditor } from '../testing/TestEditor.ts';
import { COMMANDS, commandById } from './index.ts';
import { scaleWaves } from '../../level/edits/scaleWaves.ts';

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
  const { waves } = scaleWaves(scaleWaves(editor.level, ['w2'], 'count', 1.1), ['w2'], 'healthFactor', 1.1);
  expect(waves.map(({ groups }) => groups.map(({ count, healthFactor }) => `${count} ×${healthFactor}`))).toEqual([
    ['10 ×1', '10 ×1'],
    ['11 ×1.1', '11 ×1.1'],
  ]);
});
