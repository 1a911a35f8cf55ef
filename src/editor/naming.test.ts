import { expect, test } from 'vitest';
import { newLevel } from '../level/create.ts';
import { patchItems, type NamedItemKind } from '../level/edits/items.ts';
import { idFromName } from '../level/edits/naming.ts';
import { itemsOf } from '../level/items.ts';
import { towerLook } from '../level/looks.ts';
import { firstLevel } from '../level/project/firstLevel.ts';
import { withRoster } from '../level/project/roster.ts';
import { giveIds } from './naming.ts';
import { TestEditor } from './testing/TestEditor.ts';

/** Types a name for the selected item, a letter at a time, and gives its id afterwards. */
function name(editor: TestEditor, text: string) {
  const { kind, ids } = editor.state.selection;
  for (let length = 0; length <= text.length; length++)
    editor.edit('Change name', (level) => patchItems(level, kind as 'enemy', ids, { name: text.slice(0, length) }), {
      mergeKey: 'name',
    });
  editor.finishTyping('name');
  return editor.state.selection.ids[0];
}

function withLast(editor: TestEditor, kind: NamedItemKind) {
  editor.select(kind, [itemsOf(editor.level, kind).at(-1)!.id]);
  return editor;
}

test.each([
  ['Fire imp', 'fireImp'],
  ['  BIG boss #2 ', 'bigBoss2'],
  ['antiAir', 'antiAir'],
  ['King’s Éclair', 'kingsEclair'],
  ['Злой орк', 'злойОрк'],
  ['ゴブリン', 'ゴブリン'],
  ['राक्षस', 'राक्षस'],
  ['🐉 !', ''],
])('%j gives the id %j', (text, id) => {
  expect(idFromName(text)).toBe(id);
});

const MAKERS: [NamedItemKind, string, (editor: TestEditor) => TestEditor][] = [
  ['enemy', 'added', (editor) => editor.run('addEnemy')],
  ['enemy', 'duplicated', (editor) => withLast(editor, 'enemy').run('duplicate')],
  ['enemy', 'ready-made', (editor) => editor.run('preset:boss')],
  ['towerType', 'added', (editor) => editor.run('addTowerType')],
  ['path', 'drawn', (editor) => editor.draw([0, 0], [4, 0])],
  ['wave', 'added', (editor) => editor.run('addWave')],
  ['plan', 'added', (editor) => editor.run('addPlan')],
  ['marker', 'placed', (editor) => editor.run('tool:marker').click([3, 3])],
];

test.each(MAKERS)('the id of a %s that was %s follows its first name, and no later one', (kind, _, make) => {
  const editor = withLast(make(new TestEditor()), kind);
  expect([name(editor, 'Old gate'), name(editor, 'New gate')]).toEqual(['oldGate', 'oldGate']);
});

test('references follow, in one undo step after which the item is unnamed again', () => {
  const editor = withLast(new TestEditor().draw([0, 0], [4, 0]), 'path');
  const before = editor.level;
  name(editor, 'High road');
  const named = editor.level;
  expect(named.waves[0]!.groups[0]!.path).toBe('highRoad');
  expect(editor.run('undo').level).toBe(before);
  expect([editor.run('redo').level, editor.state.selection.ids]).toEqual([named, ['highRoad']]);
  expect(name(editor.run('undo'), 'Low road')).toBe('lowRoad');
});

test('ids stay unique, and a name that was only rubbed out does not count', () => {
  const editor = new TestEditor();
  const ids = ['Orc', 'orc', 'Orc 2', '7'].map((text) => name(editor.run('addEnemy'), text));
  expect(ids).toEqual(['orc', 'orc2', 'orc2_2', 'enemy7']);
  expect(name(editor, 'Seven')).toBe('enemy7');
  expect([name(editor.run('addEnemy'), ''), name(editor, 'Imp')]).toEqual(['enemy2', 'imp']);
});

test('an id that came with the file, was pasted or was typed stays', () => {
  const clipboard = { text: '' };
  const editor = withLast(new TestEditor(newLevel(), clipboard), 'enemy');
  expect(name(editor, 'Orc')).toBe('enemy1');
  expect(name(editor.run('cut', 'paste'), 'Ogre')).toBe('enemy1');
  giveIds(editor.run('addEnemy'), 'enemy', new Map([['enemy2', 'enemy9']]));
  expect(name(editor, 'Imp')).toBe('enemy9');
});

test('a ready-made item keeps its id once the level has left the editor', () => {
  const editor = new TestEditor().run('addEnemy', 'preset:boss');
  editor.document.unnamed.fixWordIds();
  expect(name(editor, 'Dragon')).toBe('boss');
  editor.select('enemy', ['enemy2']);
  expect(name(editor, 'Imp')).toBe('imp');
});

test('a tower type keeps its look beside ready-made ones', () => {
  const editor = new TestEditor().run('preset:cannon', 'addTowerType');
  const look = towerLook(editor.level, editor.state.selection.ids[0]!);
  name(editor, 'Ballista');
  expect(towerLook(editor.level, 'ballista')).toEqual(look);
});

test('an entry of a project’s roster stays shared under its new id', () => {
  const { level, roster } = firstLevel();
  const editor = new TestEditor(withRoster({ ...level, enemies: [], towerTypes: [] }, roster));
  name(editor.run('addEnemy'), 'Orc');
  expect(editor.level.project!.roster.enemies.map(({ id }) => id)).toEqual(['grunt', 'orc']);
});
