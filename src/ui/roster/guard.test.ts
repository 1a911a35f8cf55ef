import { expect, test } from 'vitest';
import { changeIds } from '../../level/edits/items.ts';
import { archer, bat, grunt, levelOf } from '../../level/project/testing/campaign.ts';
import { openProject } from '../campaign/testing/openProject.ts';
import { movesFor } from './moves.ts';

const ids = (entries: { id: string }[]) => entries.map(({ id }) => id);

async function start(levels = [levelOf('Meadow'), levelOf('Ford', ['bat']), levelOf('Keep', ['bat'])], fields = {}) {
  const project = await openProject(levels, fields);
  const { editor, storage } = project;
  await storage.fetchAll();
  const chrome = () => editor.chrome.getState();
  const answer = (label: RegExp) =>
    chrome()
      .dialog.choices.find((choice) => label.test(choice.label))
      .run();
  return { ...project, chrome, answer, roster: () => storage.copy.project.value };
}

test.each(['delete', 'cut'])('to %s a shared enemy first names its users, who may keep copies', async (command) => {
  const { editor, chrome, answer, roster, own } = await start();
  editor.select('enemy', ['bat']);
  editor.run(command);
  expect(chrome()).toMatchObject({
    notice: null,
    dialog: { text: 'Ford and Keep use it, and would break without it.' },
  });
  expect([ids(roster().enemies), editor.state.past]).toEqual([['grunt', 'bat'], []]);
  answer(/keep copies/);
  expect([ids(roster().enemies), ids(own('ford.json').enemies)]).toEqual([['grunt'], ['bat']]);
});

test('deleting anyway leaves the other levels as they are, and undo mends them', async () => {
  const { editor, answer, roster, own } = await start();
  const ford = own('ford.json');
  editor.select('enemy', ['bat']);
  editor.run('delete');
  answer(/anyway/);
  expect([ids(roster().enemies), own('ford.json')]).toEqual([['grunt'], ford]);
  editor.undo();
  expect(ids(roster().enemies)).toEqual(['grunt', 'bat']);
});

test.each([
  [/keep copies/, ['bat']],
  [/anyway/, []],
])('the open level is named too, and after %s fares as the others do', async (choice, kept) => {
  const meadow = levelOf('Meadow', ['bat', 'moth'], { enemies: [{ ...bat, id: 'moth' }] });
  const { editor, chrome, answer, roster, own } = await start([meadow, levelOf('Ford', ['bat'])]);
  const before = editor.level;
  editor.select('enemy', ['bat', 'moth']);
  editor.run('delete');
  expect(chrome().dialog.text).toBe('Meadow and Ford use it, and would break without it.');
  answer(choice);
  expect([roster(), own('meadow.json'), own('ford.json')].map(({ enemies }) => ids(enemies))).toEqual([
    ['grunt'],
    kept,
    kept,
  ]);
  expect(own('meadow.json').waves.map(({ groups }) => groups[0]!.enemy)).toEqual(['bat', '']);
  editor.undo();
  expect([editor.level, ids(roster().enemies)]).toEqual([before, ['grunt', 'bat']]);
});

test('the open level keeps its towers with its copy of their type', async () => {
  const { editor, answer, roster, own } = await start();
  const { towers } = editor.level;
  editor.select('towerType', ['archer']);
  editor.run('delete');
  answer(/keep copies/);
  expect(towers).not.toEqual([]);
  expect([roster().towerTypes, own('meadow.json')]).toMatchObject([[], { towers, towerTypes: [archer] }]);
});

test('levels that have not been fetched are asked too', async () => {
  const { editor } = await openProject([levelOf('Meadow'), levelOf('Ford', ['bat'])]);
  editor.select('enemy', ['bat']);
  await editor.run('delete').idle();
  expect(editor.chrome.getState().dialog).toMatchObject({ text: expect.stringMatching(/^Ford uses it/) });
});

test('an upgrade counts where a level names it, and not where it only could be bought', async () => {
  const towerTypes = [
    { ...archer, upgrades: [{ to: 'bow' }, { to: 'sling' }] },
    ...['bow', 'sling'].map((id) => ({ ...archer, id, name: id, buildable: false })),
  ];
  const ford = levelOf('Ford', ['bat'], { towers: [{ id: 't1', type: 'bow', x: 4, y: 3 }] });
  const { editor, chrome, own } = await start([levelOf('Meadow'), ford, levelOf('Keep')], { towerTypes });
  editor.select('towerType', ['sling']);
  editor.run('delete');
  expect([chrome().dialog, own('keep.json').towerTypes]).toEqual([null, []]);
  editor.select('towerType', ['archer']);
  editor.run('delete');
  expect(chrome().dialog.text).toBe('Meadow, Ford and Keep use them, and would break without them.');
});

test('an id that other levels could not follow is refused', async () => {
  const ford = levelOf('Ford', ['bat'], { enemies: [{ ...bat, id: 'moth' }] });
  const { editor, chrome, roster } = await start([levelOf('Meadow'), ford]);
  editor.edit('Change id', (level) => changeIds(level, 'enemy', new Map([['bat', 'moth']])));
  expect(chrome().notice!.text).toMatch(/^Not done: Ford has its own "moth"/);
  editor.edit('Swap', (level) => changeIds(level, 'enemy', new Map(Object.entries({ bat: 'grunt', grunt: 'bat' }))));
  expect(chrome().notice!.text).toMatch(/one id at a time/);
  editor.edit('Change id', (level) => changeIds(level, 'enemy', new Map([['grunt', 'moth']])));
  editor.select('enemy', ['bat']);
  editor.run('moveUp');
  expect(ids(roster().enemies)).toEqual(['bat', 'moth']);
});

test('deleting an override together with another enemy keeps the groups that the project’s can serve', async () => {
  const enemies = [
    { ...grunt, health: 90 },
    { ...bat, id: 'moth' },
  ];
  const { editor, own } = await start([levelOf('Meadow', ['grunt', 'moth'], { enemies })]);
  editor.select('enemy', ['grunt', 'moth']);
  editor.run('delete');
  expect([own('meadow.json').enemies, editor.level.enemies[0]!.health]).toEqual([[], 40]);
  expect(editor.level.waves.map(({ groups }) => groups[0]!.enemy)).toEqual(['grunt', '']);
});

test('an entry can leave the project only if no other level, and no shared entry, needs it', async () => {
  const enemies = [
    grunt,
    bat,
    { ...bat, id: 'egg', children: [{ enemy: 'chick', count: 2 }] },
    { ...bat, id: 'chick' },
  ];
  const { editor, storage } = await start(undefined, { enemies });
  const canLeave = editor.level.enemies.filter((enemy) =>
    movesFor(storage.copy, 'meadow.json', editor.level, 'enemies', [enemy]).some(
      ({ label }) => label === 'Move to this level',
    ),
  );
  expect(ids(canLeave)).toEqual(['grunt', 'egg']);
});
