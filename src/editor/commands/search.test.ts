import { expect, test } from 'vitest';
import { TestEditor } from '../testing/TestEditor.ts';
import { COMMAND_GROUPS } from './index.ts';
import { findCommands } from './search.ts';

const twoPaths = () => new TestEditor().draw([0, 0], [4, 0], [8, 0]).draw([0, 5], [4, 5]);

test.each([
  ['xml', 'export:XML'],
  ['json', 'export:JSON'],
  ['export', 'export'],
  ['draw', 'tool:path'],
  ['fork', 'fork'],
  ['merge', 'mergePath'],
  ['spawn', 'addSpawn'],
  ['grid', 'resize'],
  ['rename', 'rename'],
  ['import', 'open'],
  ['lives', 'settings'],
  ['import tiled', 'open'],
  ['export godot', 'export:Godot scene'],
  ['import csv', 'importSheet'],
  ['boss', 'preset:boss'],
  ['flyers', 'preset:flyer'],
  ['undo', 'undo'],
  ['zoom', 'zoomIn'],
  ['dark', 'theme'],
  ['difficulty', 'solve'],
])('"%s" finds %s first, ready to run', (text, id) => {
  const [first] = findCommands(twoPaths(), text);
  expect([first!.command.id, first!.obstacle]).toEqual([id, undefined]);
});

test('a command that cannot run is found only by a search, and says why', () => {
  const editor = new TestEditor();
  expect(findCommands(editor, 'fork')[0]!.obstacle).toBe('Draw a path first');
  expect(findCommands(editor, '').filter(({ obstacle }) => obstacle)).toEqual([]);
});

test('every command of a menu that can be disabled says what it needs', () => {
  const groups = COMMAND_GROUPS.filter(({ menu, needs }) => menu && !needs);
  const silent = groups.flatMap(({ commands }) => commands.filter(({ enabled, needs }) => enabled && !needs));
  expect(silent.map(({ id }) => id)).toEqual([]);
});

test('of the commands that cannot run, those that the menus hide come last', () => {
  const ids = findCommands(new TestEditor(), 'merge').map(({ command }) => command.id);
  expect([ids[0], ids.includes('merge')]).toEqual(['mergePath', true]);
});

test('Fork and Merge go on from the selection with the path tool', () => {
  const editor = twoPaths().click([4, 0]).run('fork').click([6, 2]).run('mergePath').click([4, 5]);
  expect(editor.sketch).toEqual(['0,0 4,0>6,2 8,0', '0,5 4,5', '6,2>4,5']);
});

test('Rename asks for the name of a selected waypoint’s path', () => {
  const editor = twoPaths().click([4, 5]).press('F2');
  expect(editor.state.selection).toEqual({ kind: 'path', ids: ['path2'] });
  expect(editor.chrome.getState().asksForName).toBe(true);
});
