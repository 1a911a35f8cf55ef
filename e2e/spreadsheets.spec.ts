import { readFileSync } from 'node:fs';
import { firstLevel } from '../src/level/project/firstLevel.ts';
import { violations } from './support/axe.ts';
import { chooseInPicker, DiskFile } from './support/disk.ts';
import { expect, listedLevel, test } from './support/project.ts';

const fixture = (name: string) => readFileSync(`src/formats/sheets/fixtures/${name}`);

const MARSH = {
  name: 'Marsh',
  paths: [{ id: 'road', waypoints: [0, 12].map((x) => ({ x, y: 4 })) }],
  enemies: [{ id: 'newt', name: 'Newt', speed: 2 }],
  waves: [5, 8, 13].map((count) => ({ groups: [{ enemy: 'newt', path: 'road', count }] })),
};

test('a dropped workbook shows what will change, takes corrections, and is one undo step', async ({ editor, page }) => {
  await editor.open(MARSH);
  const before = await editor.level();
  await editor.drop({ 'balance.xlsx': fixture('balance.xlsx') });
  const changes = editor.dialog.getByRole('region', { name: 'What will change' });
  await expect(changes).toContainText('Groups 8 × Newt → 12 × Newt');
  await expect(changes).toContainText('Health 100 → 40');
  await expect(changes.getByRole('listitem').filter({ hasText: 'removed' })).toContainText('13 × Newt');
  expect(await violations(page)).toEqual([]);

  await editor.dialog.getByRole('tab', { name: /^Waves/ }).click();
  await expect(changes.getByRole('heading').first()).toHaveText('Waves');
  await editor.dialog.getByLabel('Read Music as').selectOption('Reward (gold)');
  await expect(editor.dialog).toContainText('Row 4, column F ("Music") of "Waves": It must be a number, not "calm".');
  await expect(editor.button('Import')).toBeDisabled();
  await editor.dialog.getByLabel('Read Music as').selectOption('Wave name');
  await editor.dialog.getByRole('tab', { name: /^Sheet5/ }).click();
  await expect(changes.getByRole('heading').first()).toHaveText('Tower types');
  await editor.dialog.getByRole('region', { name: 'Sheet5' }).getByRole('radio', { name: 'Leave out' }).check();
  await expect(changes).not.toContainText('Sling');
  await editor.button('Import').click();

  const { waves, enemies, towerTypes } = await editor.level();
  expect(waves).toMatchObject([
    { name: 'calm', groups: [{ interval: 1.2 }, { path: 'road' }] },
    { id: before.waves[1].id },
  ]);
  expect([enemies.length, towerTypes]).toEqual([2, undefined]);
  await editor.press('Control+z');
  expect(await editor.level()).toEqual(before);
});

test('an export comes back unchanged, and pasted cells are never a path', async ({ editor, page, context }) => {
  await editor.open(MARSH);
  await editor.button('Export').click();
  await editor.dialog.getByRole('radio', { name: 'Spreadsheet' }).check();
  await editor.dialog.getByRole('radio', { name: 'Enemies' }).check();
  const { name, bytes } = await editor.downloadBy(() => editor.button('Download').click());
  expect(name).toMatch(/^marsh.enemies\.csv$/i);
  await editor.press('Escape');
  await chooseInPicker(page, new DiskFile(name, bytes));
  await editor.menu('File', 'Import a spreadsheet…');
  await expect(editor.dialog).toContainText('The level already has all of this.');
  await editor.press('Escape');

  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const cells = fixture('waves-odd-columns.csv').toString().replaceAll(',', '\t');
  await page.evaluate((text) => navigator.clipboard.writeText(text), cells);
  await editor.map.focus();
  await editor.press('Control+v');
  await expect(editor.dialog).toContainText('says which enemies come or how many');
  await editor.dialog.getByLabel('Read budget as').selectOption('Count');
  await editor.button('Import').click();
  const { waves, paths } = await editor.level();
  expect(waves.map(({ groups }) => groups[0].count)).toEqual([40, 65, 110, 180]);
  expect([paths.length, waves[0].groups[0].properties]).toEqual([1, { tier: 1, seed: 311 }]);
});

test('in a project, an import shares its enemies, and a paste replaces only its own waves', async ({
  folder,
  page,
  context,
}) => {
  const enemies = [{ id: 'grunt', name: 'Grunt', speed: 2 }];
  const ford = listedLevel('Ford', ['grunt', 'grunt', 'grunt'], { enemies, towers: [] });
  folder.make({ 'ford.json': ford }, { enemies: [], towerTypes: [] });
  const editor = await folder.open(page);
  await editor.drop({ 'creeps.csv': 'Name,Health,Speed,EHP\nDragon (Boss),5000,1,23.3333333333333' });
  await expect(editor.dialog.getByLabel('Share with every level')).toBeChecked();
  await expect(editor.dialog).toContainText('The project gets 1 enemy. Your game must then load the exports');
  await editor.button('Import').click();
  await folder.expectIn('marchline.json', (project) => project.enemies?.map(({ id }) => id)).toEqual(['dragon-boss']);
  await editor.press('Alt+5');
  await expect(page.getByRole('gridcell', { name: '23.333', exact: true })).toHaveCSS('text-align', 'right');

  await page.getByRole('tab', { name: 'Waves' }).click();
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate(() => navigator.clipboard.writeText('Wave\tEnemy\tCount\n2\tDragon\t2\n2\tImp\t3'));
  await editor.press('Control+v');
  const summary = editor.dialog.getByRole('status').last();
  await expect(summary).toHaveText('1 wave changed and 2 enemies added.');
  await editor.dialog.getByLabel('Take Dragon for').selectOption('Dragon (Boss)');
  await editor.dialog.getByRole('radio', { name: 'Add at the end' }).check();
  await expect(summary).toHaveText('1 wave added and 1 enemy added.');
  await expect(editor.dialog).toContainText('Only this level gets 1 enemy.');
  expect(await violations(page)).toEqual([]);
  await editor.button('Import').click();
  await folder
    .expectIn('ford.json', (level) => [level.enemies, level.waves[3]?.groups])
    .toMatchObject([
      [{ id: 'grunt' }, { id: 'imp' }],
      [{ enemy: 'dragon-boss' }, { enemy: 'imp' }],
    ]);

  await editor.button('Add row').focus();
  await editor.press('?');
  for (const text of ['Campaign', 'Fill down']) await expect(editor.dialog).toContainText(text);
});

test('the import of a home-made level names the waves and enemies that come with it', async ({ editor }) => {
  await editor.newLevel();
  const waves = [5, 9].map((count) => ({ enemies: [{ type: 'rat', count }] }));
  const game = { waypoints: MARSH.paths[0].waypoints, enemyTypes: { rat: { hp: 30, speed: 2 } }, waves };
  await editor.drop({ 'one.json': JSON.stringify(game) });
  await expect(editor.dialog).toContainText('2 waves 5 × rat, 9 × rat');
  await expect(editor.dialog).toContainText('1 path · 2 waves · 1 enemy');
});

test('a project takes the maps in its folder at once, and one sheet fills them all', async ({ folder, page }) => {
  const map = `<map orientation="orthogonal" width="4" height="3" tilewidth="16" tileheight="16">
    <objectgroup><object name="road" x="8" y="8"><polyline points="0,0 48,0"/></object></objectgroup></map>`;
  const { level, roster } = firstLevel();
  folder.make({ 'level-1.json': level }, roster);
  folder.write({ 'maps/ford.tmx': map, 'maps/keep.tmx': map });
  const editor = await folder.open(page);
  await page
    .getByRole('button', { name: /Campaign/ })
    .first()
    .click();
  await editor.button('Add maps').click();
  await editor.button('Add 2 levels').click();
  await folder.expectIn('marchline.json', ({ levels }) => levels).toEqual(['level-1.json', 'ford.json', 'keep.json']);

  const sent = (file: string) => folder.expectIn(file, ({ waves }) => waves[0].groups[0]);
  await editor.drop({ 'waves.csv': 'Level,Wave,Enemy,Count\ncastle,1,Imp,7\nford,1,Grunt,3' });
  await editor.dialog.getByRole('tab', { name: 'Level castle Left out' }).click();
  await editor.dialog.getByLabel('Waves for').selectOption('keep');
  await expect(editor.dialog).toContainText('into ford and keep');
  await editor.button('Import').click();
  await sent('game/keep.json').toMatchObject({ enemy: 'imp', count: 7 });
  await sent('game/ford.json').toMatchObject({ enemy: 'grunt', count: 3 });
  await page.locator('.toast').getByRole('button', { name: 'Undo' }).click();
  for (const file of ['ford.json', 'keep.json']) await sent(file).toMatchObject({ enemy: 'grunt', count: 10 });
});
